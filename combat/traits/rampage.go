package traits

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// rampage makes the attack named by Action as a bonus action, for a use of Pool, in a turn in which it has damaged
// someone who was already bloodied.
func rampage(t *sheets.Trait, p *combat.Profile) {
	roused := attackIfRoused(t, p)
	p.On.DealingDamage = append(p.On.DealingDamage, func(s *combat.Strike) {
		if s.To.Standing() && s.To.Bloodied() {
			s.From.Memory[roused] = 1
		}
	})
}

// killingRampage does so in a turn in which it has dropped someone.
func killingRampage(t *sheets.Trait, p *combat.Profile) {
	before := p.NewMemory()
	standing := func(side *combat.Side) (n int32) {
		for _, c := range side.Fighting {
			if c.Standing() {
				n++
			}
		}
		return n
	}
	var roused int
	p.On.TurnStart = append(p.On.TurnStart, func(c *combat.Creature) { c.Memory[before] = standing(c.Enemies) })
	p.On.AfterAction = append(p.On.AfterAction, func(c *combat.Creature) {
		c.Memory[roused] = c.Memory[before] - standing(c.Enemies)
	})
	roused = attackIfRoused(t, p)
}

// attackIfRoused returns the memory which, if it is above 0 after the creature's action, brings the attack.
func attackIfRoused(t *sheets.Trait, p *combat.Profile) (roused int) {
	roused = p.NewMemory()
	attack, pool := p.Action(t.Action), p.Pool(t.Pool)
	p.On.TurnStart = append(p.On.TurnStart, func(c *combat.Creature) { c.Memory[roused] = 0 })
	p.On.AfterAction = append(p.On.AfterAction, func(c *combat.Creature) {
		if attack != nil && c.Memory[roused] > 0 && c.Has(sheets.BonusAction) && c.Spend(pool) {
			c.Take(sheets.BonusAction)
			c.Uses(t.Name)
			c.Use(attack, nil)
		}
	})
	return roused
}
