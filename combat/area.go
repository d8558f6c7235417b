package combat

import (
	"math/bits"
	"slices"

	"deathsdoor/sheets"
)

// blast plays an area. Every target meets the same roll of damage.
func (c *Creature) blast(a *Action) {
	damageDice, struck := c.luck[forDamage], 0
	for places := c.catch(a); places != 0 && (a.Count == 0 || struck < a.Count); places &= places - 1 {
		if t := c.Enemies.All[bits.TrailingZeros64(places)]; !t.Dead() {
			c.luck[forDamage] = damageDice
			c.Strike(a, t)
			struck++
		}
	}
	if n := c.Fight.Narrator; n != nil && struck == 0 {
		n.say("Everyone is out of its way.")
	}
}

// catch returns whom an area catches, as a bit for each place among all the enemies.
func (c *Creature) catch(a *Action) (places uint64) {
	chance, picky := c.Allies.blastCatches, a.picky || c.Is(charmed|Swallowed)
	for place, t := range c.Enemies.All {
		if (picky || t.Is(dead|lastStand|trapped)) && !c.canAim(a, t) {
			continue
		}
		caught := a.Targets == sheets.Inside || t.Now.holder&c.bit|c.Now.holder&t.bit != 0
		if !caught {
			caught = c.happened(c.luck[forTactics].share() < chance, chance)
		}
		places |= uint64(oneIf(caught)) << (place % 64)
	}
	return places
}

// wouldCatch looks ahead at the luck of an area, and reports whether it would catch anyone.
func (c *Creature) wouldCatch(a *Action) bool {
	if c.Allies.blastCatches == 1 {
		return slices.ContainsFunc(c.Enemies.All, func(t *Creature) bool { return c.canAim(a, t) })
	}
	luck := c.luck[forTactics]
	if c.catch(a) == 0 {
		return false
	}
	c.luck[forTactics] = luck
	return true
}
