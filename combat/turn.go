package combat

import (
	"deathsdoor/combat/referee"
	"deathsdoor/sheets"
)

// PlayTurn plays a creature's turn, and then any legendary actions of its enemies.
func (f *Fight) PlayTurn(c *Creature) {
	f.turns++
	f.actor = c
	if c.Dead() {
		f.skipTurn(c)
		return
	}
	c.beginTurn()
	if c.Member != nil {
		c.Member.takeTurn()
	} else if c.fighting() {
		c.takeFoeTurn()
	}
	c.surprised = false
	if f.over() {
		return
	}
	c.spent &^= needSlot
	if c.Is(endsTurns|savesAgain) || c.imposedEndings&sourceTurnEnds != 0 {
		c.endOfTurn()
	}
	for _, legend := range c.Enemies.legends {
		legend.takeLegendaryAction()
	}
}

// skipTurn passes the turn of one who is dead. What lasted until then still ends.
func (f *Fight) skipTurn(c *Creature) {
	c.endImposedAt(sourceTurnStarts | sourceTurnEnds)
	if c.Member != nil {
		c.Member.Tally.TurnsLost++
	}
}

func (c *Creature) beginTurn() {
	if n := c.Fight.Narrator; n != nil {
		n.turn(c)
	}
	c.takeLuck(c.Fight.Rounds)
	c.newRound()
	c.target = nil
	c.hindered = c.Happens(forTactics, c.Allies.hindered) && !c.Is(held)
	if c.Is(beginsTurns|ticks) || c.imposedEndings&sourceTurnStarts != 0 {
		c.startOfTurn()
	}
}

// startOfTurn plays all that happens as a turn starts.
func (c *Creature) startOfTurn() {
	c.legendary = c.Sheet.Legendary
	c.recharge()
	c.endImposedAt(sourceTurnStarts)
	c.endAt(turnStarts)
	if c.Is(ticks) {
		c.tick()
	}
	run(c.On.TurnStart, c)
	c.trigger(sheets.AtTurnStart)
}

func (c *Creature) recharge() {
	for _, a := range c.recharges {
		if c.spent&a.limit != 0 && a.Recharge <= 6 && c.Die(ForTraits, 6) >= a.Recharge {
			c.spent &^= a.limit
			if n := c.Fight.Narrator; n != nil {
				n.does(c, "has "+a.Name+" ready again")
			}
		}
	}
}

// endOfTurn plays all that happens as a turn ends.
func (c *Creature) endOfTurn() {
	c.trigger(sheets.AtTurnEnd)
	if c.Is(savesAgain) {
		c.repeatSaves()
	}
	c.endAt(turnEnds)
	c.endImposedAt(sourceTurnEnds)
	if !c.Dead() {
		run(c.On.TurnEnd, c)
	}
}

func (c *Creature) takeFoeTurn() {
	c.standUp()
	switch {
	case c.surprised, c.Allies.fleeing, c.confused():
		if n := c.Fight.Narrator; n != nil {
			n.idle(c)
		}
	case c.hindered:
		if n := c.Fight.Narrator; n != nil {
			n.say(heldUp)
		}
	default:
		c.act()
	}
}

// takeTurn is a living member's turn in a fight. Someone down plays the ruleset's turn first.
func (m *Member) takeTurn() {
	if !m.Down() {
		m.goOn()
		return
	}
	turn := m.play(&referee.Move{Kind: referee.Turn})
	if m.Down() && !turn.Acted {
		m.loseTurn()
		return
	}
	if turn.Critical {
		m.blazing, m.hindered = true, false
		m.refresh()
	}
	// A death that waits for the turn to end comes even if the turn is lost.
	if wentOn := m.goOn(); turn.Acted && m.Down() && (wentOn || m.LastStand) {
		m.play(&referee.Move{Kind: referee.AfterActing})
	}
	m.blazing = false
	m.standUp() // if they have healed themselves
}

// goOn has the member help and attack, and reports whether they did not lose the turn.
func (m *Member) goOn() bool {
	m.standUp()
	switch {
	case !m.Able(), m.turnsOwed > 0, m.confused():
		m.loseTurn()
		return false
	case m.surprised, m.Allies.fleeing:
		if n := m.Fight.Narrator; n != nil {
			n.idle(m.Creature)
		}
	case m.mayHelp() && m.help():
	case m.fighting():
		if n := m.Fight.Narrator; n != nil && m.hindered {
			n.say(heldUp)
		}
		m.act()
	}
	return true
}

func (m *Member) loseTurn() {
	if n := m.Fight.Narrator; n != nil {
		n.idle(m.Creature)
	}
	m.turnsOwed = max(0, m.turnsOwed-1)
	m.Tally.TurnsLost++
}

func (c *Creature) standUp() {
	if c.prone {
		c.tryToStand()
	}
}

func (c *Creature) tryToStand() {
	if c.Standing() && !c.Now.Conditions.Has(pinned) {
		c.prone = false
		c.refresh()
	}
}

// confused reports whether an effect wastes the creature's turn.
func (c *Creature) confused() bool {
	return c.Now.LosesTurn > 0 && c.Happens(ForTraits, float64(c.Now.LosesTurn)/100)
}

func (c *Creature) takeLegendaryAction() {
	if c.legendary == 0 || !c.fighting() || c.Allies.fleeing || c.surprised {
		return
	}
	c.hindered, c.target = false, nil
	a := c.choose(&c.legendaryActions, 0)
	if a == nil {
		return
	}
	if n := c.Fight.Narrator; n != nil {
		n.legendary(c)
	}
	c.Use(a, nil)
}
