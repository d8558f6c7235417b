package combat

import (
	"deathsdoor/sheets"
)

// Use pays for an action and plays it. With no target given, the creature's tactics choose.
//
//go:noinline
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
	// Most steps just strike the usual target.
	const needsThought = choosy | held | charmed | Slowed | unable
	for i, step := range a.steps {
		switch {
		case given == nil && (c.Now.flags|step.flags)&needsThought == 0:
			if t := c.mark(); t != nil {
				c.Strike(step, t)
			}
		case i > 0 && a.Routine != nil && (c.Is(Slowed|unable) || c.Enemies.fights == 0):
			return // the routine is cut short
		default:
			c.takeStep(step, given)
		}
	}
}

// takeStep finds the targets of one step, and strikes them.
func (c *Creature) takeStep(step *Action, given *Creature) {
	switch step.form {
	case onOne:
		if t := c.aim(step, given); t != nil {
			c.Strike(step, t)
		}
	case byChoice:
		if part := c.choosePart(step.choices); part != nil {
			c.spend(part)
			if n := c.Fight.Narrator; n != nil {
				n.use(c, part, given)
			}
			c.perform(part, given)
		}
	case onSelf:
		c.Strike(step, c)
	case onArea:
		c.blast(step)
	case onSeveral:
		c.strikeSeveral(step, given)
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

// strikeSeveral plays an action with several separate targets, such as Bless.
func (c *Creature) strikeSeveral(a *Action, first *Creature) {
	if !a.hostile && a.effect.lasting != nil {
		c.shareBoon(a, first)
		return
	}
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

// shareBoon gives a boon to those whom it suits best, after any who is given.
func (c *Creature) shareBoon(a *Action, t *Creature) {
	suited := c.alliesFor(a)
	for range a.Count {
		if t == nil || t.Dead() {
			t = c.neediest(a, suited)
		}
		if t == nil {
			return
		}
		c.Strike(a, t)
		suited, t = suited&^t.bit, nil
	}
}

// trigger uses those of the creature's actions that come at a moment, such as its auras.
func (c *Creature) trigger(when sheets.Trigger) {
	for _, a := range c.triggered[when] {
		c.useIfItHelps(a)
	}
}

//go:noinline
func (c *Creature) useIfItHelps(a *Action) {
	if !c.CanUse(a) || !c.Standing() {
		return
	}
	wasted := a.brief() && (c.hindered || !c.Able() || c.Now.LosesTurn >= 100)
	if !wasted && c.Affords(a) && c.hasTarget(a) {
		c.Use(a, nil)
	}
}
