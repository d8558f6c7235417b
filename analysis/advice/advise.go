// Package advice works out the best play for someone dying and for their medic.
package advice

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/group"
	"deathsdoor/internal/keys"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
	"deathsdoor/sim"
)

const maxAdviceCells = 200

// Advice is the best play in one cell.
type Advice struct {
	Cell     scenarios.Cell
	Survival float64 // of the whole day, under best play
	Cards    []Card  // none if nobody has a choice
	WhyNone  []string
}

// Card is one choice, with a row for each situation in which it arises.
type Card struct {
	Choice  string
	Tally   []string // the facts that every row gives
	Extra   []string // the facts that some row depends on as well
	Options []string
	Rows    []Row
}

// Row is a situation, and what to do in it.
type Row struct {
	Tally []int
	When  map[string]string // the values of those extra facts that matter here
	Do    string
	// Survival and Cost are by option; an option that is not open here has none. Each is a span, since
	// it may vary with facts that do not change what to do.
	Survival, Cost map[string]Span
}

// Span is the lowest and the highest of some numbers.
type Span struct{ Low, High float64 }

// Advise works out the best play in each cell, whatever plans the scenario sets.
func Advise(ctx context.Context, s *scenarios.Scenario) ([]Advice, error) {
	if !s.Kind().Exact {
		return nil, errors.New("best play is worked out exactly, which a campaign is too big for: " +
			"ask about one character's fall, in a scenario with no party")
	}
	if n := len(s.Cells()); n > maxAdviceCells {
		return nil, fmt.Errorf("the scenario has %d cells, and advise takes at most %d: give some axes one value",
			n, maxAdviceCells)
	}
	var list []Advice
	for _, c := range s.Cells() {
		a := Advice{Cell: c}
		best := c.Cell
		for _, plan := range rules.Plans() {
			v, _ := keys.Find(rules.ScenarioKeys(), plan).Parse("best")
			best = best.With(plan, v)
			if why := c.Idle(plan); why != "" && !c.Ruleset.Scripted() {
				a.WhyNone = append(a.WhyNone, why)
			}
		}
		compiled, err := best.Model().Compile(ctx, sim.CompileOptions{Decisions: true})
		if err != nil {
			return nil, analysis.Blame(c, err)
		}
		for _, e := range compiled.Solution.Endings {
			if e.Alive {
				a.Survival += e.Chance
			}
		}
		for _, choice := range group.By(compiled.Decisions, func(d decision) string { return d.Name }) {
			a.Cards = append(a.Cards, card(choice))
		}
		slices.SortFunc(a.Cards, func(x, y Card) int { return strings.Compare(x.Choice, y.Choice) })
		list = append(list, a)
	}
	return list, nil
}
