// Package design holds the designer's tools: finding values for a target, ranking what matters,
// advising best play, and narrating one sequence. All but the last use exact answers alone.
package design

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/scenarios"
)

// noise is the size of a difference that is only rounding.
const noise = 1e-12

// TuneRequest is a search, in the words of the command line.
type TuneRequest struct {
	Vary    []string // such as "rules.death_save.dc=5..18"
	Targets []string // such as "survival=50%" or "survival=5e"
	Average []string // axes to take the mean over
	Top     int      // how many combinations to keep; 0 for 5
}

// Tuning is the result of a search.
type Tuning struct {
	Scenario         *scenarios.Scenario // with the varied keys as axes
	Varied, Averaged []string
	Targets          []Target
	Rankings         []Ranking
	Untuned          []string // rulesets for which nothing was varied
}

// Ranking is the search for one ruleset, at one value of each axis that is neither varied nor averaged.
type Ranking struct {
	Candidates []Candidate // best first
	// OutOfReach lists the targets that lie outside all that the combinations give.
	OutOfReach []Reach
	Idle       []IdleKey
}

// Candidate is one combination of the varied keys. Exact and Wanted have an entry for each target.
type Candidate struct {
	Cell   scenarios.Cell
	Exact  []analysis.Number
	Wanted []float64

	weight, miss float64
	changes      int
}

// Reach is the range of a measure over all combinations. It is unknown where nobody survives.
type Reach struct {
	Measure   string
	Wanted    float64
	Low, High analysis.Number
}

// IdleKey is a varied key that moves no target.
type IdleKey struct {
	Key string
	Why string // "" if not known
}

// Reached reports whether every target is within reach in every ranking.
func (t *Tuning) Reached() bool {
	return !slices.ContainsFunc(t.Rankings, func(r Ranking) bool { return len(r.OutOfReach) > 0 })
}

// Tune tries every combination of the varied keys, since effects are not always monotonic, and ranks
// them by the sum of their squared misses.
func Tune(ctx context.Context, s *scenarios.Scenario, request TuneRequest, o analysis.Options) (*Tuning, error) {
	t, cells, err := planTuning(s, request)
	if err != nil {
		return nil, err
	}
	o.NoCurves = true
	solved, err := analysis.Solve(ctx, cells, o)
	if err != nil {
		return nil, err
	}
	wanted := make([][]float64, len(t.Targets))
	for i, target := range t.Targets {
		if wanted[i], err = target.values(ctx, s, cells, o); err != nil {
			return nil, err
		}
	}
	for _, group := range groupBy(indexes(len(cells)), func(i int) string { return t.place(cells[i], slices.Concat(t.Varied, t.Averaged)) }) {
		var r Ranking
		for _, members := range groupBy(group, func(i int) string { return t.place(cells[i], t.Averaged) }) {
			r.Candidates = append(r.Candidates, t.candidate(members, solved, wanted))
		}
		r.OutOfReach, r.Idle = t.outOfReach(r.Candidates), t.idle(r.Candidates)
		// Of combinations that miss alike, the one that changes the ruleset least comes first.
		slices.SortStableFunc(r.Candidates, func(a, b Candidate) int { return cmp.Or(cmp.Compare(a.miss, b.miss), a.changes-b.changes) })
		r.Candidates = r.Candidates[:min(len(r.Candidates), cmp.Or(max(0, request.Top), 5))]
		t.Rankings = append(t.Rankings, r)
	}
	return t, nil
}

// planTuning reads a request, and returns the cells to solve.
func planTuning(s *scenarios.Scenario, request TuneRequest) (*Tuning, []scenarios.Cell, error) {
	if len(request.Vary) == 0 || len(request.Targets) == 0 {
		return nil, nil, errors.New("say what to vary and what to aim at, as in --vary rules.death_save.dc=5..18 --target survival=50%")
	}
	varied, err := s.With(scenarios.Options{Set: request.Vary})
	if err != nil {
		return nil, nil, err
	}
	t := &Tuning{Scenario: varied}
	var mistakes problem.List
	var axes []string
	for _, axis := range varied.Axes() {
		if len(axis.Values) > 1 {
			axes = append(axes, axis.Key.Name)
		}
	}
	for _, typed := range request.Vary {
		key, _ := scenarios.KeyIn(typed)
		if !slices.Contains(axes, key) {
			mistakes.Add(fmt.Errorf("--vary %s: give several values of a key that holds one, as in rules.death_save.dc=5..18", typed))
		} else if !slices.Contains(t.Varied, key) {
			t.Varied = append(t.Varied, key)
		}
	}
	for _, typed := range request.Average {
		key := yamlfile.Name(typed)
		if slices.Contains(t.Varied, key) {
			mistakes.Add(fmt.Errorf("--average %s: a key cannot be both varied and averaged", typed))
		} else if !slices.Contains(axes, key) {
			mistakes.Add(fmt.Errorf("--average %s: that is not an axis: %s", typed, problem.Suggest(key, axes, "give it several values, as in --medic 0,0,4")))
		} else if !slices.Contains(t.Averaged, key) {
			t.Averaged = append(t.Averaged, key)
		}
	}
	measures := analysis.MeasureNames(varied)
	for _, typed := range request.Targets {
		target, err := parseTarget(typed, s, measures)
		mistakes.Add(err)
		t.Targets = append(t.Targets, target)
	}
	cells := slices.DeleteFunc(slices.Clone(varied.Cells()), func(c scenarios.Cell) bool {
		return !slices.ContainsFunc(request.Vary, func(typed string) bool { _, isFor := scenarios.KeyIn(typed); return isFor(c.Ruleset) })
	})
	for _, r := range varied.Rulesets() {
		if !slices.ContainsFunc(cells, func(c scenarios.Cell) bool { return c.Ruleset == r }) {
			t.Untuned = append(t.Untuned, r.Name)
		}
	}
	// A yardstick is not tuned to match itself, unless it is all there is.
	others := slices.DeleteFunc(slices.Clone(cells), func(c scenarios.Cell) bool {
		return slices.ContainsFunc(t.Targets, func(target Target) bool { return target.Ruleset == c.Ruleset })
	})
	if len(others) > 0 {
		cells = others
	}
	return t, cells, mistakes.Err()
}

// place tells cells apart by their ruleset and all their axes but some.
func (t *Tuning) place(c scenarios.Cell, but []string) string {
	place := c.Ruleset.Name
	for _, axis := range t.Scenario.Axes() {
		if v, _ := c.At(axis.Key.Name); !slices.Contains(but, axis.Key.Name) {
			place += "\n" + v.String()
		}
	}
	return place
}

// candidate takes the mean over some cells, in which a value weighs as often as it was given.
func (t *Tuning) candidate(members []int, solved []analysis.Cell, wanted [][]float64) Candidate {
	c := Candidate{Cell: solved[members[0]].Cell, Exact: slices.Repeat([]analysis.Number{{Known: true}}, len(t.Targets)), Wanted: make([]float64, len(t.Targets))}
	for _, i := range members {
		weight := 1.0
		for _, key := range t.Averaged {
			given := slices.Clone(t.Scenario.Values(c.Cell.Ruleset, key))
			weight *= float64(len(slices.DeleteFunc(given, func(v keys.Value) bool { return v.String() != solved[i].Value(key).String() })))
		}
		c.weight += weight
		for j, target := range t.Targets {
			exact := solved[i].Exact(target.Measure)
			c.Exact[j] = analysis.Number{Value: c.Exact[j].Value + weight*exact.Value, Known: c.Exact[j].Known && exact.Known}
			c.Wanted[j] += weight * wanted[j][i]
		}
	}
	for j, target := range t.Targets {
		c.Exact[j].Value /= c.weight
		c.Wanted[j] /= c.weight
		miss := c.Exact[j].Value - c.Wanted[j]
		if !c.Exact[j].Known {
			miss = math.Inf(1)
		} else if analysis.UnitOf(target.Measure) != analysis.Share && c.Wanted[j] != 0 {
			miss /= c.Wanted[j]
		}
		c.miss += miss * miss
	}
	c.miss = math.Round(math.Sqrt(c.miss) / noise)
	before := c.Cell.Cell
	before.Set = nil
	for _, key := range t.Varied {
		if before.Value(key).String() != c.Cell.Value(key).String() {
			c.changes++
		}
	}
	return c
}

func (t *Tuning) outOfReach(candidates []Candidate) []Reach {
	var list []Reach
	for j, target := range t.Targets {
		reach := Reach{Measure: target.Measure, Wanted: candidates[0].Wanted[j]}
		var under, over bool
		for _, c := range candidates {
			exact := c.Exact[j]
			if !exact.Known {
				continue
			}
			under, over = under || exact.Value <= c.Wanted[j]+noise, over || exact.Value >= c.Wanted[j]-noise
			if !reach.Low.Known || exact.Value < reach.Low.Value {
				reach.Low = exact
			}
			if !reach.High.Known || exact.Value > reach.High.Value {
				reach.High = exact
			}
		}
		if !under || !over {
			list = append(list, reach)
		}
	}
	return list
}

func (t *Tuning) idle(candidates []Candidate) []IdleKey {
	var list []IdleKey
	for _, key := range t.Varied {
		if _, varied := candidates[0].Cell.At(key); !varied {
			continue
		}
		rows := groupBy(candidates, func(c Candidate) string { return t.place(c.Cell, append([]string{key}, t.Averaged...)) })
		moves := slices.ContainsFunc(rows, func(row []Candidate) bool {
			return slices.ContainsFunc(row, func(c Candidate) bool { return !slices.EqualFunc(c.Exact, row[0].Exact, alike) })
		})
		if !moves {
			list = append(list, IdleKey{key, candidates[0].Cell.Idle(key)})
		}
	}
	return list
}

func alike(a, b analysis.Number) bool {
	return a.Known == b.Known && math.Abs(a.Value-b.Value) <= noise*max(1, math.Abs(a.Value))
}
