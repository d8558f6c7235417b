package traits

import (
	"slices"

	"deathsdoor/combat"
	"deathsdoor/internal/dice"
	"deathsdoor/sheets"
)

// sharedDamage takes half of all damage while it holds someone, who takes the other half.
func sharedDamage(t *sheets.Trait, p *combat.Profile) {
	blows := map[int]*combat.Action{} // by their damage
	p.On.TakingDamage = append(p.On.TakingDamage, func(s *combat.Strike) {
		held := slices.IndexFunc(s.To.Enemies.Fighting, func(c *combat.Creature) bool {
			return c.Now.Conditions.Has(sheets.Grappled)
		})
		if held < 0 {
			return
		}
		if s.Total /= 2; s.Total == 0 {
			return
		}
		if blows[s.Total] == nil {
			effect := sheets.Effect{Damage: []sheets.Damage{{Dice: dice.Constant(s.Total)}}}
			blows[s.Total] = p.NewAction(&sheets.Action{Name: t.Name, Cost: sheets.Free, Effect: effect})
		}
		s.To.Strike(blows[s.Total], s.To.Enemies.Fighting[held])
	})
}
