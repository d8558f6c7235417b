package traits

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// magicResistance gives advantage on saves against magic.
func magicResistance(_ *sheets.Trait, p *combat.Profile) {
	p.On.Saving = append(p.On.Saving, func(s *combat.Save) { s.Advantage = s.Advantage || s.Magical })
}
