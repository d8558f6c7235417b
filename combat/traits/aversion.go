package traits

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// aversion has disadvantage on attack rolls, through its next turn, after damage of Types.
func aversion(t *sheets.Trait, p *combat.Profile) {
	shaken := p.NewLasting(sheets.Lasting{
		Name: t.Name, Modifiers: sheets.Modifiers{Disadvantage: true}, Until: sheets.BearerTurnEnds,
	})
	p.On.Damaged = append(p.On.Damaged, func(s *combat.Strike) {
		if s.Taken(t.Types) > 0 {
			s.To.Impose(shaken, s.To)
		}
	})
}
