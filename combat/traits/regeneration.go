package traits

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// regeneration regains Amount HP as each turn starts, unless damage of Types has come since the last.
func regeneration(t *sheets.Trait, p *combat.Profile) { regenerate(t, p) }

// regenerate adds those hooks, and returns the memory that is 1 while the trait is stopped.
func regenerate(t *sheets.Trait, p *combat.Profile) (stopped int) {
	stopped = p.NewMemory()
	p.On.TakingDamage = append(p.On.TakingDamage, func(s *combat.Strike) {
		if s.Taken(t.Types) > 0 {
			s.To.Memory[stopped] = 1
		}
	})
	p.On.TurnStart = append(p.On.TurnStart, func(c *combat.Creature) {
		switch {
		case !c.Standing():
		case c.Memory[stopped] == 1:
			c.Does("does not regenerate")
		case c.HP < c.MaxHP:
			c.Heal(t.Amount)
		}
		c.Memory[stopped] = 0
	})
	return stopped
}

// trollRegeneration also works at 0 HP. The creature lies with 1 HP in place of 0 until its turn. Any attack on it
// before then stands for a torch or a flask of acid, which every party finds sooner or later, and kills it.
func trollRegeneration(t *sheets.Trait, p *combat.Profile) {
	fallen := p.NewLasting(sheets.Lasting{Name: t.Name, Conditions: sheets.Unconscious})
	p.On.TurnStart = append(p.On.TurnStart, func(c *combat.Creature) {
		switch {
		case !c.Under(t.Name):
		case c.Is(combat.NoHealing):
			c.Slay()
		default:
			c.SetHP(0)
			c.End(t.Name)
		}
	})
	stopped := regenerate(t, p)
	p.On.Dropping = append(p.On.Dropping, func(s *combat.Strike) {
		switch c := s.To; {
		case c.Memory[stopped] == 1:
		case c.Under(t.Name):
			c.Does("is put to the torch")
		default:
			c.SetHP(1)
			c.Impose(fallen, c)
		}
	})
}
