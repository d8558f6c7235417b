package rules

import (
	"deathsdoor/internal/phrase"
	"deathsdoor/rules/internal/day"
)

const (
	shortRestHours = 1
	longRestHours  = 8
	hoursPerDay    = 24
)

// Rest is the recovery after a fall, or one block of it.
func (r *mechanics) Rest(m *day.Moment, c *character) (more bool) {
	r.drinkPotion(m, c)
	switch {
	case r.recovery.rule == "days":
		r.restDays(m, c)
	case c.Status != day.Stable:
		m.Say("No rest is owed.")
	case r.recovery.rule == "hours":
		rest(m, m.Roll("hours to recover", r.recovery.hours, func(hours int) int { return max(0, hours) }))
	default:
		if r.restBlock(m, c) || c.Status == day.Dying {
			return true
		}
	}
	m.Say(r.narration.rest)
	return false
}

func rest(m *day.Moment, hours int) {
	m.Count(day.Hours, hours)
	if m.Narrating() {
		m.Sayf("Rests for %s.", phrase.Count(hours, "hour"))
	}
}

func (r *mechanics) restDays(m *day.Moment, c *character) {
	switch {
	case c.Own.rolledSave:
		days := r.recovery.days[min(int(c.Own.mostFailures), len(r.recovery.days)-1)]
		if m.Narrating() {
			m.Sayf("Having held %s at worst, owes %s of rest.", phrase.Count(int(c.Own.mostFailures), "failure"), phrase.Count(days, "day"))
		}
		rest(m, hoursPerDay*days)
	case m.Healer.Comes:
		m.Say("Rolled no death save, and has a healer: a short rest will do.")
		rest(m, shortRestHours)
	default:
		m.Say("Rolled no death save: a long rest will do.")
		rest(m, longRestHours)
	}
}

func (r *mechanics) noteMostFailures(c *character) {
	if r.recovery.rule == "days" {
		c.Own.mostFailures = max(c.Own.mostFailures, c.Own.failures)
	}
}

// restBlock is one block of rest that ends in a CON save. It reports whether another is needed.
func (r *mechanics) restBlock(m *day.Moment, c *character) (more bool) {
	rest(m, r.recovery.every)
	if m.Chance(r.recovery.interrupted) {
		m.Say("The rest is interrupted, and the tries start again.")
		c.Own.triesFailed = 0
		return true
	}
	if r.conSave(m, c, "CON save to recover", r.recovery.dc+r.recovery.dcStep*int(c.Own.triesFailed)) {
		m.Say("Recovers.")
		return false
	}
	if c.Own.triesFailed++; int(c.Own.triesFailed) < r.recovery.tries {
		return true
	}
	m.Say("That was the last try: a relapse.")
	c.Own.triesFailed = 0
	r.startDying(m, c)
	return false
}

// Recover keeps wounds, lasting exhaustion, spent resources and perhaps failures for the next fall.
func (r *mechanics) Recover(m *day.Moment, c *character) {
	next := record{heroDice: c.Own.heroDice, potions: c.Own.potions, wildShapes: c.Own.wildShapes}
	if r.deathSave.keepFailures {
		next.failures = int8(max(0, int(c.Own.failures)-r.recovery.restoration))
	}
	if m.Narrating() && r.deathSave.keepFailures && c.Own.failures > 0 {
		if removed := int(c.Own.failures - next.failures); removed > 0 {
			m.Sayf("Restoration removes %s.", phrase.Count(removed, "failure"))
		}
		m.Sayf("Carries %s into the next fall.", phrase.Count(int(next.failures), "failure"))
	}
	c.Own = next
}

func (*mechanics) Stuck(resting bool) string {
	if resting {
		return "No recovery save can succeed, and no relapse can kill: lower rules.recovery.dc, or let the rescue fail."
	}
	return "Let the death saves reach one of their limits."
}
