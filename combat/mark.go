package combat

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
