package design

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/scenarios"
)

// Each cell needs about fifty others solved.
const maxSensitivityCells = 200

// Sensitivity ranks the keys that bear on one cell by their effect on a measure.
type Sensitivity struct {
	Cell    scenarios.Cell
	Measure string
	Base    analysis.Number
	Effects []Effect // largest first; those that move nothing come last
}

// Effect is what moving one key does.
type Effect struct {
	Key   *keys.Key
	From  keys.Value
	Moves []Move  // a step down and a step up where the range allows, or the flip of a switch
	Size  float64 // the largest change, without its sign; 0 if there is none
}

// Move is the measure at another value. It is unknown if that day never ends or nobody survives it.
type Move struct {
	To    keys.Value
	Exact analysis.Number
}

// Sensitivities moves each number that bears on each cell by one step each way, and flips each switch.
func Sensitivities(ctx context.Context, s *scenarios.Scenario, typedMeasure string, o analysis.Options) ([]Sensitivity, error) {
	measure, err := analysis.FindName(typedMeasure, analysis.MeasureNames(s))
	if err != nil {
		return nil, err
	}
	if n := len(s.Cells()); n > maxSensitivityCells {
		return nil, fmt.Errorf("the scenario has %d cells, and sensitivity takes at most %d: give some axes one value", n, maxSensitivityCells)
	}
	o.NoCurves = true
	bases, err := analysis.Solve(ctx, s.Cells(), o)
	if err != nil {
		return nil, err
	}
	list := make([]Sensitivity, len(bases))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, base := range bases {
		list[i] = Sensitivity{Cell: base.Cell, Measure: measure, Base: base.Exact(measure), Effects: effects(base.Cell)}
		for _, e := range list[i].Effects {
			for j := range e.Moves {
				group.Go(func() error {
					moved := scenarios.Cell{Cell: base.With(e.Key.Name, e.Moves[j].To)}
					if solved, err := analysis.Solve(ctx, []scenarios.Cell{moved}, o); err == nil {
						e.Moves[j].Exact = solved[0].Exact(measure)
					}
					return ctx.Err()
				})
			}
		}
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for i := range list {
		list[i].rank()
	}
	return list, nil
}

// effects lists the moves to try, with nothing solved yet.
func effects(c scenarios.Cell) []Effect {
	var list []Effect
	for _, k := range c.Keys() {
		unused := k.Dormant && c.Value(k.Name).String() == k.Default
		if !k.Single() || unused || c.Idle(k.Name) != "" {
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

func (s *Sensitivity) rank() {
	for i, e := range s.Effects {
		for _, m := range e.Moves {
			if m.Exact.Known && s.Base.Known && !alike(m.Exact, s.Base) {
				s.Effects[i].Size = max(s.Effects[i].Size, math.Abs(m.Exact.Value-s.Base.Value))
			}
		}
	}
	slices.SortStableFunc(s.Effects, func(a, b Effect) int { return cmp.Compare(math.Round(b.Size/noise), math.Round(a.Size/noise)) })
}
