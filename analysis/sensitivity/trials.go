package sensitivity

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/pool"
	"deathsdoor/play"
	"deathsdoor/scenarios"
	"deathsdoor/sim"
	"deathsdoor/sim/chain"
)

const (
	// The variants of one cell share so many times the scenario's runs: some for a first look at them
	// all, and the rest for those that may matter most.
	firstLookCells, laterCells = 6, 8
	// Each later stage plays this many times the runs of the one before.
	growth = 3
	// A change whose interval reaches less than this part of its size needs no more runs.
	sharpEnough = 0.1
)

// trial is a variant of a cell, and how it differs from the cell.
type trial struct {
	about   string // for an error, as in "with falls moved to 2"
	answers *analysis.Answers
	// base is the cell itself, over the same campaigns. It is nil if the variant has no answer.
	base   *analysis.Answers
	change analysis.Difference
}

func newTrial(about string, c play.Cell) *trial {
	return &trial{about: about, answers: &analysis.Answers{Cell: scenarios.Cell{Cell: c}}}
}

// comparison sets variants of one cell beside it, on one measure.
type comparison struct {
	cell       scenarios.Cell
	measure    string
	seed, runs int64
	options    analysis.Options
}

// workOut fills in the trials, and returns the cell's own answers. The intervals of the changes are widened, so
// that of many trials none stands out by luck.
func (c comparison) workOut(ctx context.Context, trials []*trial) (*analysis.Answers, error) {
	c.options.NoCurves = true
	var base analysis.Answers
	base.Cell = c.cell
	stages, playing := c.stages(len(trials)), trials
	left := laterCells * c.runs
	for i, runs := range stages {
		if i > 0 {
			more := runs - stages[i-1]
			playing = mostPromising(playing, int(left/int64(len(stages)-i)/more), len(trials))
			left -= more * int64(len(playing))
		}
		if err := analysis.WorkOut(ctx, []*analysis.Answers{&base}, c.seed, runs, c.options); err != nil {
			return nil, err
		}
		if err := c.play(ctx, playing, base, runs); err != nil {
			return nil, err
		}
	}
	for _, x := range trials {
		x.change = x.change.Among(len(trials))
	}
	return &base, nil
}

// stages returns the runs that a trial has played after each stage. The last is the scenario's.
func (c comparison) stages(trials int) []int64 {
	if c.cell.Kind.Exact || trials <= firstLookCells+laterCells {
		return []int64{c.runs}
	}
	var stages []int64
	first := max(analysis.FirstLook, firstLookCells*c.runs/int64(trials))
	for runs := first; runs < c.runs; runs *= growth {
		stages = append(stages, runs)
	}
	return append(stages, c.runs)
}

// mostPromising returns at most so many of the trials, for more runs. A third are those with the largest changes,
// whose order matters most. The rest are those nearest to standing out from the luck of all the trials.
func mostPromising(trials []*trial, most, among int) []*trial {
	reach := func(x *trial) float64 { return x.change.High.Value - x.change.Change.Value }
	size := func(x *trial) float64 { return math.Abs(x.change.Change.Value) }
	trials = slices.DeleteFunc(slices.Clone(trials), func(x *trial) bool {
		return !x.change.HasInterval() || reach(x) <= sharpEnough*size(x)
	})
	if len(trials) <= most {
		return trials
	}
	promise := func(x *trial) float64 {
		if x.change.Among(among).Clear() {
			return 0.5 // as an unclear one that is a standard error from 0
		}
		return size(x) / reach(x)
	}
	slices.SortStableFunc(trials, func(a, b *trial) int { return cmp.Compare(size(b), size(a)) })
	slices.SortStableFunc(trials[most/3:], func(a, b *trial) int { return cmp.Compare(promise(b), promise(a)) })
	return trials[:most]
}

// play brings some trials up to a number of runs, each on one worker, and compares them with the base as it stands.
func (c comparison) play(ctx context.Context, trials []*trial, base analysis.Answers, runs int64) error {
	alone := c.options
	alone.Workers = 1
	return pool.Each(ctx, c.options.Workers, len(trials), func(ctx context.Context, _, i int) error {
		x := trials[i]
		err := analysis.WorkOut(ctx, []*analysis.Answers{x.answers}, c.seed, runs, alone)
		if unanswerable(err) {
			x.base, x.change = nil, analysis.Difference{}
			return nil
		} else if err != nil {
			return fmt.Errorf("%s, %w", x.about, err)
		}
		x.base, x.change = &base, analysis.Compare(x.answers, &base, c.measure)
		return nil
	})
}

// unanswerable reports whether a variant has rules with no answer, which is no mistake of the user's.
func unanswerable(err error) bool {
	_, tooBig := errors.AsType[*chain.TooBigError](err)
	_, endless := errors.AsType[sim.EndlessError](err)
	return tooBig || endless
}

// MostRuns returns about how many campaigns [Rank] plays at most, for a progress bar.
func MostRuns(s *scenarios.Scenario) int64 {
	cells := s.Cells()
	var trials int
	for _, e := range effects(cells[0]) {
		trials += len(e.Moves)
	}
	first := comparison{cell: cells[0], runs: s.Runs}.stages(trials)[0]
	each := min(int64(trials)*s.Runs, int64(trials)*first+laterCells*s.Runs)
	return int64(len(cells)) * (s.Runs + each)
}
