// Package combat plays one fight, by the rules of SRD 5.2.1 and with no map, and then its aftermath.
//
// Members and foes are both a [Creature]. What they can do is data, from package sheets, and all of it goes through
// one attack roll (attack.go), one saving throw (save.go) and one path for damage (damage.go). Traits and features
// that data cannot express hook named moments (hooks.go), and live in the packages traits and features. Which
// action is chosen, and on whom, is apart from all that: see tactics.go, menus.go, aim.go, mark.go and help.go.
// A step that has nothing to do is skipped, by [Flags].
//
// What happens to a member at 0 HP is the ruleset's business, and is asked through package referee (dying.go).
package combat

import (
	"deathsdoor/combat/referee"
)

// Limits of one fight.
const (
	MostRounds  = 100
	mostMembers = 8
	MostFoes    = 56
	mostInFight = mostMembers + MostFoes // as many as a group has bits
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

	luck, roundLuck Luck
	on              bool
	lastRound       int
	order           []*Creature // of initiative
	next            int         // the place in it of whose turn comes next
	actor           group       // whose turn it is
	turns           int         // begun, by anyone
	falls           int
	// The last round in which the foes took damage, and how much they had taken by then.
	lastHarm, dealtBefore int

	diamondsLeft int
	sureHand     *referee.Medic
	spareFoes    []*Creature
	numbered     [mostInFight]*Creature
	ranks        [mostInFight]int // for rolling initiative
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
		Habits: h, Panel: panel, sureHand: sureHand(panel), order: make([]*Creature, 0, mostInFight),
		Party: Side{
			hindered: h.PartyHindered, blastCatches: h.PartyBlastCatches, fleesBelow: h.PartyFleesBelow,
		},
		Foes: Side{
			hindered: h.FoesHindered, blastCatches: h.FoesBlastCatches, fleesBelow: h.FoesFleeBelow,
		},
	}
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
	f.roundLuck = f.luckOfRound(f.Rounds)
	for place, c := range f.order {
		if f.PlayTurn(c); f.over() {
			f.next = place + 1
			return
		}
	}
	f.next = 0
	if f.Party.down != 0 {
		f.passDown(referee.EndRound)
	}
	if f.Foes.present == 0 && f.Party.down == 0 {
		f.Foes.bringBack()
	}
}

func (f *Fight) over() bool { return f.Foes.fights == 0 || f.Party.fights == 0 }

// End settles how the fight came out, and ends the effects that do not outlast it.
func (f *Fight) End() {
	if f.Party.down != 0 {
		f.passDown(referee.EndFight)
	}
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
	f.on, f.actor = false, 0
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
