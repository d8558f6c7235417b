package rules

import "deathsdoor/rules/internal/day"

// What a blow does, when it leaves no number of HP below 0 to remember.
const (
	killsOutright = -1
	pastTheBuffer = -2
)

// Fall drops the character to 0 HP.
func (r *mechanics) Fall(m *day.Moment, c *character) {
	r.noteMostFailures(c)
	if !r.exhaust(m, c, r.exhaustion.perFall) {
		return
	}
	describe := func(hp int) string { return r.hpBand(hp, m.MaxHP) }
	below := m.RollOverkill(describe, func(overkill int) int {
		switch {
		case r.massiveDamage && overkill >= m.MaxHP:
			return killsOutright
		case r.zeroHPState && overkill <= r.buffer():
			return overkill
		default:
			return pastTheBuffer
		}
	})
	switch below {
	case killsOutright:
		die(m, c, day.MassiveDamage)
	case pastTheBuffer:
		r.startDying(m, c)
	default:
		c.Status, c.Awake, c.Own.below = day.Stable, true, int8(below)
		m.Sayf("In the Zero HP State, which holds down to %d HP: awake, and not dying.", -r.buffer())
		m.Say(r.narration.awake)
	}
}

// buffer is how far below 0 HP the Zero HP State holds.
func (r *mechanics) buffer() int { return max(0, r.sheet.con) }

// hpBand says what that many hit points mean, by the first band that fits.
func (r *mechanics) hpBand(hp, maxHP int) string {
	for _, band := range r.narration.hpBands {
		if upTo := band["up_to"]; hp <= upTo.Int() || float64(hp)/float64(maxHP) <= upTo.Chance() {
			return " " + band["text"].String()
		}
	}
	return ""
}
