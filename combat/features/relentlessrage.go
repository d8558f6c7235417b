package features

import (
	"deathsdoor/combat"
	"deathsdoor/sheets"
)

// relentlessRage lets someone under the effect of the trait's Action make a CON save when they drop to 0 HP, to
// stand with its Amount in HP. The DC rises with each try, until a rest.
func relentlessRage(t *sheets.Trait, p *combat.Profile) {
	const firstDC, rise = 10, 5
	tries := p.NewMemory()
	p.On.Dropping = append(p.On.Dropping, func(s *combat.Strike) {
		c := s.To
		if isMassive(s) || !c.Under(t.Action) {
			return
		}
		dc := firstDC + rise*int(c.Memory[tries])
		c.Memory[tries]++
		if c.Saves("dropping", sheets.CON, dc) {
			c.SetHP(t.Amount)
			if c.Told() {
				c.Does("fights on with %d HP, by %s", c.HP, t.Name)
			}
		}
	})
	p.On.Rested = append(p.On.Rested, func(c *combat.Creature, _ bool) { c.Memory[tries] = 0 })
}
