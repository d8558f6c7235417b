package traits

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// bloodiedFrenzy gives advantage on attack rolls and saves at half HP or fewer.
func bloodiedFrenzy(_ *sheets.Trait, p *combat.Profile) {
	p.On.Attacking = append(p.On.Attacking, func(s *combat.Strike) { s.Advantage = s.Advantage || s.From.Bloodied() })
	p.On.Saving = append(p.On.Saving, func(s *combat.Save) { s.Advantage = s.Advantage || s.By.Bloodied() })
}
