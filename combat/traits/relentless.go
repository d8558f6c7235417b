package traits

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// relentless spends a use of Pool to stay at 1 HP after damage of Amount or less.
func relentless(t *sheets.Trait, p *combat.Profile) {
	pool := p.Pool(t.Pool)
	p.On.Dropping = append(p.On.Dropping, func(s *combat.Strike) {
		if s.Total <= t.Amount && s.To.Spend(pool) {
			s.To.Uses(t.Name)
			s.To.SetHP(1)
		}
	})
}
