package mechanics

import (
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/rules/seam"
)

// happen plays an event's effects in order. Nothing comes to the dead.
func (r *Rules) happen(m *seam.Moment, c *character, e event) {
	if r.inPlay[e] && c.Status != seam.Dead {
		r.playEffects(m, c, e)
	}
}

func (r *Rules) playEffects(m *seam.Moment, c *character, e event) {
	resist := whenKeys[e][unlessCONSave]
	if !r.Is(resist, "none") && r.conSave(m, c, "CON save "+events[e].label, r.Int(resist)) {
		return
	}
	for f := unlessCONSave + 1; f < effectCount && c.Status != seam.Dead; f++ {
		k := whenKeys[e][f]
		if k != nil {
			r.suffer(m, c, e, f, k)
		}
	}
}

// suffer plays one effect of an event. At its key's default it does nothing.
func (r *Rules) suffer(m *seam.Moment, c *character, e event, f effect, k *keys.Key) {
	cause := seam.BledOut
	if e == onHit {
		cause = seam.StruckDown
	}
	switch {
	case f == thenFailures: // with the successes, in one step
		r.markFor(m, c, e, cause)
	case r.Is(k, k.Default):
	case f == thenExhaustion:
		r.exhaust(m, c, r.Int(k))
	case f == thenWound:
		r.rollWound(m, c)
	case f == thenDamage && c.Down() && r.On(depthTracked):
		r.sink(m, c, m.RollLoss(k.Label, r.Of(k).Dice(), func(damage int) int { return damage }), cause)
	case f == thenDeathSave && c.Status == seam.Dying:
		r.deathSave(m, c, cause)
	case f == thenUnconscious && c.Down():
		setAwake(m, c, false)
	case f == thenLostTurns && r.inCampaign && m.FightOn:
		m.LoseTurns(m.RollLoss(k.Label, r.Of(k).Dice(), func(turns int) int { return turns }))
	}
}

func (r *Rules) markFor(m *seam.Moment, c *character, e event, cause seam.Fate) {
	successes, failures := r.Int(whenKeys[e][thenSuccesses]), r.Int(whenKeys[e][thenFailures])
	switch {
	case c.Status != seam.Dying:
		removeFailures(m, c, max(0, -failures), "A house rule")
	case successes != 0 || failures != 0:
		if m.Narrating() {
			m.Say(phrase.Capital(events[e].label) + ", a house rule changes the tally.")
		}
		r.mark(m, c, successes, failures, cause)
	}
}
