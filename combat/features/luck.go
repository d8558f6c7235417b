package features

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// luck rerolls a 1 on an attack roll or a save. The ruleset does the same for death saves, by the key
// character.death_save.reroll_ones. With advantage or disadvantage both dice are rolled again, which comes to
// nearly the same as one.
func luck(t *sheets.Trait, p *combat.Profile) {
	p.On.AttackRolled = append(p.On.AttackRolled, func(s *combat.Strike) {
		if s.Natural == 1 {
			s.From.Uses(t.Name)
			s.Reroll()
		}
	})
	p.On.SaveFailed = append(p.On.SaveFailed, func(s *combat.Save) {
		if s.Natural == 1 {
			saveAgain(s, t.Name)
		}
	})
}
