package combat

import (
	"slices"

	"deathsdoor/sheets"
)

// aim returns whom an action is used on next, or nil if there is nobody. A target that is given is kept.
func (c *Creature) aim(a *Action, given *Creature) *Creature {
	switch {
	case given != nil && !given.Dead():
		return given
	case !a.hostile:
		return c.neediest(a, c.alliesFor(a))
	case c.Enemies.fights == 0:
		return nil
	}
	t := c.usualTarget()
	switch {
	case t == nil && c.Member == nil:
		return nil // all who are left are beyond its reach, or fallen and not to be struck
	case t != nil && !a.picky && !c.Is(charmed):
		return t
	case t != nil && c.suits(a, t) && (c.Member == nil || a.types != 0):
		return t
	default:
		return c.strongestFor(a)
	}
}

// strongestFor returns the enemy with the most HP whom an action suits, or nil.
func (c *Creature) strongestFor(a *Action) (best *Creature) {
	for _, t := range c.Enemies.Fighting {
		if (best == nil || t.HP > best.HP) && c.suits(a, t) {
			best = t
		}
	}
	return best
}

// alliesFor returns the allies whom a heal or a boon suits.
func (c *Creature) alliesFor(a *Action) (suited group) {
	for _, t := range c.Allies.Fighting {
		if c.suits(a, t) {
			suited |= t.bit
		}
	}
	return suited.with(c, suited&c.bit != 0 && !a.inspires())
}

// neediest returns, of some allies, the one whom a heal or a boon suits best: the most hurt, or else the most exposed.
func (c *Creature) neediest(a *Action, among group) (best *Creature) {
	for _, t := range c.Allies.Fighting {
		switch {
		case among&t.bit == 0:
		case best == nil,
			a.effect.healing != nil && t.HP*best.MaxHP < best.HP*t.MaxHP,
			a.effect.healing == nil && t.Member != nil && t.Member.Character.Exposure > best.Member.Character.Exposure:
			best = t
		}
	}
	return best
}

// hasTarget reports whether an action suits anyone.
func (c *Creature) hasTarget(a *Action) bool {
	switch {
	case a.Targets == sheets.Self:
		return c.suits(a, c)
	case !a.hostile:
		return slices.ContainsFunc(c.Allies.Fighting, func(t *Creature) bool {
			return c.suits(a, t) && (t != c || !a.inspires())
		})
	case a.If.Types != 0 && a.If.Types&c.Enemies.types == 0:
		return false
	}
	for _, t := range c.Enemies.Fighting {
		if c.suits(a, t) {
			return true
		}
	}
	return false
}

// canAim reports whether the rules let a hostile action be used on an enemy.
func (c *Creature) canAim(a *Action, t *Creature) bool {
	switch {
	case t.Is(dead | lastStand), t.bit == c.Now.charmer:
		return false
	case a.picky && a.Targets == sheets.Inside:
		return t.Now.holder == c.bit && c.admits(&a.If, t)
	case t.Is(trapped), c.Is(Swallowed) && t.bit != c.Now.holder:
		return false
	default:
		return !a.picky || ((!a.conditional || c.admits(&a.If, t)) && !a.idleOn(t, c))
	}
}

// suits reports whether an action can be used on a creature, and would do something.
func (c *Creature) suits(a *Action, t *Creature) bool {
	switch {
	case !a.hostile:
	case a.types != 0:
		return c.canAim(a, t) && a.types&^t.shown != 0
	default: // players know better than to waste such a spell on a legend, which shrugs it off
		return c.canAim(a, t) && t.Standing() && (t.Sheet.Legendary == 0 || a.Save == nil)
	}
	if t.Dead() || (t.Is(trapped) && t != c) || (a.conditional && !c.admits(&a.If, t)) {
		return false
	}
	switch e := &a.effect; {
	case e.healing != nil && t.Down():
		return t.Member.CanBeHealed(c.Fight.on)
	case e.healing != nil:
		return t.Bloodied() || (a.Count > 1 && t.HP < t.MaxHP)
	case e.tempHP != nil && e.lasting == nil:
		return t.TempHP == 0 && t.Standing()
	default:
		return t.Standing() && !a.idleOn(t, c)
	}
}

// idleOn reports whether an action only gives lasting effects, all of which a creature has or is immune to.
func (a *Action) idleOn(t, user *Creature) bool { return a.mayIdle && a.effect.idleOn(t, user) }

//go:noinline
func (e *effect) idleOn(t, user *Creature) bool {
	if e.Dispels {
		return t.concentrating == 0
	}
	for _, l := range e.lasting {
		has := t.find(l) >= 0 || (l.Conditions != 0 && l.Conditions&^t.Now.Conditions == 0 && !l.Swallowed)
		if !has && !t.immuneTo(l, user) && (l.Most == 0 || user.holds(l, t) < l.Most) {
			return false
		}
	}
	return true
}
