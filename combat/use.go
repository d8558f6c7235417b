package combat

import "deathsdoor/sheets"

// Use pays for an action and plays it. With no target given, the creature's tactics choose.
func (c *Creature) Use(a *Action, target *Creature) {
	c.pay(a)
	if n := c.Fight.Narrator; n != nil {
		n.use(c, a, target)
	}
	c.perform(a, target)
}

// perform plays an action's steps, at no cost.
func (c *Creature) perform(a *Action, given *Creature) {
	if a.prepares && !c.begin(a) {
		return
	}
	for i := range a.steps {
		if s := &a.steps[i]; s.form != onOne {
			c.takeStep(s, given)
		} else if t := c.target; t != nil && given == nil && s.action.anyEnemy && !t.Is(dead|trapped|asleep) {
			c.Strike(s.action, t)
		} else if t := c.aim(s.action, given); t != nil {
			c.Strike(s.action, t)
		}
		if c.Is(a.stoppedBy) || (c.Enemies.fights == 0 && a.routine != nil) {
			return
		}
	}
}

// takeStep plays a step that is more than a strike at one target.
func (c *Creature) takeStep(s *step, given *Creature) {
	switch s.form {
	case byChoice:
		if part := c.choosePart(s.choices); part != nil {
			c.spend(part)
			if n := c.Fight.Narrator; n != nil {
				n.use(c, part, given)
			}
			c.perform(part, given)
		}
	case onSelf:
		c.Strike(s.action, c)
	case onArea:
		c.blast(s.action)
	default:
		c.strikeSeveral(s.action, given)
	}
}

// begin does what comes before an action's targets, and reports whether it goes on to them.
func (c *Creature) begin(a *Action) bool {
	if a.Spell && a.While == "" && c.countered(a) {
		return false
	}
	if a.Concentration {
		c.endImposedAt(concentrationEnds)
	}
	if a.self != nil {
		c.bestow(a.self, c)
	}
	return true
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
			n.say("Everyone is out of its way.")
		}
	}
}

// wouldCatch looks ahead at the luck of an area, and reports whether it would catch anyone.
func (c *Creature) wouldCatch(a *Action) bool {
	luck := c.luck[forTactics]
	for _, t := range c.Enemies.All {
		if c.canAim(a, t) && (c.Allies.blastCatches == 1 || c.catches(t)) {
			c.luck[forTactics] = luck
			return true
		}
	}
	return false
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
	if !a.hostile && a.effect.lasting != nil { // a boon goes to those whom it suits best
		for range a.Count - 1 {
			if t := c.allyFor(a); t != nil {
				c.Strike(a, t)
			}
		}
		return
	}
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
		wasted := a.brief() && (c.hindered || !c.Able() || c.Now.LosesTurn >= 100)
		if !wasted && c.Standing() && c.CanUse(a) && c.Affords(a) && c.hasTarget(a) {
			c.Use(a, nil)
		}
	}
}
