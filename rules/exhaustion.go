package rules

import (
	"deathsdoor/rules/internal/day"
	"deathsdoor/sim"
)

const (
	disadvantageLevel = 3
	deadlyLevel       = 6
	penaltyPerLevel   = 2
)

// level is the exhaustion of a character who is down.
func (r *mechanics) level(c *character) int { return int(c.Exhaustion) + r.exhaustion.atZero }

// exhaust adds lasting levels, and reports whether the character lives.
func (r *mechanics) exhaust(m *day.Moment, c *character, levels int) bool {
	if levels == 0 {
		return true
	}
	c.Exhaustion += uint8(levels)
	m.Sayf("Exhaustion rises to level %d.", r.level(c))
	if r.level(c) >= deadlyLevel {
		die(m, c, day.Exhaustion)
	}
	return c.Status != day.Dead
}

// wearied puts exhaustion's effect on a death save or a CON save.
func (r *mechanics) wearied(c *character, save sim.Check) sim.Check {
	switch r.exhaustion.effect {
	case "disadvantage":
		if r.level(c) >= disadvantageLevel {
			save.Edge = max(save.Edge-1, sim.Disadvantage) // it cancels advantage
		}
	case "penalty":
		save.Bonus -= penaltyPerLevel * r.level(c)
	}
	return save
}

func (r *mechanics) conCheck(c *character, name string) sim.Check {
	return r.wearied(c, sim.Check{Name: name, Bonus: r.sheet.con + r.sheet.conSaveBonus})
}

// conSave rolls a CON save, on which naturals mean nothing.
func (r *mechanics) conSave(m *day.Moment, c *character, name string, dc int) bool {
	save := r.conCheck(c, name)
	save.Goal = sim.DC(dc)
	return m.Check(save, func(_, total int) int { return yes(total >= dc) }) == 1
}
