package features

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// relentlessEndurance spends a use of the trait's Pool to stay at 1 HP.
func relentlessEndurance(t *sheets.Trait, p *combat.Profile) {
	pool := p.Pool(t.Pool)
	p.On.Dropping = append(p.On.Dropping, func(s *combat.Strike) {
		if !isMassive(s) && s.To.Spend(pool) {
			s.To.SetHP(1)
			if s.To.Told() {
				s.To.Does("stays at 1 HP with %s", t.Name)
			}
		}
	})
}

// isMassive reports whether the damage would kill outright by the rulebook, which no feature withstands.
// Whether it does kill is then for the ruleset to say.
func isMassive(s *combat.Strike) bool { return s.Overkill >= s.To.MaxHP }
