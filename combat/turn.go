package combat

import (
	"deathsdoor/combat/referee"
	"deathsdoor/sheets"
)

// PlayTurn plays a creature's turn, and then any legendary actions of its enemies.
//
//go:noinline
func (f *Fight) PlayTurn(c *Creature) {
	f.turns++
	f.actor = c.bit
	if c.Dead() {
		f.skipTurn(c)
		return
	}
	c.takeLuck(f.roundLuck)
	c.newRound()
	f.Party.mark = nil
	c.hindered = c.luck[forTactics].share() < c.Allies.hindered
	goesOn := !c.sitsOut()
	if c.Is(beginsTurns|ticks|held|hasPrelude|unable) || c.imposedEndings&sourceTurnStarts != 0 || c.Allies.inTrouble() {
		goesOn = c.beginTurn()
	}
	if goesOn {
		c.act()
	}
	c.surprised = false
	c.spent &^= needSlot
	if (c.Is(endsTurns|savesAgain) || c.imposedEndings&sourceTurnEnds != 0) && !f.over() {
		c.endOfTurn()
	}
}

// skipTurn passes the turn of one who is dead. What lasted until then still ends.
func (f *Fight) skipTurn(c *Creature) {
	c.endImposedAt(sourceTurnStarts | sourceTurnEnds)
	if c.Member != nil {
		c.Member.Tally.TurnsLost++
	}
}

// beginTurn plays all that comes before the creature's action, and reports whether it goes on to take one.
// Someone down plays their whole turn here, and so does not.
func (c *Creature) beginTurn() bool {
	if c.Is(beginsTurns|ticks|held) || c.imposedEndings&sourceTurnStarts != 0 {
		c.startOfTurn()
	}
	if c.Down() {
		c.Member.takeTurnDown()
		return false
	}
	return c.getsToAct()
}

// startOfTurn plays all that happens as a turn starts.
func (c *Creature) startOfTurn() {
	if n := c.Fight.Narrator; n != nil {
		n.turn(c)
	}
	// Whoever holds it is within reach.
	c.hindered = c.happened(c.hindered, c.Allies.hindered) && !c.Is(held)
	c.legendary = c.Sheet.Legendary
	if c.spent&c.recharging != 0 {
		c.recharge()
	}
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
	for _, legend := range c.Enemies.legends {
		legend.takeLegendaryAction()
	}
}

// takeTurnDown plays the ruleset's turn for a member who is down, and then whatever that leaves them.
func (m *Member) takeTurnDown() {
	turn := m.play(&referee.Move{Kind: referee.Turn})
	if m.Down() && !turn.Acted {
		m.loseTurn()
		return
	}
	if turn.Critical {
		m.blazing, m.hindered = true, false
		m.refresh()
	}
	lostBefore := m.Tally.TurnsLost
	if m.getsToAct() {
		m.act()
	}
	keptTurn := m.Tally.TurnsLost == lostBefore
	// A death that waits for the turn to end comes even if the turn is lost.
	if turn.Acted && m.Down() && (keptTurn || m.LastStand) {
		m.play(&referee.Move{Kind: referee.AfterActing})
	}
	m.blazing = false
	m.standUp() // if they have healed themselves
}

// getsToAct plays what comes before the creature's action, such as a member's help, and reports whether it goes on.
func (c *Creature) getsToAct() bool {
	c.standUp()
	switch {
	case !c.Able(), c.turnsOwed > 0, c.confused():
		c.loseTurn()
	case c.surprised, c.Allies.fleeing:
		if n := c.Fight.Narrator; n != nil {
			n.idle(c)
		}
	case c.Member != nil && c.Member.mayHelp() && c.Member.help(), !c.fighting():
	case c.hindered:
		if n := c.Fight.Narrator; n != nil {
			n.say(heldUp)
		}
		return !c.sitsOut()
	default:
		return true
	}
	return false
}

// sitsOut reports whether being hindered costs the creature its turn. A member may still do what needs no enemy.
func (c *Creature) sitsOut() bool { return c.hindered && c.Member == nil }

func (c *Creature) loseTurn() {
	if n := c.Fight.Narrator; n != nil {
		n.idle(c)
	}
	if m := c.Member; m != nil {
		m.turnsOwed = max(0, m.turnsOwed-1)
		m.Tally.TurnsLost++
	}
}

func (c *Creature) standUp() {
	if c.prone {
		c.tryToStand()
	}
}

//go:noinline
func (c *Creature) tryToStand() {
	if c.Standing() && !c.Now.Conditions.Has(pinned) {
		c.prone = false
		c.addEffects()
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
	c.hindered, c.Enemies.mark = false, nil
	a := c.choose(&c.legendaryActions, 0)
	if a == nil {
		return
	}
	if n := c.Fight.Narrator; n != nil {
		n.legendary(c)
	}
	c.Use(a, nil)
}
