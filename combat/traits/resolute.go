package traits

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// resolute gives advantage on saves against the conditions in Against, as Brave and Fey Ancestry do.
func resolute(t *sheets.Trait, p *combat.Profile) {
	p.On.Saving = append(p.On.Saving, func(s *combat.Save) { s.Advantage = s.Advantage || s.Conditions.Has(t.Against) })
}
