// Package sensitivity ranks the keys of a scenario by how much they matter.
package sensitivity

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/scenarios"
)

// Each cell needs fifty or more others worked out.
const maxCells = 200

// Ranking orders the keys that bear on one cell by their effect on a measure.
type Ranking struct {
	Cell    scenarios.Cell
	Measure string
	Answers *analysis.Answers // every measure of the cell, exact or estimated
	Effects []Effect          // largest first; those that move nothing come last
}

// Effect is what moving one key does.
type Effect struct {
	Key   *keys.Key
	From  keys.Value
	Moves []Move  // a step down and a step up where the range allows, or the flip of a switch
	Size  float64 // the largest change that is clear, without its sign; 0 if there is none
	// Unclear marks a key that changed the measure in some campaigns, but by no more than luck might.
	Unclear bool
}

// Move is the measure at another value. It is unknown if that day never ends, is too big to solve, or
// has no survivors to take a mean among.
type Move struct {
	To keys.Value
	// From and Value are the measure before and after the move, over the same campaigns.
	From, Value analysis.Value
	Change      analysis.Difference
}

// Rank moves each number that bears on each cell by one step each way, and flips each switch.
// With no measure named, it watches the one that the scenario's results lead with.
func Rank(
	ctx context.Context, s *scenarios.Scenario, typedMeasure string, o analysis.Options,
) ([]Ranking, error) {
	measure, err := analysis.FindMeasure(s, cmp.Or(typedMeasure, s.Kind().Lead.Name))
	if err != nil {
		return nil, err
	}
	if n := len(s.Cells()); n > maxCells {
		return nil, fmt.Errorf("the scenario has %d cells, and sensitivity takes at most %d: give some axes one value",
			n, maxCells)
	}
	list := make([]Ranking, len(s.Cells()))
	for i, c := range s.Cells() {
		list[i] = Ranking{Cell: c, Measure: measure, Effects: effects(c)}
		if err := list[i].try(ctx, comparison{c, measure, s.Seed, s.Runs, o}); err != nil {
			return nil, err
		}
		list[i].rank()
	}
	return list, nil
}

// try works out the cell and every move.
func (s *Ranking) try(ctx context.Context, c comparison) (err error) {
	var moves []*Move
	var trials []*trial
	for _, e := range s.Effects {
		for j, m := range e.Moves {
			about := fmt.Sprintf("with %s moved to %s", e.Key.Name, m.To)
			moves, trials = append(moves, &e.Moves[j]), append(trials, newTrial(about, s.Cell.With(e.Key.Name, m.To)))
		}
	}
	if s.Answers, err = c.workOut(ctx, trials); err != nil {
		return err
	}
	for i, x := range trials {
		moves[i].From = s.Answers.Amount(s.Measure)
		if x.base != nil {
			moves[i].From, moves[i].Value, moves[i].Change = x.base.Amount(s.Measure), x.answers.Amount(s.Measure), x.change
		}
	}
	return nil
}

func (s *Ranking) rank() {
	for i := range s.Effects {
		e := &s.Effects[i]
		for _, m := range e.Moves {
			onlyRounding := m.Value.Exact.Known && analysis.Alike(m.Value.Exact, m.From.Exact)
			if m.Change.Clear() && !onlyRounding {
				e.Size = max(e.Size, math.Abs(m.Change.Change.Value))
			}
		}
		e.Unclear = e.Size == 0 && slices.ContainsFunc(e.Moves, func(m Move) bool {
			return m.Change.N > 0 && (m.Change.Change.Value != 0 || m.Change.Error.Value > 0)
		})
	}
	slices.SortStableFunc(s.Effects, func(a, b Effect) int {
		return cmp.Compare(math.Round(b.Size/analysis.Rounding), math.Round(a.Size/analysis.Rounding))
	})
}
