package traits

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// spellImmunity makes every save against magic, and is missed by every spell. With an Amount, that holds only for
// spells up to that level, and they do it no damage at all.
func spellImmunity(t *sheets.Trait, p *combat.Profile) {
	stops := func(a *combat.Action) bool { return a != nil && a.Spell && (t.Amount == 0 || a.Level <= t.Amount) }
	p.On.SaveFailed = append(p.On.SaveFailed, func(s *combat.Save) {
		if stops(s.Action) || t.Amount == 0 && s.Magical {
			s.By.Uses(t.Name)
			s.Passed = true
		}
	})
	p.On.AboutToBeHit = append(p.On.AboutToBeHit, func(s *combat.Strike) {
		if stops(s.Action) {
			s.To.Uses(t.Name)
			s.Natural = 1
		}
	})
	p.On.TakingDamage = append(p.On.TakingDamage, func(s *combat.Strike) {
		if t.Amount > 0 && stops(s.Action) {
			s.Total = 0
		}
	})
}
