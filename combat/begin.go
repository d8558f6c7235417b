package combat

import (
	"deathsdoor/sheets"
	"deathsdoor/sim"
)

// Begin sets a fight up, as far as the first turn.
func (f *Fight) Begin(e *Encounter, luck Luck) {
	f.luck, f.Rounds, f.turns, f.falls, f.DamageDealt, f.actor = luck, 0, 0, 0, 0, nil
	f.lastRound, f.lastHarm, f.dealtBefore = MostRounds, 0, 0
	if e.Rounds > 0 {
		f.lastRound = min(e.Rounds, MostRounds)
	}
	f.drawLots()
	f.placeFoes(e.Foes)
	f.healBeforeFight()
	f.Party.muster()
	f.Foes.muster()
	f.flagSide(&f.Party, &f.Foes, 0)
	f.flagSide(&f.Foes, &f.Party, scaled.when(f.DamagePercent != 100))
	for _, m := range f.Members {
		if len(m.Pools) > 0 {
			m.budget(max(1, e.FightsLeft))
		}
	}
	f.on = true
	f.rollInitiative(e)
	if (f.Party.has|f.Foes.has)&startsFights != 0 {
		for _, c := range f.order {
			c.trigger(sheets.AtFightStart)
		}
	}
}

// flagSide gives everyone on a side the flags of the steps that others, and not they themselves, bring about.
func (f *Fight) flagSide(s, enemies *Side, more Flags) {
	s.giveAll(more | parries.when(s.has&guards != 0) | shapesSaves.when(s.has&watches != 0) |
		endsTurns.when(enemies.has&legendary != 0) |
		everyStep.when(f.Narrator != nil || f.Scripted != nil))
}

// drawLots puts the members in an order by lot, so that the order in which they were written decides nothing.
func (f *Fight) drawLots() {
	lots := f.luck.Branch(0)
	for i, m := range f.Members {
		m.enter()
		place := i
		if f.Scripted == nil {
			place = lots.Below(i + 1)
		}
		f.Party.All[i] = f.Party.All[place]
		f.Party.All[place] = &m.Creature
	}
}

func (f *Fight) placeFoes(foes []*Profile) {
	for len(f.spareFoes) < len(foes) {
		c := &Creature{}
		f.enrol(c, mostMembers+len(f.spareFoes))
		c.Allies, c.Enemies, c.damageTaken = &f.Foes, &f.Party, &f.DamageDealt
		f.spareFoes = append(f.spareFoes, c)
	}
	f.Foes.All = f.spareFoes[:len(foes)]
	for i, c := range f.Foes.All {
		c.become(foes[i], Scale(foes[i].Sheet.HP, f.HPPercent))
		c.enterFight()
	}
}

// enterFight clears what a creature has kept of the last fight.
func (c *Creature) enterFight() {
	c.takeLuck(c.Fight.luck)
	c.newRound()
	c.legendary = c.Sheet.Legendary
	c.attacked, c.hasActed, c.hindered, c.surprised = false, false, false, false
	c.resisted = c.resisted[:0]
}

// rollInitiative puts everyone in order. Ties go to the first member, and then to the first foe.
func (f *Fight) rollInitiative(e *Encounter) {
	// A rank is the roll, then how early the creature comes in a tie, and then its number, by which it is found.
	ranks := f.ranks[:0]
	for i, s := range [...]*Side{&f.Party, &f.Foes} {
		surprised := [...]bool{e.PartySurprised, e.FoesSurprised}[i]
		for _, c := range s.All {
			roll, rest := d20(c.luck[forAttacks].Draw())
			if surprised || c.Is(shapesInitiative) {
				roll = c.shapeInitiative(roll, rest, surprised)
			}
			rank := ((roll+c.Sheet.Initiative)*mostInFight-len(ranks))*mostInFight + c.number
			for i, other := range ranks {
				ranks[i], rank = max(other, rank), min(other, rank)
			}
			ranks = ranks[:len(ranks)+1]
			ranks[len(ranks)-1] = rank
		}
	}
	order := f.order[:len(ranks)]
	for i, rank := range ranks {
		order[i] = f.numbered[rank&(mostInFight-1)]
	}
	f.order = order
	if n := f.Narrator; n != nil {
		n.order(f, e)
	}
}

// shapeInitiative returns what a d20 for initiative comes to with all that bears on it, but for the usual bonus.
func (c *Creature) shapeInitiative(natural int, rest uint64, surprised bool) int {
	bonus, disadvantage := 0, surprised
	if surprised && c.Fight.Edition == 2014 {
		c.surprised, disadvantage = true, false
		c.spent |= needReaction
		c.refresh()
	}
	if m := c.Member; m != nil {
		bonus = m.wounded.Initiative - m.Weariness.Penalty
		disadvantage = disadvantage || m.Weariness.CheckEdge == sim.Disadvantage
	}
	return c.withEdge(natural, rest, edgeOf(c.InitiativeAdvantage, disadvantage)) + bonus
}
