// Package combat plays one fight, by the rules of SRD 5.2.1 and with no map, and then its aftermath.
//
// Members and foes are both a [Creature]. What they can do is data, from package sheets, and all of it goes through
// one attack roll (attack.go), one saving throw (save.go) and one path for damage (damage.go). Traits and features
// that data cannot express hook named moments (hooks.go), and live in the packages traits and features. Which
// action is chosen, and on whom, is apart from all that: see tactics.go, aim.go, budget.go and help.go.
//
// What happens to a member at 0 HP is the ruleset's business, and is asked through package referee (dying.go).
package combat

import (
	"deathsdoor/combat/referee"
	"deathsdoor/sheets"
	"deathsdoor/sim"
)

// Limits of one fight.
const (
	MostRounds  = 100
	mostMembers = 8
	MostFoes    = 56
)

// Fight is the fight under way. It is reused for each fight of a party, and then allocates nothing.
type Fight struct {
	Habits
	Party, Foes Side
	Members     []*Member // in the order in which they were written
	Panel       *referee.Panel

	Scripted ScriptedDice // for tests; nil otherwise
	Narrator *Narrator    // nil unless the fight is being told

	// What came of it. Each member has a [Tally] too.
	Outcome     Outcome
	Rounds      int     // begun
	DamageDealt int     // to foes, after resistance and with overkill
	HPLeft      float64 // the party's share, as the fight ended

	luck      Luck
	on        bool
	lastRound int
	order     []*Creature // of initiative
	next      int         // the place in it of whose turn comes next
	actor     *Creature   // whose turn it is
	turns     int         // begun, by anyone
	falls     int

	diamondsLeft int
	sureHand     *referee.Medic
	spareFoes    []*Creature
	// These are for rolling initiative.
	everyone []*Creature
	ranks    []int
}

// Outcome is how a fight ended.
type Outcome uint8

// The outcomes.
const (
	Won Outcome = iota
	FoesFled
	HeldOut // for all the rounds that the fight was to last
	Retreat
	Defeat
	Stalemate // it was broken off after [MostRounds]
)

// Encounter is what a party meets.
type Encounter struct {
	Foes                          []*Profile
	PartySurprised, FoesSurprised bool
	Rounds                        int // if above 0, it ends after so many
	// FightsLeft is how many the day still holds, this one included.
	FightsLeft int
}

// NewFight returns a fight with no members yet.
func NewFight(h Habits, panel *referee.Panel) *Fight {
	return &Fight{
		Habits: h, Panel: panel, sureHand: sureHand(panel),
		Party: Side{
			hindered: h.PartyHindered, blastCatches: h.PartyBlastCatches, fleesBelow: h.PartyFleesBelow,
		},
		Foes: Side{
			hindered: h.FoesHindered, blastCatches: h.FoesBlastCatches, fleesBelow: h.FoesFleeBelow,
			flags: scaled.when(h.DamagePercent != 100),
		},
	}
}

// Begin sets a fight up, as far as the first turn.
func (f *Fight) Begin(e *Encounter, luck Luck) {
	f.luck, f.Rounds, f.turns, f.falls, f.DamageDealt, f.actor = luck, 0, 0, 0, 0, nil
	f.lastRound = MostRounds
	if e.Rounds > 0 {
		f.lastRound = min(e.Rounds, MostRounds)
	}
	f.drawLots()
	f.placeFoes(e.Foes)
	f.healBeforeFight()
	f.Party.muster()
	f.Foes.muster()
	for _, m := range f.Members {
		m.budget(max(1, e.FightsLeft))
	}
	f.on = true
	f.rollInitiative(e)
	for _, c := range f.order {
		run(c.On.FightStart, c)
		if c.triggered[sheets.AtFightStart] != nil {
			c.trigger(sheets.AtFightStart)
		}
	}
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
		f.Party.All[place] = m.Creature
	}
}

func (f *Fight) placeFoes(foes []*Profile) {
	for len(f.spareFoes) < len(foes) {
		c := f.newCreature(mostMembers + len(f.spareFoes))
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
	c.takeLuck(0)
	c.newRound()
	c.legendary = c.Sheet.Legendary
	c.attacked, c.hasActed, c.hindered, c.target = false, false, false, nil
	c.resisted = c.resisted[:0]
}

// rollInitiative puts everyone in order. Ties go to the first member, and then to the first foe.
func (f *Fight) rollInitiative(e *Encounter) {
	const places = mostMembers + MostFoes
	all, ranks := append(append(f.everyone[:0], f.Party.All...), f.Foes.All...), f.ranks[:0]
	for place, c := range all {
		surprised := e.FoesSurprised
		if c.Member != nil {
			surprised = e.PartySurprised
		}
		ranks = append(ranks, c.initiative(surprised)*places-place)
	}
	// Counting who is ahead is quicker than sorting so few.
	order := append(f.order[:0], all...)
	for i, rank := range ranks {
		ahead := 0
		for _, other := range ranks {
			ahead += oneIf(other > rank)
		}
		order[ahead] = all[i]
	}
	f.everyone, f.ranks, f.order = all, ranks, order
	if n := f.Narrator; n != nil {
		n.order(f, e)
	}
}

func (c *Creature) initiative(surprised bool) int {
	c.surprised = surprised && c.Fight.Edition == 2014
	c.spent |= needReaction.when(c.surprised)
	bonus, disadvantage := c.Sheet.Initiative, surprised && !c.surprised
	if m := c.Member; m != nil {
		bonus += m.wounded.Initiative - m.Weariness.Penalty
		disadvantage = disadvantage || m.Weariness.CheckEdge == sim.Disadvantage
	}
	return c.D20(forAttacks, edgeOf(c.InitiativeAdvantage, disadvantage)) + bonus
}

// Play plays the fight's rounds, and ends it.
func (f *Fight) Play() {
	for !f.over() && f.Rounds < f.lastRound {
		f.PlayRound()
		if f.over() || f.Party.fleeing || f.Foes.fleeing {
			break
		}
		if f.Rounds < f.lastRound {
			f.considerFlight()
		}
	}
	f.End()
}

// PlayRound plays a round, or as much of it as the fight lasts.
func (f *Fight) PlayRound() {
	f.Rounds++
	for f.next = 0; f.next < len(f.order); {
		f.next++
		if f.PlayTurn(f.order[f.next-1]); f.over() {
			return
		}
	}
	if f.Party.down > 0 {
		f.passDown(referee.EndRound)
	}
	if f.Foes.away == len(f.Foes.Fighting) && f.Party.down == 0 {
		f.Foes.bringBack()
	}
}

func (f *Fight) over() bool { return f.Foes.fights == 0 || f.Party.fights == 0 }

// End settles how the fight came out, and ends the effects that do not outlast it.
func (f *Fight) End() {
	f.passDown(referee.EndFight)
	switch {
	case f.Foes.fights == 0:
		f.Outcome = Won
	case f.Party.fights == 0:
		f.Outcome = Defeat
	case f.Party.fleeing:
		f.Outcome = Retreat
	case f.Foes.fleeing:
		f.Outcome = FoesFled
	case f.lastRound < MostRounds:
		f.Outcome = HeldOut
	default:
		f.Outcome = Stalemate
	}
	f.on, f.actor = false, nil
	most := 0
	for _, m := range f.Members {
		most += m.MaxHP
	}
	f.HPLeft = float64(f.Party.HP) / float64(most)
	if n := f.Narrator; n != nil {
		n.end(f)
	}
	if f.Outcome == Defeat || f.Outcome == Retreat {
		f.leaveBehind()
	}
	for _, c := range f.Foes.Fighting {
		c.removeAll()
	}
	for _, m := range f.Members {
		m.leaveFight()
	}
}

func (f *Fight) passDown(kind referee.Kind) {
	for _, c := range f.Party.All {
		if c.Down() {
			c.Member.pass(kind)
		}
	}
}
