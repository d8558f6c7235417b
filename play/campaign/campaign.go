// Package campaign plays a party's fights and rests, day after day: one day repeated, or an adventure.
//
// Package plan says what the campaign is, and package combat plays each fight. This package decides what comes
// next (runner.go), draws monsters (draw.go), counts what happens (counts.go) and tells it (story.go).
package campaign

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"deathsdoor/combat"
	"deathsdoor/internal/dice"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/play/day"
	"deathsdoor/rules"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
	"deathsdoor/sim"
	"deathsdoor/sim/chain"
)

// Campaign is one cell's campaign, ready to be played. It is safe for concurrent use.
type Campaign struct {
	Days    int
	Members []string // their names, in order
	Causes  []string // of death: see [Causes]
	Wounds  []string // worst first; nil if the ruleset rolls none
	// Fights is how many the plan lists, and Passes how many times it is played: once for an adventure.
	Fights, Passes int

	plan  *plan.Plan
	rules rules.Cell
	fates []string
}

// New returns the campaign of a plan under a cell's rules. It keeps little, since a scenario may have thousands:
// each runner works the rest out for itself.
func New(ctx context.Context, planned *plan.Plan, cell rules.Cell) (*Campaign, error) {
	c := &Campaign{
		Days: planned.Days, Passes: planned.Days, Fights: FightsOf(planned),
		Causes: Causes(cell.Fates()), Wounds: cell.Wounds(), plan: planned, rules: cell,
	}
	if planned.Adventure {
		c.Passes = 1
	}
	for i := range planned.Party {
		if err := checkFallEnds(ctx, cell, &planned.Party[i]); err != nil {
			return nil, err
		}
		c.Members = append(c.Members, planned.Party[i].Name)
	}
	for _, fate := range cell.Fates() {
		c.fates = append(c.fates, fate.Name)
	}
	return c, nil
}

// FightsOf returns how many fights a plan lists.
func FightsOf(planned *plan.Plan) (fights int) {
	for i := range planned.Entries {
		if planned.Entries[i].Kind == plan.Fight {
			fights++
		}
	}
	return fights
}

// Causes returns the causes of death: a ruleset's fates of the dead, and then those that no ruleset has a say in.
func Causes(fates []seam.FateName) []string {
	var causes []string
	for _, fate := range fates {
		if !fate.Alive {
			causes = append(causes, fate.Name)
		}
	}
	for _, cause := range []combat.Cause{combat.Defeated, combat.Slain} {
		if name := combat.CauseName(cause, nil); !slices.Contains(causes, name) { // a script may have such a fate
			causes = append(causes, name)
		}
	}
	return causes
}

// checkFallEnds refuses rules under which a member who is left alone could lie dying or resting for ever.
// Rules too big to check at once are left to the limit on an aftermath.
func checkFallEnds(ctx context.Context, cell rules.Cell, m *plan.Member) error {
	const mostStates = 20_000
	member := cell.WithValues(m.Values)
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
