package features

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

const auraKind = "aura_of_protection"

// auraOfProtection adds the trait's Amount to the saves of the paladin and of the allies whom the aura reaches,
// death saves too. It fails while the paladin is incapacitated.
func auraOfProtection(t *sheets.Trait, p *combat.Profile) {
	p.On.AllySaving = append(p.On.AllySaving, func(paladin *combat.Creature, s *combat.Save) {
		if paladin == bestAura(paladin.Allies) && paladin.Reaches(s.By) {
			s.Bonus += t.Amount
		}
	})
}

// bestAura returns the able creature with the strongest aura, since two do not add up.
func bestAura(side *combat.Side) (best *combat.Creature) {
	strongest := 0
	for _, c := range side.All {
		for i := range c.Sheet.Traits {
			if t := &c.Sheet.Traits[i]; t.Kind == auraKind && t.Amount > strongest && c.Able() {
				best, strongest = c, t.Amount
			}
		}
	}
	return best
}
