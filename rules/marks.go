package rules

import (
	"deathsdoor/internal/phrase"
	"deathsdoor/rules/internal/day"
)

func (r *mechanics) atFailureLimit(c *character) bool {
	return int(c.Own.failures) >= r.deathSave.failures
}

func (r *mechanics) atSuccessLimit(c *character) bool {
	return int(c.Own.successes) >= r.deathSave.successes
}

// mark adds successes and failures to the tally (or removes them, if negative). A death that follows
// has the given cause.
func (r *mechanics) mark(m *day.Moment, c *character, successes, failures int, cause day.Fate) {
	if failures > 0 && r.atFailureLimit(c) {
		m.Say("That is a failure past the limit.")
		die(m, c, cause)
		return
	}
	before := int(c.Own.failures)
	c.Own.successes = int8(min(max(int(c.Own.successes)+successes, 0), r.deathSave.successes))
	c.Own.failures = int8(min(max(before+failures, 0), r.deathSave.failures))
	now := int(c.Own.failures)
	r.noteMostFailures(c)
	sayTally(m, c)

	atOnce := !r.deathSave.nextTurn
	if atOnce && r.atFailureLimit(c) {
		die(m, c, cause)
		return
	}
	if r.awake.rule == "unless_behind" {
		r.setAwake(m, c, c.Own.failures <= c.Own.successes)
	}
	if !r.exhaust(m, c, r.exhaustion.perFailure*max(0, now-before)) {
		return
	}
	if r.wounds.rolled && before < r.wounds.atFailures && now >= r.wounds.atFailures {
		r.rollWound(m, c)
	}
	if atOnce && r.atSuccessLimit(c) {
		r.stabilize(m, c, day.Stabilized)
	}
}

func sayTally(m *day.Moment, c *character) {
	if m.Narrating() {
		m.Sayf("Tally: %s, %s.", phrase.Count(int(c.Own.successes), "success"), phrase.Count(int(c.Own.failures), "failure"))
	}
}

// startDying leaves the tally as it is.
func (r *mechanics) startDying(m *day.Moment, c *character) {
	switch r.awake.rule {
	case "unless_behind":
		c.Awake = c.Own.failures <= c.Own.successes
	case "con_save":
		c.Awake = c.Awake || c.Status != day.Stable
	default:
		c.Awake = r.awake.rule == "always"
	}
	c.Status, c.Fate, c.Own.below = day.Dying, day.NeverDying, 0
	if c.Awake {
		m.Say("Dying, and awake.")
		m.Say(r.narration.awake)
	} else {
		m.Say("Dying, and unconscious.")
	}
	if c.Own.successes > 0 || c.Own.failures > 0 {
		sayTally(m, c)
	}
	if r.wounds.rolled && r.wounds.atFailures == 0 && !c.Own.wasDying {
		c.Own.wasDying = true
		r.rollWound(m, c)
	}
}

func (*mechanics) setAwake(m *day.Moment, c *character, awake bool) {
	if awake && !c.Awake {
		m.Say("Wakes up.")
	} else if !awake && c.Awake {
		m.Say("Passes out.")
	}
	c.Awake = awake
}

func (r *mechanics) stabilize(m *day.Moment, c *character, fate day.Fate) {
	c.Status, c.Fate = day.Stable, fate
	r.clearTally(c)
	switch {
	case r.zeroHPState:
		m.Say("No longer dying: back in the Zero HP State, and awake.")
		if !c.Awake {
			m.Say(r.narration.awake)
		}
		c.Awake = true
	case c.Awake:
		m.Say("Stable at 0 HP, and awake.")
	default:
		m.Say("Stable at 0 HP, and unconscious.")
	}
}

// getUp ends the fall. In the Zero HP State, HP come back only after a rest.
func (r *mechanics) getUp(m *day.Moment, c *character, fate day.Fate) {
	if r.zeroHPState {
		r.stabilize(m, c, fate)
		return
	}
	c.Status, c.Fate, c.Awake = day.Up, fate, true
	r.clearTally(c)
	m.Say("Regains hit points, and is up.")
}

func (r *mechanics) clearTally(c *character) {
	c.Own.successes = 0
	if !r.deathSave.keepFailures {
		c.Own.failures = 0
	}
}

func (r *mechanics) healable(c *character) bool {
	return c.Status == day.Dying || (c.Status == day.Stable && !r.zeroHPState)
}

var deaths = [...]string{
	day.BledOut:       "Bleeds out, and dies.",
	day.LastStand:     "The last stand ends in death.",
	day.StruckDown:    "Is struck down, and dies.",
	day.MedicError:    "Dies by the medic's hand.",
	day.MassiveDamage: "That is the hit point maximum or more: dies of massive damage.",
	day.Exhaustion:    "Dies of exhaustion.",
}

func die(m *day.Moment, c *character, cause day.Fate) {
	c.Die(cause)
	m.Say(deaths[cause])
}
