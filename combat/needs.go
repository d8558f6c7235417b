package combat

import (
	"slices"

	"deathsdoor/rules/seam"
	"deathsdoor/sheets"
)

// needs is a set of the things that an action needs. A creature keeps the set that it lacks, so that one test
// tells whether it can use an action.
type needs uint64

const (
	needAction needs = 1 << iota
	needBonusAction
	needReaction
	needLegendary
	needSpells
	needSlot // a creature spends only one in its turn
	needConcentration
	// These are for the tactics alone.
	needCrowd // an area must catch someone
	needEnemy // within reach
	needHurt  // nobody heals themselves above half their HP
	needTime  // a boon is no use when the fight is nearly over

	needCantrips // the nine after it are for the levels of spells, which the dying rules may limit

	// The other bits are a profile's to give out: to its pools, its recharges and the effects that its actions need.
	firstOwnNeed = needCantrips << (seam.AnySpell + 1)

	needCost = needAction | needBonusAction | needReaction | needLegendary
)

var needOfCost = [sheets.Free + 1]needs{needAction, needBonusAction, needReaction, needLegendary, 0}

func needOfLevel(level int) needs { return needCantrips << min(level, seam.AnySpell) }

// spellsAbove returns the needs of all levels of spells above one, which may be -1.
func spellsAbove(level int) needs { return firstOwnNeed - needCantrips<<(min(level, seam.AnySpell)+1) }

// when returns the set if a test holds, and otherwise none of it.
func (n needs) when(test bool) needs { return n * needs(oneIf(test)) }

// ownNeeds records the bits that a profile has given out.
type ownNeeds struct {
	given      int
	fullPools  []Pool // by place in the sheet
	neverAny   needs  // the pools that have no uses
	anyPool    needs
	needed     needs     // by any of its actions
	recharges  []*Action // one for each recharge
	recharging needs     // the bits of those
	onceARound needs     // what is ready again at the start of each turn
	whiles     needs
	unlocking  uint64 // the idBit of each effect that meets one of those
}

// newNeed gives out a bit. A creature with more limits than there are bits has its last ones share.
func (o *ownNeeds) newNeed() needs {
	const most = 42
	o.given++
	return firstOwnNeed << min(o.given-1, most)
}

// findNeeds sets what an action needs.
func (p *Profile) findNeeds(a *Action) {
	shares := func(other *Action) bool { return a.Pool != "" && other.Pool == a.Pool }
	switch i := slices.IndexFunc(p.recharges, shares); {
	case a.Recharge > 0 && i >= 0:
		a.limit = p.recharges[i].limit
	case a.Recharge > 0:
		a.limit, p.recharges = p.newNeed(), append(p.recharges, a)
		p.recharging |= a.limit
	case a.OnceARound:
		a.limit = p.newNeed()
		p.onceARound |= a.limit
	}
	a.needs = needOfCost[a.Cost] | a.limit
	a.pays = a.needs &^ needLegendary
	if a.pool != NoPool {
		a.needs |= p.fullPools[a.pool].need
	}
	if a.While != "" && p.unlockedBy(a.While) == 0 {
		p.whileNames, p.whileBits = append(p.whileNames, a.While), append(p.whileBits, p.newNeed())
		_, idBit := p.maker.idOf(a.While)
		p.whiles, p.unlocking = p.whiles|p.unlockedBy(a.While), p.unlocking|idBit
	}
	a.needs |= p.unlockedBy(a.While)
	a.needs |= (needSpells | needOfLevel(a.Level)).when(a.Spell) |
		needSlot.when(a.Spell && a.Level > 0 && a.pool != NoPool) |
		needConcentration.when(a.Concentration) | needCrowd.when(a.Targets == sheets.Area) |
		needEnemy.when(a.hostile || a.brief()) | needTime.when(!a.hostile && a.Healing == nil) |
		needHurt.when(a.Targets == sheets.Self && a.Healing != nil)
	p.needed |= a.needs
}

// unlockedBy returns the need that an effect of that name meets, or 0.
func (p *Profile) unlockedBy(effect string) needs {
	if i := slices.Index(p.whileNames, effect); i >= 0 {
		return p.whileBits[i]
	}
	return 0
}

// CanUse reports whether the rules let the creature use an action now.
func (c *Creature) CanUse(a *Action) bool {
	return a.needs&(c.spent|c.Now.lacks) == 0 && (!a.counted || c.hasEnough(a))
}

// ready is like [Creature.CanUse] for an action that takes no part of a round, as in a routine or a rest.
func (c *Creature) ready(a *Action) bool {
	return a.needs&^needCost&(c.spent|c.Now.lacks) == 0 && (!a.counted || c.hasEnough(a))
}

// hasEnough checks what is a matter of how much: uses of a pool, and legendary uses.
func (c *Creature) hasEnough(a *Action) bool {
	return (a.Spends == 1 || a.pool == NoPool || c.Pools[a.pool].Left >= a.Spends) &&
		(a.Cost != sheets.LegendaryAction || c.legendary >= a.Legendary)
}

// Has reports whether the creature can still take that part of its round.
func (c *Creature) Has(cost sheets.Cost) bool {
	return needOfCost[cost]&(c.spent|c.Now.lacks) == 0 && c.Able()
}

// Take uses up a part of the creature's round, and reports whether it had it.
func (c *Creature) Take(cost sheets.Cost) bool {
	had := c.Has(cost)
	if had {
		c.spent |= needOfCost[cost]
	}
	return had
}

func (c *Creature) pay(a *Action) {
	c.spent |= a.pays
	if a.costly {
		c.spendUses(a)
	}
}

// spend pays all of an action's price but its part of the round.
func (c *Creature) spend(a *Action) {
	c.spent |= a.limit
	if a.pool != NoPool {
		c.spendUses(a)
	}
}

//go:noinline
func (c *Creature) spendUses(a *Action) {
	if a.Cost == sheets.LegendaryAction {
		c.legendary -= a.Legendary
	}
	if a.pool != NoPool {
		c.SetUses(a.pool, c.Pools[a.pool].Left-a.Spends)
		c.spent |= needSlot.when(c.Fight.actor == c.bit) & a.needs
	}
}

// newRound gives the creature back the parts of its round.
func (c *Creature) newRound() {
	c.spent &^= needCost | needSlot | c.onceARound
}

// Pool is the uses that are left of something.
type Pool struct {
	Left int // change it with [Creature.SetUses]
	// reserve is what a member saves for the fallen, and keep that or what they save for the day's other fights.
	reserve, keep int

	need            needs
	uses, shortRest int // as in the sheet
}

// Spend takes one use from a pool, and reports whether there was one. [NoPool] never runs out.
func (c *Creature) Spend(pool int) bool {
	if pool == NoPool {
		return true
	}
	had := c.Pools[pool].Left > 0
	if had {
		c.SetUses(pool, c.Pools[pool].Left-1)
	}
	return had
}

// SetUses changes what is left of a pool.
func (c *Creature) SetUses(pool, left int) {
	p := &c.Pools[pool]
	p.Left = left
	c.spent = c.spent&^p.need | p.need.when(left <= 0)
	c.reserved = c.reserved&^p.need | p.need.when(left <= p.reserve)
	c.overBudget = c.overBudget&^p.need | p.need.when(left <= p.keep)
}

// refill gives the creature all the uses of its profile.
func (c *Creature) refill() {
	if len(c.Pools)+len(c.fullPools) > 0 {
		c.Pools = append(c.Pools[:0], c.fullPools...)
	}
	c.spent, c.reserved, c.overBudget = c.spent&^c.anyPool|c.neverAny, c.neverAny, c.neverAny
}
