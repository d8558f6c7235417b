package features

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// darkOnesBlessing gives the trait's Amount in temporary HP to a warlock who kills a foe.
func darkOnesBlessing(t *sheets.Trait, p *combat.Profile) {
	p.On.Killed = append(p.On.Killed, func(s *combat.Strike) {
		if c := s.From; c.Standing() && c.TempHP < t.Amount {
			c.TempHP = t.Amount
			if c.Told() {
				c.Does("has %d temporary HP from %s", c.TempHP, t.Name)
			}
		}
	})
}
