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

// usualTarget is, for a member, the foe with the fewest HP. A foe draws one, and keeps it until it drops.
func (c *Creature) usualTarget() *Creature {
	if c.Is(held) {
		return c.Fight.first(c.Now.holder)
	}
	return c.mark()
}

// mark returns the usual target of a creature that nobody holds.
func (c *Creature) mark() *Creature {
	if t := c.Enemies.mark; t != nil {
		return t
	}
	return c.findMark()
}

//go:noinline
func (c *Creature) findMark() *Creature {
	enemies := c.Enemies
	switch {
	case enemies.fights == 0:
	case c.Member != nil:
		enemies.mark = enemies.weakest()
	case c.Is(charmed):
		return c.drawTarget() // afresh each time, as it may be the charmer
	default:
		enemies.mark = c.drawTarget()
	}
	return enemies.mark
}

// unsettleAim follows a change in a creature's HP, after which another foe may be the weakest.
func (c *Creature) unsettleAim() {
	if c.Member == nil {
		c.Allies.mark = nil
	}
}

// weakest returns the first of those standing with the fewest HP, or nil. It passes over any whom damage would
// wake, while there are others.
func (s *Side) weakest() (weakest *Creature) {
	const last = 1 << 29 // more than anyone's HP
	fewest := 2 * last
	for _, c := range s.Fighting {
		hp := c.HP
		if hp == 0 || c.Is(trapped) {
			continue
		}
		if c.Is(asleep) {
			hp += last
		}
		if hp < fewest {
			fewest, weakest = hp, c
		}
	}
	return weakest
}

// drawTarget picks a member for a foe to attack, or nil if there is nobody.
func (c *Creature) drawTarget() *Creature {
	party := c.Enemies
	draw := c.share(forTactics)
	if focus := c.Fight.Focus; focus > 0 && c.Happens(forTactics, focus) {
		if weakest := party.weakest(); weakest != nil {
			return weakest
		}
	}
	if t := party.drawByWeight(draw); t != nil {
		return t
	}
	// Nobody draws attacks, so for once it goes by the exposure of the able.
	for _, t := range party.Fighting {
		t.weight = float64(t.Member.Character.Exposure * oneIf(t.Able() && t.Member.inReach()))
	}
	drawn := party.drawByWeight(draw)
	for _, t := range party.Fighting {
		t.Member.weigh()
	}
	return drawn
}

// drawByWeight returns the member on whom a draw from 0 to 1 falls, or nil if none has any weight.
func (s *Side) drawByWeight(draw float64) *Creature {
	total := 0.0
	for _, t := range s.Fighting {
		total += t.weight
	}
	if total == 0 {
		return nil
	}
	place, sum, point := 0, 0.0, draw*total
	for _, t := range s.Fighting {
		sum += t.weight
		place += oneIf(sum <= point)
	}
	return s.Fighting[place]
}

func (m *Member) inReach() bool { return !m.LastStand && !m.NoTarget && !m.Is(trapped) }

// weigh works out how much the member draws attacks.
func (m *Member) weigh() {
	share := 1.0
	switch {
	case !m.inReach():
		share = 0
	case m.Standing():
	case m.Awake:
		share = m.Fight.StrikeAwake
	default:
		share = m.Fight.StrikeUnconscious
	}
	m.weight = share * float64(m.Character.Exposure)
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
