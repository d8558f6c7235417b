package rules

import "deathsdoor/rules/internal/day"

// Blow is an enemy's hit on a character who is down.
func (r *mechanics) Blow(m *day.Moment, c *character) {
	if c.Own.shapeHits > 0 {
		m.Say("The wild shape absorbs it.")
		if c.Own.shapeHits--; c.Own.shapeHits == 0 {
			m.Say("The wild shape ends.")
		}
		return
	}
	buffered := c.Status == day.Stable && r.zeroHPState
	below := m.RollDamage(func(damage int) int {
		switch below := int(c.Own.below) + damage; {
		case r.massiveDamage && damage >= m.MaxHP:
			return killsOutright
		case buffered && below <= r.buffer():
			return below
		default:
			return pastTheBuffer
		}
	})
	switch {
	case below == killsOutright:
		die(m, c, day.MassiveDamage)
	case below != pastTheBuffer:
		c.Own.below = int8(below)
		m.Sayf("At %d HP, and still in the Zero HP State.", -below)
	case buffered:
		m.Say("That goes past the Zero HP State.")
		r.startDying(m, c) // with no failure marked
	default:
		failures := 1
		if r.critical(c) {
			failures = 2
			m.Say("It is a critical hit: two failures.")
		}
		if c.Status == day.Stable {
			r.startDying(m, c)
		}
		r.mark(m, c, 0, failures, day.StruckDown)
	}
}

// critical judges a hit by how the character was when it was aimed.
func (r *mechanics) critical(c *character) bool {
	if r.criticalHits == "any_attack" {
		return r.hit != "area"
	}
	return r.hit == "melee" && !c.Awake
}
