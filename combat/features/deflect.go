package features

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// deflect uses a reaction to take the trait's Dice off the damage of an attack, as Deflect Attacks and Stone's
// Endurance do. If the trait has Types, the damage must hold one of them, and if it has a Pool, it takes a use.
func deflect(t *sheets.Trait, p *combat.Profile) {
	pool, dice := p.Pool(t.Pool), p.Amount(t.Dice)
	p.On.TakingDamage = append(p.On.TakingDamage, func(s *combat.Strike) {
		c := s.To
		fits := s.Natural > 0 && s.Total > 0 && (t.Types == 0 || s.Types&t.Types != 0)
		if !fits || (pool != combat.NoPool && !c.AffordsUses(pool, 1)) || !c.Take(sheets.Reaction) {
			return
		}
		c.Spend(pool)
		turned := min(max(0, c.Roll(combat.ForTraits, dice)), s.Total)
		s.Total -= turned
		if c.Told() {
			c.Does("turns %d of the damage aside with %s", turned, t.Name)
		}
	})
}
