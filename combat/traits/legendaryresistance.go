package traits

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// legendaryResistance spends a use of Pool to turn a failed save into a success. As a game master does, it keeps
// its uses for a condition, a lasting spell, or damage that would finish it.
func legendaryResistance(t *sheets.Trait, p *combat.Profile) {
	pool := p.Pool(t.Pool)
	p.On.SaveFailed = append(p.On.SaveFailed, func(s *combat.Save) {
		grave := s.Conditions&^sheets.Prone != 0
		if a := s.Action; a != nil {
			finishes := a.Damage != nil && a.Damage[0].Dice.Mean() >= float64(s.By.HP)
			grave = grave || finishes || a.Level > 0 && a.Lasting != nil
		}
		if grave && s.By.Spend(pool) {
			s.By.Uses(t.Name)
			s.Passed = true
		}
	})
}
