package traits

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// undeadFortitude stays at 1 HP on a CON save against 5 plus the damage, unless that is critical or of Types.
func undeadFortitude(t *sheets.Trait, p *combat.Profile) {
	p.On.Dropping = append(p.On.Dropping, func(s *combat.Strike) {
		if !s.Critical && s.Taken(t.Types) == 0 && s.To.Saves("being destroyed", sheets.CON, 5+s.Total) {
			s.To.SetHP(1)
			s.To.Does("keeps going with 1 HP")
		}
	})
}
