package mechanics

import (
	"deathsdoor/rules/seam"
)

// startDying leaves the tally as it is.
func (r *Rules) startDying(m *seam.Moment, c *character) {
	c.Awake = r.awakeOnDying(c)
	c.Status, c.Fate, c.Own.below = seam.Dying, seam.NeverDying, 0
	if c.Awake {
		m.Say("Dying, and awake.")
		r.narrate(m, awakeText)
	} else {
		m.Say("Dying, and unconscious.")
	}
	if c.Own.successes > 0 || c.Own.failures > 0 {
		sayTally(m, c)
	}
	if r.Is(woundAtFailures, "0") && !c.Own.wasDying {
		c.Own.wasDying = true
		r.rollWound(m, c)
	}
}

func (r *Rules) stabilize(m *seam.Moment, c *character, fate seam.Fate) {
	c.Status, c.Fate = seam.Stable, fate
	r.clearTally(c)
	switch {
	case r.On(zeroHPState):
		m.Say("No longer dying: back in the Zero HP State, and awake.")
		if !c.Awake {
			r.narrate(m, awakeText)
		}
		c.Awake = true
	case c.Own.depth > 0:
		m.Sayf("Stable, at %d HP.", -c.Own.depth)
	case c.Awake:
		m.Say("Stable at 0 HP, and awake.")
	default:
		m.Say("Stable at 0 HP, and unconscious.")
	}
	r.happen(m, c, onStabilize)
}

// getUp ends the fall. In the Zero HP State, HP come back only after a rest.
func (r *Rules) getUp(m *seam.Moment, c *character, fate seam.Fate) {
	if r.On(zeroHPState) {
		r.stabilize(m, c, fate)
		return
	}
	c.Status, c.Fate, c.Awake, c.Own.depth = seam.Up, fate, true, 0
	r.clearTally(c)
	m.Say("Regains hit points, and is up.")
	r.happen(m, c, onGetUp)
}

var deaths = [...]string{
	seam.BledOut:       "Bleeds out, and dies.",
	seam.LastStand:     "The last stand ends in death.",
	seam.StruckDown:    "Is struck down, and dies.",
	seam.MedicError:    "Dies by the medic's hand.",
	seam.MassiveDamage: "That is the hit point maximum or more: dies of massive damage.",
	seam.Exhaustion:    "Dies of exhaustion.",
}

func die(m *seam.Moment, c *character, cause seam.Fate) {
	c.Die(cause)
	m.Say(deaths[cause])
}
