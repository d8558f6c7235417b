// Package tune finds the values of some keys that come nearest to a designer's targets.
package tune

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/group"
	"deathsdoor/play/measure"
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
}

// Ranking is the search for one ruleset, at one value of each axis that is neither varied nor averaged.
type Ranking struct {
	Candidates []Candidate // best first
	// OutOfReach lists the targets that lie outside all that the combinations give, beyond doubt.
	OutOfReach []Reach
	Idle       []IdleKey
	Tied       int // how many others cannot be told from the best, kept or not
}

// Candidate is one combination of the varied keys. Its slices have an entry for each target.
type Candidate struct {
	Cell       scenarios.Cell
	Answers    *analysis.Answers // every measure
	Exact      []analysis.Number
	Wanted     []float64
	Off        []analysis.Difference // the measure less what is wanted
	Yardsticks []*analysis.Answers   // where what is wanted came from; nil for a number
	// Behind is how much further an estimate misses than the one that most clearly beats it. Tied marks
	// one that none clearly beats, and so may be the best.
	Tied   bool
	Behind analysis.Difference

	trials  []trial
	miss    float64
	changes int
	dropped bool
}

// Reach is the range of a measure over all combinations. It is unknown where nobody survives.
type Reach struct {
	Measure     string
	Wanted      float64
	Low, High   analysis.Number // exact
	Least, Most analysis.Value  // exact or estimated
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

// Search tries every combination of the varied keys, since effects are not always monotonic, and ranks
// them by the sum of their squared misses. In a campaign it ranks estimates, and gives the scenario's
// runs only to those near the best.
func Search(ctx context.Context, s *scenarios.Scenario, request Request, o analysis.Options) (*Tuning, error) {
	t, cells, err := planTuning(s, request)
	if err != nil {
		return nil, err
	}
	o.NoCurves = true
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
			r.Candidates = r.Candidates[:min(len(r.Candidates), cmp.Or(max(0, request.Top), 5))]
			t.Rankings = append(t.Rankings, r)
		}
	}
	return t, nil
}

// trial is a cell to work out, with the one that each target compares it with, or nil for a number.
type trial struct {
	cell       *analysis.Answers
	yardsticks []*analysis.Answers
}

func (t *Tuning) trials(unvaried *scenarios.Scenario, cells []scenarios.Cell) ([]trial, error) {
	trials := make([]trial, len(cells))
	shared := map[string]*analysis.Answers{}
	for i, c := range cells {
		trials[i] = trial{&analysis.Answers{Cell: c}, make([]*analysis.Answers, len(t.Targets))}
		for j, target := range t.Targets {
			if target.Ruleset == nil {
				continue
			}
			y, err := target.yardstick(unvaried, c)
			if err != nil {
				return nil, err
			}
			identity := y.Ruleset.Name + "\n" + y.Identity()
			shared[identity] = cmp.Or(shared[identity], &analysis.Answers{Cell: y})
			trials[i].yardsticks[j] = shared[identity]
		}
	}
	return trials, nil
}

// cellsIn returns all that some trials need worked out, each once.
func cellsIn(trials []trial) []*analysis.Answers {
	var cells []*analysis.Answers
	seen := map[*analysis.Answers]bool{nil: true}
	for _, x := range trials {
		for _, c := range append([]*analysis.Answers{x.cell}, x.yardsticks...) {
			if !seen[c] {
				seen[c], cells = true, append(cells, c)
			}
		}
	}
	return cells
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
	r := Ranking{OutOfReach: t.outOfReach(candidates), Idle: t.idle(candidates)}
	slices.SortStableFunc(candidates, nearerFirst)
	for i, c := range candidates {
		c.Tied = i > 0 && c.Behind.Change.Known && !c.Behind.Clear()
		if c.Tied {
			r.Tied++
		}
		r.Candidates = append(r.Candidates, *c)
	}
	return r, nil
}

// nearerFirst puts first, of combinations that miss alike, the one that changes least. One that lost a
// race comes after those that did not, even if its own few runs were lucky.
func nearerFirst(a, b *Candidate) int {
	switch {
	case a.dropped && !b.dropped:
		return 1
	case b.dropped && !a.dropped:
		return -1
	}
	return cmp.Or(cmp.Compare(math.Round(a.miss/analysis.Rounding), math.Round(b.miss/analysis.Rounding)), a.changes-b.changes)
}

// judge works out how far each candidate misses, from what is known of its cells so far.
func (t *Tuning) judge(candidates []*Candidate) error {
	for _, c := range candidates {
		c.Answers = t.mean(c.trials, func(x trial) *analysis.Answers { return x.cell })
		c.Exact, c.Wanted, c.Off, c.Yardsticks = nil, nil, nil, nil
		var squares float64
		for j, target := range t.Targets {
			if err := t.aim(c, j); err != nil {
				return err
			}
			c.Exact = append(c.Exact, c.Answers.Exact(target.Measure))
			miss := math.Inf(1)
			if off := c.Off[j].Change; off.Known {
				miss = off.Value * t.scale(c, j)
			}
			squares += float64(miss * miss)
		}
		c.miss, c.changes = math.Sqrt(squares), t.changes(c.Cell)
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

// centred moves a difference, with its interval, to another value.
func centred(d analysis.Difference, change float64) analysis.Difference {
	d.Low.Value += change - d.Change.Value
	d.High.Value += change - d.Change.Value
	d.Change.Value = change
	return d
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

// scale makes misses comparable: a share's counts as it is, and a mean's as a part of its target.
func (t *Tuning) scale(c *Candidate, target int) float64 {
	if analysis.UnitOf(t.Targets[target].Measure) == measure.Share || c.Wanted[target] == 0 {
		return 1
	}
	return 1 / c.Wanted[target]
}

// changes counts the varied keys that a cell does not leave at their usual values.
func (t *Tuning) changes(c scenarios.Cell) (n int) {
	for _, key := range t.Varied {
		usual := c.With(key, c.Value(key))
		delete(usual.Set, key)
		if usual.Value(key).String() != c.Value(key).String() {
			n++
		}
	}
	return n
}

func (t *Tuning) outOfReach(candidates []*Candidate) []Reach {
	var list []Reach
	for j, target := range t.Targets {
		reach := Reach{Measure: target.Measure, Wanted: candidates[0].Wanted[j]}
		var under, over bool
		for _, c := range candidates {
			v, off := c.Answers.Amount(target.Measure), c.Off[j]
			if !off.Change.Known {
				continue
			}
			under = under || off.Change.Value < 0 || !off.Clear()
			over = over || off.Change.Value > 0 || !off.Clear()
			if !reach.Least.Best().Known || v.Best().Value < reach.Least.Best().Value {
				reach.Least, reach.Low = v, v.Exact
			}
			if !reach.Most.Best().Known || v.Best().Value > reach.Most.Best().Value {
				reach.Most, reach.High = v, v.Exact
			}
		}
		if !under || !over {
			list = append(list, reach)
		}
	}
	return list
}

func (t *Tuning) idle(candidates []*Candidate) []IdleKey {
	var list []IdleKey
	for _, key := range t.Varied {
		if _, varied := candidates[0].Cell.At(key); !varied {
			continue
		}
		others := append([]string{key}, t.Averaged...)
		rows := group.By(candidates, func(c *Candidate) string { return t.place(c.Cell, others) })
		moves := slices.ContainsFunc(rows, func(row []*Candidate) bool {
			return slices.ContainsFunc(row, func(c *Candidate) bool { return !t.same(c, row[0]) })
		})
		if !moves {
			list = append(list, IdleKey{key, candidates[0].Cell.Idle(key)})
		}
	}
	return list
}

func (t *Tuning) same(a, b *Candidate) bool {
	if t.Scenario.Kind().Exact {
		return slices.EqualFunc(a.Exact, b.Exact, analysis.Alike)
	}
	return analysis.PlayedAlike(a.Answers, b.Answers)
}
