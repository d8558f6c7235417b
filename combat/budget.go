package combat

// budget decides how much of each pool a member may spend in this fight: an even share of what is left for the
// day's remaining fights, this one included. An odd use goes to a fight by lot.
func (m *Member) budget(fightsLeft int) {
	lot := int(m.share(forTactics) * float64(fightsLeft))
	for i := range m.Pools {
		m.Pools[i].reserve = 0
	}
	m.reserveFor(m.quickHeals)
	if m.Fight.Diamonds > 0 {
		m.reserveFor(m.revivals)
	}
	var reserved, overBudget needs
	for i := range m.Pools {
		pool := &m.Pools[i]
		// They count on a short rest between every other two fights.
		spare := max(0, pool.Left-pool.reserve) + pool.shortRest*(fightsLeft/2)
		pool.keep = max(pool.Left-(spare+lot)/fightsLeft, pool.reserve)
		reserved |= pool.need.when(pool.Left <= pool.reserve)
		overBudget |= pool.need.when(pool.Left <= pool.keep)
	}
	m.reserved, m.overBudget = reserved, overBudget
}

// reserveFor keeps back one use of the cheapest of some actions.
func (m *Member) reserveFor(actions []*Action) {
	for _, a := range actions {
		if a.pool != NoPool && m.Pools[a.pool].Left >= a.Spends {
			m.Pools[a.pool].reserve += a.Spends
			return
		}
	}
}

// Affords reports whether the creature's tactics let it spend what an action does.
func (c *Creature) Affords(a *Action) bool { return a.pool == NoPool || a.needs&c.unaffordable() == 0 }

// AffordsUses reports whether the creature has so many uses of a pool, and its tactics let it spend them.
func (c *Creature) AffordsUses(pool, uses int) bool {
	return c.Pools[pool].Left >= uses && c.Pools[pool].need&c.unaffordable() == 0
}

// unaffordable returns the pools that the creature will not spend from just now. A member keeps to the fight's
// budget, spends nothing on a fight that is all but won, and spends freely when losing or in danger.
func (c *Creature) unaffordable() needs {
	ownTurn := c.Fight.actor == c.bit
	if c.Member == nil || (!ownTurn && c.Bloodied()) || c.losing() {
		return c.reserved
	}
	return c.overBudget | c.anyPool.when(ownTurn && c.Enemies.HP <= c.allButWon)
}

// losing reports whether the creature's side is behind, and has lost half its HP or has someone down.
func (c *Creature) losing() bool {
	us := c.Allies
	return (2*us.HP < us.MaxHP || us.down != 0) && us.behind(c.Enemies)
}
