package traits

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// redirect spends a reaction to put a lesser ally in the way of an attack, if one is at hand.
func redirect(t *sheets.Trait, p *combat.Profile) {
	p.On.Attacked = append(p.On.Attacked, func(s *combat.Strike) {
		c := s.To
		for _, ally := range c.Allies.Fighting {
			if ally.MaxHP < c.MaxHP && ally.Sheet.Size <= sheets.Medium && c.Has(sheets.Reaction) && c.Reaches(ally) {
				c.Take(sheets.Reaction)
				c.Uses(t.Name)
				s.To = ally
			}
		}
	})
}
