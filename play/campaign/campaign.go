// Package campaign plays a party's fights, day after day. Fights are plain 5e combat, and what happens to
// someone at 0 HP is asked of a [seam.Ruleset], just as a lone character's day asks it.
//
// The procedure is in fight.go, help.go, foes.go, aftermath.go and rests.go. referee.go asks the ruleset.
//
// A [Player] has two ways to roll. To sample, it draws damage and the ruleset's moves from tables, which it
// compiles as they come up. To tell a story it rolls every die, and a test holds the two together.
package campaign

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"deathsdoor/internal/dice"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/play/day"
	"deathsdoor/rules"
	"deathsdoor/rules/situation"
	"deathsdoor/sim"
	"deathsdoor/sim/chain"
)

// defeat is the cause of death of those whom victorious foes kill.
const defeat = "defeat"

// Campaign is one cell's campaign, ready to be played. It is safe for concurrent use.
type Campaign struct {
	Days    int
	Members []string // their names, in order
	Causes  []string // of death: the ruleset's fates of the dead, and then defeat
	Wounds  []string // worst first; nil if the ruleset rolls none

	rules   rules.Cell
	causeOf []int // for each fate of the dead, its place in Causes
}

// New returns the campaign of a plan and the values that it was made of. It keeps little, since a scenario may
// have thousands: each player works the rest out for itself.
func New(ctx context.Context, _ *plan.Plan, cell rules.Cell) (*Campaign, error) {
	planned, _ := plan.OldOf(cell.Set) // which succeeded when the plan was made
	for i := range planned.Party {
		if err := checkFallEnds(ctx, cell, &planned.Party[i]); err != nil {
			return nil, err
		}
	}
	c := &Campaign{Days: planned.Days, Wounds: cell.Wounds(), rules: cell}
	for _, m := range planned.Party {
		c.Members = append(c.Members, m.Name)
	}
	for _, fate := range cell.Fates() {
		c.causeOf = append(c.causeOf, len(c.Causes))
		if !fate.Alive {
			c.Causes = append(c.Causes, fate.Name)
		}
	}
	if !slices.Contains(c.Causes, defeat) { // a script may have a fate of that name
		c.Causes = append(c.Causes, defeat)
	}
	return c, nil
}

// checkFallEnds refuses rules under which a member who is left alone could lie dying or resting for ever.
// Rules too big to check at once are left to the limit on an aftermath.
func checkFallEnds(ctx context.Context, cell rules.Cell, m *plan.OldMember) error {
	const mostStates = 20_000
	member := cell.WithValues(m.Character())
	alone := day.SituationOf(member.Value)
	alone.Medic = day.Ally{}
	alone.Overkill = dice.Constant(max(0, member.Value(situation.CON.Name).Int()) + 1) // enough to start dying
	_, err := day.Model(alone, member).Compile(ctx, sim.CompileOptions{MaxStates: mostStates})
	_, tooBig := errors.AsType[*chain.TooBigError](err)
	if tooBig || err == nil {
		return nil
	}
	return fmt.Errorf("for %s, with no help: %w", m.Name, err)
}

func (c *Campaign) referee(m *plan.OldMember) Referee {
	member := c.rules.WithValues(m.Character())
	if member.Ruleset.Scripted() {
		return NewReferee(member.Scripted(), member.Value)
	}
	return NewReferee(member.Keyed(), member.Value)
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
