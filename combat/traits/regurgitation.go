package traits

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// regurgitation frees all whom it has swallowed, if one of them deals it Amount damage in a turn and it then fails a
// CON save against DC.
func regurgitation(t *sheets.Trait, p *combat.Profile) {
	damage := newTurnDamage(p)
	p.On.Damaged = append(p.On.Damaged, func(s *combat.Strike) {
		if s.From.Is(combat.Swallowed) && damage.reaches(t.Amount, s) && !s.To.Saves("retching", sheets.CON, t.DC) {
			s.To.Release()
		}
	})
}
