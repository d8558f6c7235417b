package combat

import "deathsdoor/sheets"

// CanUse reports whether the rules let the creature use an action now.
func (c *Creature) CanUse(a *Action) bool {
	switch a.Cost {
	case sheets.LegendaryAction:
		return c.legendary >= a.Legendary && c.Able() && c.ready(a)
	case sheets.Free:
		return c.ready(a)
	default:
		return c.Has(a.Cost) && c.ready(a)
	}
}

// ready reports whether the creature has all that an action needs, but for a part of its round.
func (c *Creature) ready(a *Action) bool {
	switch {
	case !a.limited:
		return true
	case c.unready&a.bit != 0,
		a.pool != NoPool && c.Pools[a.pool].Left < a.Spends,
		a.While != "" && !c.Under(a.While):
		return false
	case a.Spell:
		oneSlotATurn := c.castSlot && c.Fight.actor == c && a.spendsSlot()
		return !c.Now.NoSpells && !oneSlotATurn && (!c.Down() || (a.Level <= c.Member.HighestSpell && !a.Concentration))
	default:
		return true
	}
}

func (c *Creature) pay(a *Action) {
	if a.Cost == sheets.LegendaryAction {
		c.legendary -= a.Legendary
	} else if a.Cost != sheets.Free {
		c.taken[a.Cost] = true
	}
	if a.limited {
		c.spend(a)
	}
}

func (c *Creature) spend(a *Action) {
	c.unready |= a.bit
	if a.pool != NoPool {
		c.Pools[a.pool].Left -= a.Spends
		c.castSlot = c.castSlot || a.spendsSlot()
	}
}

// Use pays for an action and plays it. With no target given, the creature's tactics choose.
func (c *Creature) Use(a *Action, target *Creature) {
	c.pay(a)
	if n := c.Fight.Narrator; n != nil {
		n.use(c, a, target)
	}
	c.perform(a, target)
}

func (c *Creature) perform(a *Action, target *Creature) {
	if a.Spell && a.While == "" && c.countered(a) {
		return
	}
	if a.Concentration {
		c.endConcentration()
	}
	if a.self != nil {
		c.bestow(a.self, c)
	}
	switch {
	case a.routine != nil:
		c.performRoutine(a, target)
	case a.Targets == sheets.Self:
		c.Strike(a, c)
	case a.Targets == sheets.Area, a.Targets == sheets.Inside:
		c.blast(a)
	case a.Count > 1:
		c.strikeSeveral(a, target)
	default:
		for range a.Times {
			if t := c.aim(a, target); t != nil {
				c.Strike(a, t)
			}
		}
	}
}

func (c *Creature) countered(spell *Action) bool {
	for _, enemy := range c.Enemies.watchers {
		for _, stops := range enemy.On.EnemyCasts {
			if c.Fight.on && stops(enemy, c, spell) {
				return true
			}
		}
	}
	return false
}

func (c *Creature) performRoutine(a *Action, target *Creature) {
	for _, choices := range a.routine {
		for _, part := range choices {
			if !c.ready(part) || (!c.wants(part) && len(choices) > 1) {
				continue
			}
			if part.limited {
				c.spend(part)
			}
			if n := c.Fight.Narrator; n != nil {
				n.use(c, part, target)
			}
			c.perform(part, target)
			break
		}
		if c.Now.Slowed || c.Enemies.fights == 0 || !c.Able() {
			return
		}
	}
}

// blast plays an area. Every target meets the same roll of damage.
func (c *Creature) blast(a *Action) {
	damageDice, caught := c.luck[forDamage], 0
	for _, t := range c.Enemies.All {
		if a.Count > 0 && caught == a.Count {
			break
		}
		if !c.canAim(a, t) || (a.Targets == sheets.Area && !c.catches(t)) {
			continue
		}
		c.luck[forDamage] = damageDice
		c.Strike(a, t)
		caught++
	}
	if caught == 0 {
		if n := c.Fight.Narrator; n != nil {
			n.say("It catches nobody.")
		}
	}
}

func (c *Creature) catches(t *Creature) bool {
	return c.Happens(forTactics, c.Allies.blastCatches) || t.Now.holder == c || c.Now.holder == t
}

// strikeSeveral plays an action with several separate targets, such as Bless.
func (c *Creature) strikeSeveral(a *Action, first *Creature) {
	side, left := c.Allies, a.Count
	if a.hostile {
		side = c.Enemies
	}
	if first = c.aim(a, first); first == nil {
		return
	}
	c.Strike(a, first)
	for _, t := range side.All {
		if t != first && left > 1 && c.suits(a, t) {
			c.Strike(a, t)
			left--
		}
	}
}

// trigger uses those of the creature's actions that come at a moment, such as its auras.
func (c *Creature) trigger(when sheets.Trigger) {
	for _, a := range c.triggered[when] {
		if c.Standing() && c.CanUse(a) && c.Affords(a) && c.hasTarget(a) && (!c.hindered || !a.brief()) {
			c.Use(a, nil)
		}
	}
}
