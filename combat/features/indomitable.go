package features

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// indomitable spends a use of the trait's Pool to roll a failed save again, with its Amount as a bonus. It is kept
// for a save against a condition, or for when the creature is bloodied. A death save is the ruleset's, and stands.
func indomitable(t *sheets.Trait, p *combat.Profile) {
	pool := p.Pool(t.Pool)
	p.On.SaveFailed = append(p.On.SaveFailed, func(s *combat.Save) {
		matters := s.Conditions&^sheets.Prone != 0 || s.By.Bloodied()
		if s.Natural > 0 && matters && 20+s.Bonus+t.Amount >= s.DC && s.By.Spend(pool) {
			s.Bonus += t.Amount
			saveAgain(s, t.Name)
		}
	})
}

func saveAgain(s *combat.Save, feature string) {
	s.Reroll()
	if s.By.Told() {
		result := "fails again"
		if s.Passed {
			result = "succeeds"
		}
		s.By.Does("rerolls the save with %s: %d, which %s", feature, s.Natural+s.Bonus, result)
	}
}
