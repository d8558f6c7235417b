package features

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// uncannyDodge uses a reaction to halve the damage of an attack that has hit.
func uncannyDodge(t *sheets.Trait, p *combat.Profile) {
	p.On.TakingDamage = append(p.On.TakingDamage, func(s *combat.Strike) {
		if s.Natural > 0 && s.Total > 0 && s.To.Take(sheets.Reaction) {
			s.To.Uses(t.Name)
			s.Total /= 2
		}
	})
}
