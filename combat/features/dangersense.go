package features

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// dangerSense gives advantage on DEX saves to someone who is not incapacitated.
func dangerSense(_ *sheets.Trait, p *combat.Profile) {
	p.On.Saving = append(p.On.Saving, func(s *combat.Save) {
		s.Advantage = s.Advantage || (s.Ability == sheets.DEX && s.By.Able())
	})
}
