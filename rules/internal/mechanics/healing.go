package mechanics

import (
	"deathsdoor/rules/internal/seam"
	"deathsdoor/sim/dice"
)

// Heal is healing magic, or a potion that someone else gives.
func (r *Rules) Heal(m *seam.Moment, c *character) {
	if !m.Healing.Potion {
		m.Say("Healing magic arrives.")
	}
	r.heal(m, c, m.Healing.Amount)
}

func (r *Rules) heal(m *seam.Moment, c *character, amount *dice.Dice) {
	if !r.On(zeroHPState) {
		m.StandWith(amount)
	}
	r.getUp(m, c, seam.Healed)
}

func (r *Rules) healable(c *character) bool {
	return c.Status == seam.Dying || (c.Status == seam.Stable && !r.On(zeroHPState))
}

func (r *Rules) wantsPotion(c *character) bool { return c.Potions > 0 && c.Awake && r.healable(c) }

func (r *Rules) drinkPotion(m *seam.Moment, c *character) {
	c.Potions--
	m.Say("Drinks a potion.")
	r.heal(m, c, seam.Potion)
}
