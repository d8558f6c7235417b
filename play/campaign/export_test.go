package campaign

import "deathsdoor/combat"

// Narrated gives all the runner's fights a narrator, and returns the runner.
func (r *Runner) Narrated() *Runner {
	r.fight.Narrator = &combat.Narrator{Fates: r.fates, Wounds: r.Wounds}
	return r
}
