package traits

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// heads begins with Amount heads. Its action is the first one's attack, and each other head attacks after it.
// A head dies of 25 damage in a turn. As its own turn ends it grows two for each, and regains 20 HP, unless it has
// taken damage of Types.
func heads(t *sheets.Trait, p *combat.Profile) {
	const damageToSever, healing = 25, 20
	change, severed, seared, damage := p.NewMemory(), p.NewMemory(), p.NewMemory(), newTurnDamage(p)
	living := func(c *combat.Creature) int { return t.Amount + int(c.Memory[change]) }
	p.On.Damaged = append(p.On.Damaged, func(s *combat.Strike) {
		c := s.To
		if s.Taken(t.Types) > 0 {
			c.Memory[seared] = 1
		}
		if damage.reaches(damageToSever, s) {
			c.Memory[change]--
			c.Memory[severed]++
			if c.Does("loses a head"); living(c) == 0 {
				c.Slay()
			}
		}
	})
	p.On.AfterAction = append(p.On.AfterAction, func(c *combat.Creature) {
		for head := 1; head < living(c) && c.Able() && !c.Is(combat.Slowed); head++ {
			c.Attack(nil)
		}
	})
	p.On.TurnEnd = append(p.On.TurnEnd, func(c *combat.Creature) {
		if c.Memory[severed] > 0 && c.Memory[seared] == 0 {
			if c.Memory[change] += 2 * c.Memory[severed]; c.Told() {
				c.Does("grows new heads, and has %d", living(c))
			}
			c.Heal(healing)
		}
		c.Memory[severed], c.Memory[seared] = 0, 0
	})
}
