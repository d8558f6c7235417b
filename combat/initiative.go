package combat

import "deathsdoor/sim"

// rollInitiative puts everyone in order. Ties go to the first member, and then to the first foe.
func (f *Fight) rollInitiative(e *Encounter) {
	// A rank holds the total, then the place in a tie, and then the creature's number, by which it is found again.
	ranks := f.ranks[:0]
	for _, s := range [...]*Side{&f.Party, &f.Foes} {
		surprised := e.FoesSurprised
		if s == &f.Party {
			surprised = e.PartySurprised
		}
		for _, c := range s.All {
			roll, rest := d20(c.luck[forAttacks].Draw())
			if surprised || c.Is(shapesInitiative) {
				roll = c.shapeInitiative(roll, rest, surprised)
			}
			ranks = insertRank(ranks, ((roll+c.Sheet.Initiative)*mostInFight-len(ranks))*mostInFight+c.number)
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

// insertRank keeps a list in order, highest first. For so few, that is quicker than sorting them.
func insertRank(ranks []int, rank int) []int {
	for i, other := range ranks {
		ranks[i], rank = max(other, rank), min(other, rank)
	}
	return append(ranks, rank)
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
