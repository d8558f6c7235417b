package features

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// elusive keeps attack rolls from having advantage on someone who is not incapacitated.
func elusive(_ *sheets.Trait, p *combat.Profile) {
	p.On.Attacked = append(p.On.Attacked, func(s *combat.Strike) {
		s.Advantage = s.Advantage && !s.To.Able()
	})
}
