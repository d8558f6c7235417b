package traits

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// counterspell spends a reaction and a use of Pool to stop a spell, unless its caster makes a CON save against DC.
// It is not spent on a spell below level 2. A slot that comes to nothing is kept.
func counterspell(t *sheets.Trait, p *combat.Profile) {
	pool := p.Pool(t.Pool)
	p.On.EnemyCasts = append(p.On.EnemyCasts, func(c, caster *combat.Creature, spell *combat.Action) bool {
		if spell.Level < 2 || c.Is(combat.NoSpells) || !c.Has(sheets.Reaction) || !c.Spend(pool) {
			return false
		}
		c.Take(sheets.Reaction)
		c.Does("casts Counterspell")
		if caster.Saves(t.Name, sheets.CON, t.DC) {
			return false
		}
		if slots := caster.Pool(spell.Pool); slots != combat.NoPool {
			caster.SetUses(slots, caster.Pools[slots].Left+spell.Spends)
		}
		caster.Does("loses the spell")
		return true
	})
}
