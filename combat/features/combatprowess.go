package features

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// combatProwess turns one miss in a round into a hit.
func combatProwess(t *sheets.Trait, p *combat.Profile) {
	used := p.NewMemory()
	p.On.TurnStart = append(p.On.TurnStart, func(c *combat.Creature) { c.Memory[used] = 0 })
	p.On.AttackRolled = append(p.On.AttackRolled, func(s *combat.Strike) {
		if c := s.From; c.Memory[used] == 0 && !s.Hits() {
			c.Memory[used] = 1
			c.Uses(t.Name)
			s.Natural = max(s.Natural, 2) // as a 1 always misses
			s.Bonus = max(s.Bonus, s.To.Now.AC-s.Natural)
		}
	})
}
