package rules

import (
	"deathsdoor/internal/phrase"
	"deathsdoor/rules/internal/day"
)

const roundsPerMinute = 10

// Turn is the character's turn.
func (r *mechanics) Turn(m *day.Moment, c *character) {
	if c.Own.shapeHits > 0 && m.FightLeft == 0 {
		c.Own.shapeHits = 0
		m.Say("The fight is over, and the wild shape ends.")
	}
	switch {
	case c.Status == day.Stable:
	case c.Own.lastStand > 0:
		m.Say("Fights on in the last stand.")
		m.Act()
		return
	case c.Own.shapeHits > 0:
		m.Say("Fights on in the wild shape, with no death save.")
		m.Act()
		return
	case r.deathSave.nextTurn && r.atFailureLimit(c):
		r.lastStandOrDeath(m, c)
		return
	case r.deathSave.nextTurn && r.atSuccessLimit(c):
		r.stabilize(m, c, day.Stabilized)
	default:
		r.rollDeathSave(m, c)
		r.keepFighting(m, c)
	}
	if c.Awake && c.Down() {
		r.act(m, c)
	} else if c.Status == day.Stable {
		m.Say("Lies unconscious, but stable.")
	}
}

// lastStandOrDeath meets a character who starts a turn at the failure limit.
func (r *mechanics) lastStandOrDeath(m *day.Moment, c *character) {
	if !c.Awake || r.awake.lastStand == nil || m.FightLeft == 0 {
		die(m, c, day.BledOut)
		return
	}
	rounds := m.Roll("minutes of last stand", r.awake.lastStand, func(minutes int) int {
		return min(max(1, minutes)*roundsPerMinute, m.FightLeft)
	})
	c.Own = record{lastStand: int8(rounds)}
	m.Act()
	if m.Narrating() {
		m.Sayf("A last stand begins. Nothing can save the character, who fights on for %s.", phrase.Count(rounds, "round"))
	}
}

// EndRound counts down a last stand.
func (*mechanics) EndRound(m *day.Moment, c *character) {
	if c.Own.lastStand == 0 {
		return
	}
	if c.Own.lastStand--; c.Own.lastStand == 0 {
		die(m, c, day.LastStand)
	}
}

// keepFighting is the CON save to stay awake, after each death save.
func (r *mechanics) keepFighting(m *day.Moment, c *character) {
	if r.awake.rule != "con_save" || c.Status != day.Dying || (!c.Awake && !r.awake.retry) {
		return
	}
	dc := r.awake.dc + r.awake.dcPerFailure*int(c.Own.failures)
	r.setAwake(m, c, r.conSave(m, c, "CON save to keep fighting", dc))
}

// act is the turn of someone awake: a potion if it would help, or else a wild shape.
func (r *mechanics) act(m *day.Moment, c *character) {
	m.Act()
	switch {
	case r.drinkPotion(m, c):
	case c.Status == day.Dying && r.awake.wildShape && c.Own.wildShapes > 0 && m.FightLeft > 1:
		c.Own.wildShapes--
		c.Own.shapeHits = int8(r.sheet.wildShapeHits)
		m.Say("Takes a wild shape, which holds off the death saves.")
	case m.FightLeft > 0:
		m.Say("Awake, and takes a turn.")
	}
}

// drinkPotion reports whether the character had a use for a potion, and one to drink.
func (r *mechanics) drinkPotion(m *day.Moment, c *character) bool {
	if !c.Awake || !r.healable(c) || c.Own.potions == 0 {
		return false
	}
	c.Own.potions--
	m.Say("Drinks a potion.")
	r.getUp(m, c, day.Healed)
	return true
}
