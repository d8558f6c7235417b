// Package campaign plays a party's fights, day after day. Fights are plain 5e combat, and what happens to
// someone at 0 HP is asked of a [seam.Ruleset], just as a lone character's day asks it.
//
// The procedure is in fight.go, help.go, foes.go, aftermath.go and rests.go. referee.go asks the ruleset.
//
// A [Player] has two ways to roll. To sample, it draws damage and the ruleset's moves from tables, which it
// compiles as they come up. To tell a story it rolls every die, and a test holds the two together.
package campaign

import (
	"slices"

	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules/seam"
)

// defeat is the cause of death of those whom victorious foes kill.
const defeat = "defeat"

// Ruleset is what a campaign needs of the dying rules.
type Ruleset struct {
	Fates  []seam.FateName
	Wounds []string
	// Referee makes the rules for one member.
	Referee func(m *plan.Member) Referee
}

// Campaign is one cell's campaign, ready to be played. It is safe for concurrent use.
type Campaign struct {
	Days    int
	Members []string // their names, in order
	Causes  []string // of death: the ruleset's fates of the dead, and then defeat
	Wounds  []string // worst first; nil if the ruleset rolls none

	set     plan.Values
	ruleset Ruleset
	causeOf []int // for each fate of the dead, its place in Causes
}

// New returns the campaign of a plan and the values that it was made of. It keeps little, since a scenario may
// have thousands: each player works the rest out for itself.
func New(planned *plan.Plan, set plan.Values, ruleset Ruleset) *Campaign {
	c := &Campaign{Days: planned.Days, Wounds: ruleset.Wounds, set: set, ruleset: ruleset}
	for _, m := range planned.Party {
		c.Members = append(c.Members, m.Name)
	}
	for _, fate := range ruleset.Fates {
		c.causeOf = append(c.causeOf, len(c.Causes))
		if !fate.Alive {
			c.Causes = append(c.Causes, fate.Name)
		}
	}
	if !slices.Contains(c.Causes, defeat) { // a script may have a fate of that name
		c.Causes = append(c.Causes, defeat)
	}
	return c
}

// Counts is what happened in one campaign.
type Counts struct {
	Deaths, Defeats, Falls, RepeatFalls, TurnsLost, Rounds int64
	DeathSaves, Wounds, DowntimeHours, EarlyRests          int64
	// Stalemates counts the fights that were broken off after round 100.
	Stalemates int64

	ByCause, ByWound          []int64 // as in Campaign.Causes and Campaign.Wounds
	MemberDeaths, MemberFalls []int64 // by place in the party
	// DiedOn holds, for each of the first members, the day of their death, from 1; or 0 if they lived.
	DiedOn []int
}

func (c *Counts) reset(of *Campaign) {
	*c = Counts{
		ByCause: zeroed(c.ByCause, len(of.Causes)), ByWound: zeroed(c.ByWound, len(of.Wounds)),
		MemberDeaths: zeroed(c.MemberDeaths, len(of.Members)), MemberFalls: zeroed(c.MemberFalls, len(of.Members)),
		DiedOn: zeroed(c.DiedOn, len(of.Members)),
	}
}

func zeroed[T int | int64](reused []T, n int) []T {
	list := slices.Grow(reused[:0], n)[:n]
	clear(list)
	return list
}
