package traits

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// packTactics gives advantage on attack rolls while an ally is able.
func packTactics(_ *sheets.Trait, p *combat.Profile) {
	p.On.Attacking = append(p.On.Attacking, func(s *combat.Strike) {
		s.Advantage = s.Advantage || s.From.HasAlly()
	})
}
