package analysis

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"deathsdoor/scenarios"
	"deathsdoor/sim"
)

const (
	// maxCurveRows keeps many cells of very long falls from filling memory.
	maxCurveRows = 3_000_000
	// keptTransitions bounds the chains that wait between solving and sampling. Others are compiled again.
	keptTransitions = 500_000
)

// Options adjusts how results are worked out, never what they are. The zero value is the usual way.
type Options struct {
	Workers int // 0 for every core
	// Progress, if set, is told how many more sequences are done. Several workers call it at once.
	Progress func(sequences int)
	// NoCurves spares [Odds] the curves.
	NoCurves bool
	// MaxStates, if set, lowers the size at which a cell is too big for an exact answer.
	MaxStates int
}

func (o Options) workers() int { return cmp.Or(max(0, o.Workers), runtime.GOMAXPROCS(0)) }

// Odds returns the exact answers alone. It refuses a cell that is too big to solve.
func Odds(ctx context.Context, s *scenarios.Scenario, o Options) (*Results, error) {
	cells, err := Solve(ctx, s.Cells(), o)
	if err != nil {
		return nil, err
	}
	return &Results{Scenario: s, Cells: cells}, nil
}

// Solve is [Odds] for any cells.
func Solve(ctx context.Context, cells []scenarios.Cell, o Options) ([]Cell, error) {
	return solve(ctx, cells, o, func(_ int, _ *sim.Compiled, err error) error { return err })
}

// Run samples every cell of a scenario, and gives the exact value beside each estimate. A cell too
// big to solve is played dice by dice, and has no exact values.
func Run(ctx context.Context, s *scenarios.Scenario, o Options) (*Results, error) {
	if s.Runs < 1 || s.Seed < 0 {
		return nil, errors.New("a scenario needs at least one run, and a seed of 0 or more")
	}
	// Solving every cell first means that a bad one is refused before any long sampling.
	o.NoCurves = false
	jobs := make([]sim.Job, len(s.Cells()))
	var kept atomic.Int64
	cells, err := solve(ctx, s.Cells(), o, func(i int, c *sim.Compiled, err error) error {
		cell := s.Cells()[i]
		jobs[i] = sim.Job{Model: cell.Model(), Stream: sim.NewStream(uint64(s.Seed), cell.Identity())}
		if err != nil {
			return playable(err)
		}
		if c.Solution.Transitions > sim.MaxTransitions {
			return sim.ErrTooLong
		}
		if kept.Add(int64(c.Size())) > keptTransitions {
			c = nil
		}
		jobs[i].Compiled = func(ctx context.Context) (*sim.Compiled, error) {
			if ready := c; ready != nil {
				c = nil
				return ready, nil
			}
			return jobs[i].Model.Compile(ctx, sim.CompileOptions{})
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for i := range jobs {
		jobs[i].Done = func(t *sim.Tally, err error) error {
			if err == nil {
				cells[i].estimate(t, s.Runs)
			}
			return Blame(cells[i].Cell, err)
		}
	}
	if o.Progress == nil {
		o.Progress = func(int) {}
	}
	if err := sim.Sample(ctx, jobs, s.Runs, o.workers(), o.Progress); err != nil {
		return nil, err
	}
	return &Results{Scenario: s, Sampled: true, Cells: cells}, nil
}

// playable forgives a compile's error if the cell is only too big.
func playable(err error) error {
	if _, big := errors.AsType[*sim.TooBigError](err); big {
		return nil
	}
	return err
}

// solve compiles the cells on a pool. Each compile, or its error, goes to then, which may stop it all.
func solve(ctx context.Context, cells []scenarios.Cell, o Options, then func(i int, c *sim.Compiled, err error) error) ([]Cell, error) {
	solved := make([]Cell, len(cells))
	failures := make([]error, len(cells))
	var next, curveRows atomic.Int64
	var failed atomic.Bool
	one := func(i int) error {
		list := definitions(cells[i].Cell)
		solved[i] = Cell{Cell: cells[i], Measures: blankMeasures(list)}
		c, err := cells[i].Model().Compile(ctx, sim.CompileOptions{MaxStates: o.MaxStates})
		if err == nil {
			for j, d := range list {
				solved[i].Measures[j].Exact = d.exact(c.Solution)
			}
		}
		if err == nil && !o.NoCurves {
			solved[i].Curves = exactCurves(c)
			if curveRows.Add(int64(len(curveViews)*len(solved[i].Curves[0].Rounds))) > maxCurveRows {
				return errors.New("the curves would pass the limit of 3 million rows: use fewer cells, or shorter falls")
			}
		}
		return Blame(cells[i], then(i, c, err))
	}
	var group errgroup.Group
	for range min(o.workers(), len(cells)) {
		group.Go(func() error {
			for !failed.Load() && ctx.Err() == nil {
				i := int(next.Add(1)) - 1
				if i >= len(cells) {
					break
				}
				if failures[i] = one(i); failures[i] != nil {
					failed.Store(true)
				}
			}
			return ctx.Err()
		})
	}
	// Cells are begun in order and all that are begun finish, so the same one is blamed every time.
	return solved, cmp.Or(group.Wait(), cmp.Or(failures...))
}

// Blame names the cell that an error arose in, and says what to reduce. It returns nil for nil.
func Blame(c scenarios.Cell, err error) error {
	_, big := errors.AsType[*sim.TooBigError](err)
	switch {
	case err == nil, errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return err
	case big && c.Ruleset.Scripted():
		return fmt.Errorf("the cell %s is %w. Make fewer separate rolls in one moment, or give the counters a min and a max; `simulate run` can still estimate it", c, err)
	case big:
		return fmt.Errorf("the cell %s is %w. Reduce falls, fight.rounds_left, the limits of the tally or the character's resources; `simulate run` can still estimate it", c, err)
	case errors.Is(err, sim.ErrTooLong):
		return fmt.Errorf("in the cell %s, %w. Make recovery or an end to dying likelier, or reduce rest.interrupted", c, err)
	default:
		return fmt.Errorf("in the cell %s: %w", c, err)
	}
}
