package analysis

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"deathsdoor/internal/pool"
	"deathsdoor/play/measure"
	"deathsdoor/scenarios"
	"deathsdoor/sim"
	"deathsdoor/sim/chain"
	"deathsdoor/sim/sample"
)

const (
	// maxCurveRows keeps many cells of very long falls from filling memory.
	maxCurveRows = 3_000_000
	// keptTransitions bounds the chains that wait between solving and sampling. Others are compiled again.
	keptTransitions = 500_000
)

// FirstLook is the fewest campaigns on which a search judges one of its candidates, unless the scenario has fewer.
const FirstLook = 200

// Options adjusts how results are worked out, never what they are. The zero value is the usual way.
type Options struct {
	Workers int // 0 for every core
	// Progress, if set, is told how many more runs are done. Several workers call it at once.
	Progress func(sequences int)
	// NoCurves spares [Odds] the curves.
	NoCurves bool
	// PairedCurves keeps what [CompareCurves] and [Results.Average] need of a campaign's curves.
	PairedCurves bool
	// MaxStates, if set, lowers the size at which a cell is too big for an exact answer.
	MaxStates int
}

func (o Options) progress(runs int) {
	if o.Progress != nil {
		o.Progress(runs)
	}
}

// Odds returns the exact answers alone. It refuses a cell that is too big to solve. For a campaign,
// it returns estimates.
func Odds(ctx context.Context, s *scenarios.Scenario, o Options) (*Results, error) {
	r := Blank(s)
	r.Sampled = !s.Kind().Exact
	cells := make([]*Answers, len(r.Cells))
	for i := range cells {
		cells[i] = &r.Cells[i]
	}
	if err := WorkOut(ctx, cells, s.Seed, s.Runs, o); err != nil {
		return nil, err
	}
	return r, nil
}

// WorkOut fills in the answers of some cells of one kind, whichever it is. A lone day is solved. A campaign is
// played so many times from the seed; with [Options.NoCurves], a cell that has played some already plays only the rest.
func WorkOut(ctx context.Context, cells []*Answers, seed, runs int64, o Options) error {
	if len(cells) > 0 && !cells[0].Kind.Exact {
		return playCampaigns(ctx, cells, seed, runs, o)
	}
	s := solver{Options: o}
	return pool.Each(ctx, o.Workers, len(cells), func(ctx context.Context, _, i int) error {
		_, err := s.solve(ctx, cells[i])
		return Blame(cells[i].Cell, err)
	})
}

// Solve returns the exact answers of any cells of the lone day.
func Solve(ctx context.Context, cells []scenarios.Cell, o Options) ([]Answers, error) {
	solved, blanks := make([]Answers, len(cells)), make([]*Answers, len(cells))
	for i, c := range cells {
		if !c.Kind.Exact {
			return nil, errors.New("a campaign has no exact answer")
		}
		solved[i].Cell, blanks[i] = c, &solved[i]
	}
	return solved, WorkOut(ctx, blanks, 0, 0, o)
}

// Run samples every cell of a scenario, and gives the exact value beside each estimate. A cell too
// big to solve is played dice by dice, and has no exact values; nor has a campaign.
func Run(ctx context.Context, s *scenarios.Scenario, o Options) (*Results, error) {
	if s.Runs < 1 || s.Seed < 0 {
		return nil, errNoRuns
	}
	o.NoCurves = false
	if !s.Kind().Exact {
		return Odds(ctx, s, o)
	}
	// Solving every cell first means that a bad one is refused before any long sampling.
	solver := solver{Options: o}
	r := Blank(s)
	jobs := make([]sim.Job, len(r.Cells))
	err := pool.Each(ctx, o.Workers, len(jobs), func(ctx context.Context, _, i int) (err error) {
		jobs[i], err = solver.prepare(ctx, s, &r.Cells[i])
		return Blame(r.Cells[i].Cell, err)
	})
	if err != nil {
		return nil, err
	}
	if err := sim.Sample(ctx, jobs, s.Runs, pool.Size(o.Workers), o.progress); err != nil {
		return nil, err
	}
	r.Sampled = true
	return r, nil
}

// solver keeps count of what several cells, solved at once, hold in memory.
type solver struct {
	Options
	curveRows, transitions atomic.Int64
}

var (
	errNoRuns     = errors.New("a scenario needs at least one run, and a seed of 0 or more")
	errLongCurves = errors.New("the curves would pass the limit of 3 million rows: use fewer cells, or shorter falls")
)

// solve fills in a cell's exact values, and returns its chain.
func (s *solver) solve(ctx context.Context, c *Answers) (*sim.Compiled, error) {
	list := measure.OfDay.For(c)
	c.Measures = blankMeasures(list)
	compiled, err := c.Model().Compile(ctx, sim.CompileOptions{MaxStates: s.MaxStates})
	if err != nil {
		return nil, err
	}
	for i, m := range list {
		if !m.Unmodelled(c) {
			c.Measures[i].Exact = exact(measure.InDay(m), compiled.Solution)
		}
	}
	if s.NoCurves {
		return compiled, nil
	}
	c.Curves = exactCurves(compiled)
	if s.curveRows.Add(int64(len(c.Curves)*len(c.Curves[0].Rounds))) > maxCurveRows {
		return nil, errLongCurves
	}
	return compiled, nil
}

// prepare solves a cell if it can, and returns the job that will fill in its estimates.
func (s *solver) prepare(ctx context.Context, scenario *scenarios.Scenario, c *Answers) (sim.Job, error) {
	job := sim.Job{Model: c.Model(), Stream: sim.NewStream(uint64(scenario.Seed), c.Identity())}
	job.Done = func(t *sample.Tally, err error) error {
		if err == nil {
			c.estimate(t, scenario.Runs)
		}
		return Blame(c.Cell, err)
	}
	compiled, err := s.solve(ctx, c)
	switch {
	case tooBig(err):
		return job, nil
	case err != nil:
		return job, err
	case compiled.Solution.Transitions > sim.MaxTransitions:
		return job, sim.ErrTooLong
	case s.transitions.Add(int64(compiled.Size())) > keptTransitions:
		job.Compiled = func(ctx context.Context) (*sim.Compiled, error) {
			return job.Model.Compile(ctx, sim.CompileOptions{})
		}
	default:
		job.Compiled = func(context.Context) (*sim.Compiled, error) { return compiled, nil }
	}
	return job, nil
}

func tooBig(err error) bool {
	_, big := errors.AsType[*chain.TooBigError](err)
	return big
}

// Blame names the cell that an error arose in, and says what to reduce. It returns nil for nil.
func Blame(c scenarios.Cell, err error) error {
	const tooBigToSolve = "the cell %s is %w. %s; `simulate run` can still estimate it"
	switch {
	case err == nil, errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return err
	case errors.Is(err, errLongCurves):
		return err
	case tooBig(err) && c.Ruleset.Scripted():
		return fmt.Errorf(tooBigToSolve, c, err,
			"Make fewer separate rolls in one moment, or give the counters a min and a max")
	case tooBig(err):
		return fmt.Errorf(tooBigToSolve, c, err,
			"Reduce falls, fight.rounds_left, the limits of the tally or the character's resources")
	case errors.Is(err, sim.ErrTooLong):
		return fmt.Errorf("in the cell %s, %w. Make recovery or an end to dying likelier, or reduce rest.interrupted",
			c, err)
	default:
		return fmt.Errorf("in the cell %s: %w", c, err)
	}
}
