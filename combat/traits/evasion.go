package traits

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// evasion takes no damage on a DEX save for half that succeeds, and half on one that fails.
func evasion(t *sheets.Trait, p *combat.Profile) {
	p.On.TakingDamage = append(p.On.TakingDamage, func(s *combat.Strike) {
		if save := s.Action.Save; save == nil || save.Ability != sheets.DEX || !save.Half || !s.To.Able() {
			return
		}
		s.To.Uses(t.Name)
		if s.Total /= 2; s.Saved {
			s.Total = 0
		}
	})
}
