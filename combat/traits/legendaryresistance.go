package traits

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// legendaryResistance spends a use of Pool to turn a failed save into a success. As a game master does, it keeps
// its uses for what would take it out of the fight, until it is bloodied.
func legendaryResistance(t *sheets.Trait, p *combat.Profile) {
	pool := p.Pool(t.Pool)
	p.On.SaveFailed = append(p.On.SaveFailed, func(s *combat.Save) {
		grave := s.Conditions&^sheets.Prone != 0
		if a := s.Action; a != nil && a.Level > 0 {
			grave = grave || a.Lasting != nil || s.By.Bloodied()
		}
		if grave && s.By.Spend(pool) {
			s.By.Uses(t.Name)
			s.Passed = true
		}
	})
}
