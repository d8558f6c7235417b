package features

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// actionSurge spends a use of the trait's Pool on a second action in one turn.
func actionSurge(t *sheets.Trait, p *combat.Profile) {
	pool := p.Pool(t.Pool)
	p.On.AfterAction = append(p.On.AfterAction, func(c *combat.Creature) {
		if c.Standing() && !c.Hindered() && c.AffordsUses(pool, 1) && c.Spend(pool) {
			c.Uses(t.Name)
			c.ActAgain()
		}
	})
}
