// Package sensitivity ranks the keys of a scenario by how much they matter.
package sensitivity

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/pool"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/scenarios"
	"deathsdoor/sim"
	"deathsdoor/sim/chain"
)

// Each cell needs about fifty others worked out.
const maxCells = 200

// Ranking orders the keys that bear on one cell by their effect on a measure.
type Ranking struct {
	Cell    scenarios.Cell
	Measure string
	Base    analysis.Number   // exact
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
	To     keys.Value
	Exact  analysis.Number
	Value  analysis.Value      // exact or estimated
	Change analysis.Difference // from the base
}

// Rank moves each number that bears on each cell by one step each way, and flips each switch.
// With no measure named, it watches the one that the scenario's results lead with.
func Rank(
	ctx context.Context, s *scenarios.Scenario, typedMeasure string, o analysis.Options,
) ([]Ranking, error) {
	measure, err := analysis.FindName(cmp.Or(typedMeasure, s.Kind().Lead.Name), analysis.MeasureNames(s))
	if err != nil {
		return nil, err
	}
	if n := len(s.Cells()); n > maxCells {
		return nil, fmt.Errorf("the scenario has %d cells, and sensitivity takes at most %d: give some axes one value",
			n, maxCells)
	}
	o.NoCurves = true
	bases, err := analysis.Odds(ctx, s, o)
	if err != nil {
		return nil, err
	}
	list := make([]Ranking, len(bases.Cells))
	for i := range list {
		base := &bases.Cells[i]
		list[i] = Ranking{base.Cell, measure, base.Exact(measure), base, effects(base.Cell)}
		if err := list[i].try(ctx, s, o); err != nil {
			return nil, err
		}
		list[i].rank()
	}
	return list, nil
}

// Cells returns how many cells [Rank] works out.
func Cells(s *scenarios.Scenario) int {
	cells := s.Cells()[:min(len(s.Cells()), maxCells)]
	n := len(cells)
	for _, c := range cells {
		for _, e := range effects(c) {
			n += len(e.Moves)
		}
	}
	return n
}

// try works out every move, each on one worker.
func (s *Ranking) try(ctx context.Context, scenario *scenarios.Scenario, o analysis.Options) error {
	var moved []*keys.Key
	var moves []*Move
	for _, e := range s.Effects {
		for j := range e.Moves {
			moved, moves = append(moved, e.Key), append(moves, &e.Moves[j])
		}
	}
	alone := o
	alone.Workers = 1
	return pool.Each(ctx, o.Workers, len(moves), func(ctx context.Context, _, i int) error {
		key, m := moved[i].Name, moves[i]
		c := &analysis.Answers{Cell: scenarios.Cell{Cell: s.Cell.With(key, m.To)}}
		err := analysis.WorkOut(ctx, []*analysis.Answers{c}, scenario.Seed, scenario.Runs, alone)
		if unanswerable(err) {
			return nil
		} else if err != nil {
			return fmt.Errorf("with %s moved to %s, %w", key, m.To, err)
		}
		m.Value, m.Exact = c.Amount(s.Measure), c.Exact(s.Measure)
		m.Change = analysis.Compare(c, s.Answers, s.Measure)
		return nil
	})
}

// unanswerable reports whether a step has led to rules with no answer, which is no mistake of the user's.
func unanswerable(err error) bool {
	_, tooBig := errors.AsType[*chain.TooBigError](err)
	_, endless := errors.AsType[sim.EndlessError](err)
	return tooBig || endless
}

// effects lists the moves to try, with nothing worked out yet.
func effects(c scenarios.Cell) []Effect {
	var list []Effect
	for _, k := range c.Keys() {
		if !worthMoving(c, k) {
			continue
		}
		e := Effect{Key: k, From: c.Value(k.Name)}
		for _, to := range neighbours(k, e.From) {
			if _, err := c.With(k.Name, to).Conflict(); err == nil {
				e.Moves = append(e.Moves, Move{To: to})
			}
		}
		if e.Moves != nil {
			list = append(list, e)
		}
	}
	return list
}

func worthMoving(c scenarios.Cell, k *keys.Key) bool {
	unused := k.Dormant && c.Value(k.Name).String() == k.Default
	if !k.Single() || unused || c.Idle(k.Name) != "" {
		return false
	}
	// The numbers of a role or a stock monster are many, and say nothing of the rules. A longer campaign
	// only has more of everything.
	_, set := c.Set[k.Name]
	borrowed := c.IsCampaign() && !set && (k.Owner != "" || plan.FromRole(k))
	return !borrowed && k != plan.Days
}

func neighbours(k *keys.Key, from keys.Value) []keys.Value {
	var values []keys.Value
	for _, by := range []int{-1, 1} {
		if to, ok := k.Step(from, by); ok {
			values = append(values, to)
		}
	}
	sides := k.Words // a key with just two words is a switch too
	if k.Kind == keys.Switch {
		sides = []string{"false", "true"}
	}
	if i := slices.Index(sides, from.String()); len(sides) == 2 && i >= 0 {
		to, _ := k.Parse(sides[1-i])
		values = append(values, to)
	}
	return values
}

func (s *Ranking) rank() {
	for i := range s.Effects {
		e := &s.Effects[i]
		for _, m := range e.Moves {
			onlyRounding := m.Exact.Known && analysis.Alike(m.Exact, s.Base)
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
