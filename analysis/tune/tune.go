// Package tune finds the values of some keys that come nearest to a designer's targets.
package tune

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/group"
	"deathsdoor/scenarios"
)

// Request is a search.
type Request struct {
	Vary    []string           // such as "rules.death_save.dc=5..18"
	Over    []scenarios.Change // the same, for a program that has the values already
	Targets []Target           // the most important first
	Average []string           // axes to take the mean over
	Top     int                // how many combinations to keep; 0 for 5
}

// Tuning is the result of a search.
type Tuning struct {
	Scenario         *scenarios.Scenario // with the varied keys as axes
	Varied, Averaged []string
	Targets          []Target
	Rankings         []Ranking
	Untuned          []string // rulesets for which nothing was varied

	top int
}

// Ranking is the search for one ruleset, at one value of each axis that is neither varied nor averaged.
type Ranking struct {
	Candidates []Candidate // best first
	// OutOfReach lists the targets that lie outside all that the combinations give, beyond doubt.
	OutOfReach []Reach
	Idle       []IdleKey
	Tried      int // how many combinations there are
	Tied       int // how many others cannot be told from the best, kept or not
}

// Candidate is one combination of the varied keys. Its slices have an entry for each target.
type Candidate struct {
	Cell       scenarios.Cell
	Answers    *analysis.Answers // every measure
	Runs       int64             // that it played; 0 if it was solved
	Standings  []Standing
	Wanted     []float64             // the value aimed at, or a limit's first bound
	Off        []analysis.Difference // the measure less what is wanted
	Yardsticks []*analysis.Answers   // where what is wanted came from; nil for a number
	// Behind is how much further an estimate misses than the one that most clearly beats it. Tied marks
	// one that none clearly beats, and so may be the best.
	Tied   bool
	Behind analysis.Difference

	trials  []trial
	scores  []score
	changes int
}

// Standing is how a candidate stands to a limit. For a target that is no limit, it is empty.
type Standing struct {
	Missed bool
	Close  bool // its interval holds a bound, so that its estimate decided

	hopeless bool // it is missed by too much for more runs to be worth playing
}

func (s Standing) plainlyMissed() bool { return s.Missed && !s.Close }

// MeetsLimits reports whether the candidate is within every limit.
func (c *Candidate) MeetsLimits() bool {
	return !slices.ContainsFunc(c.Standings, func(s Standing) bool { return s.Missed })
}

// Close reports whether luck may have decided [Candidate.MeetsLimits].
func (c *Candidate) Close() bool {
	return slices.ContainsFunc(c.Standings, func(s Standing) bool { return s.Close }) &&
		!slices.ContainsFunc(c.Standings, Standing.plainlyMissed)
}

// Reached reports whether, in every ranking, all targets are within reach and the winner meets all limits.
func (t *Tuning) Reached() bool {
	return !slices.ContainsFunc(t.Rankings, func(r Ranking) bool {
		return len(r.OutOfReach) > 0 || !r.Candidates[0].MeetsLimits()
	})
}

// Search tries every combination of the varied keys, since effects are not always monotonic, and ranks
// them: first by the limits, and then by the other targets in their order. In a campaign it ranks estimates, and
// gives the scenario's runs only to those near the best.
func Search(ctx context.Context, s *scenarios.Scenario, request Request, o analysis.Options) (*Tuning, error) {
	t, cells, err := planTuning(s, request)
	if err != nil {
		return nil, err
	}
	o.NoCurves, t.top = true, cmp.Or(max(0, request.Top), 5)
	exact, fixed := t.Scenario.Kind().Exact, slices.Concat(t.Varied, t.Averaged)
	// Exact cells are solved all at once. Each ranking of a campaign plays its own, as far as it needs.
	lots := [][]scenarios.Cell{cells}
	if !exact {
		lots = group.By(cells, func(c scenarios.Cell) string { return t.place(c, fixed) })
	}
	for _, lot := range lots {
		trials, err := t.trials(s, lot)
		if err == nil && exact {
			err = analysis.WorkOut(ctx, cellsIn(trials), s.Seed, s.Runs, o)
		}
		if err != nil {
			return nil, err
		}
		for _, same := range group.By(trials, func(x trial) string { return t.place(x.cell.Cell, fixed) }) {
			r, err := t.rank(ctx, same, o)
			if err != nil {
				return nil, err
			}
			t.Rankings = append(t.Rankings, r)
		}
	}
	return t, nil
}

func (t *Tuning) rank(ctx context.Context, trials []trial, o analysis.Options) (Ranking, error) {
	var candidates []*Candidate
	for _, same := range group.By(trials, func(x trial) string { return t.place(x.cell.Cell, t.Averaged) }) {
		candidates = append(candidates, &Candidate{Cell: same[0].cell.Cell, trials: same})
	}
	var err error
	if t.Scenario.Kind().Exact {
		err = t.judge(candidates)
	} else {
		err = t.race(ctx, candidates, o)
	}
	if err != nil {
		return Ranking{}, err
	}
	r := Ranking{OutOfReach: t.outOfReach(candidates), Idle: t.idle(candidates), Tried: len(candidates)}
	slices.SortStableFunc(candidates, betterFirst)
	for i, c := range candidates {
		if c.Tied {
			r.Tied++
		}
		if i < t.top {
			r.Candidates = append(r.Candidates, *c)
		}
	}
	return r, nil
}

// judge works out how far each candidate misses, from what is known of its cells so far.
func (t *Tuning) judge(candidates []*Candidate) error {
	for _, c := range candidates {
		c.Answers = t.mean(c.trials, func(x trial) *analysis.Answers { return x.cell })
		c.Wanted, c.Off, c.Yardsticks, c.changes = nil, nil, nil, t.changes(c.Cell)
		for j := range t.Targets {
			if err := t.aim(c, j); err != nil {
				return err
			}
		}
		t.score(c)
	}
	return nil
}

// aim adds what a candidate should give for one target, and how far off it is.
func (t *Tuning) aim(c *Candidate, j int) error {
	target := t.Targets[j]
	if target.Ruleset == nil {
		off := analysis.Sum(analysis.Term{Cell: c.Answers, Measure: target.Measure, Weight: 1})
		c.Wanted, c.Yardsticks = append(c.Wanted, target.Value), append(c.Yardsticks, nil)
		c.Off = append(c.Off, centred(off, off.Change.Value-target.Value))
		return nil
	}
	y := t.mean(c.trials, func(x trial) *analysis.Answers { return x.yardsticks[j] })
	wanted := y.Amount(target.Measure).Best()
	if !wanted.Known {
		why := "nobody survives it"
		if t.Scenario.Kind().Measure(target.Measure).Unmodelled(c.trials[0].yardsticks[j]) {
			why = "that is not modelled"
		}
		return fmt.Errorf("%s has no %s to aim at, since %s", target.Ruleset.Name, target.Measure, why)
	}
	c.Wanted, c.Yardsticks = append(c.Wanted, wanted.Value), append(c.Yardsticks, y)
	c.Off = append(c.Off, analysis.Compare(c.Answers, y, target.Measure))
	return nil
}

// mean takes it over the averaged axes, of one cell from each trial.
func (t *Tuning) mean(trials []trial, of func(x trial) *analysis.Answers) *analysis.Answers {
	if len(trials) == 1 {
		c := *of(trials[0])
		return &c
	}
	r := &analysis.Results{Scenario: t.Scenario}
	for _, x := range trials {
		c := *of(x)
		c.Cell = x.cell.Cell // whose place on the axes gives the weight
		r.Cells = append(r.Cells, c)
	}
	return &r.Average(t.Averaged).Cells[0]
}

// changes counts the varied keys that a cell does not leave at their usual values.
func (t *Tuning) changes(c scenarios.Cell) (n int) {
	for _, key := range t.Varied {
		others := maps.Clone(c.Set)
		delete(others, key)
		if c.WithAll(others).Value(key).String() != c.Value(key).String() {
			n++
		}
	}
	return n
}
