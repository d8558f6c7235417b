package traits

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// absorption is healed by damage of Types, in place of taking it.
func absorption(t *sheets.Trait, p *combat.Profile) {
	p.On.TakingDamage = append(p.On.TakingDamage, func(s *combat.Strike) {
		if absorbed := s.Rolled(t.Types); absorbed > 0 {
			s.Total -= s.Taken(t.Types)
			s.To.Uses(t.Name)
			s.To.Heal(absorbed)
		}
	})
}
