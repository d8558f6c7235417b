package tune

import (
	"cmp"
	"context"
	"slices"

	"deathsdoor/analysis"
)

const (
	// raceBudget is how many cells' worth of campaigns a ranking may play, besides its yardsticks.
	raceBudget = 2.5
	// A first look at every candidate takes this part of the scenario's runs, but no fewer than leastRuns.
	firstPart = 32
	leastRuns = 30
	// A candidate is dropped when it is behind by this many times the reach of the 95% interval. That is
	// about 3.3 standard errors, since candidates are judged again and again.
	plainlyBehind = 1.7
	// Each is held to this many of the leaders, since pairing tells it best from one with rules like its own.
	rivals = 6
)

// race plays every candidate a little, and then those that may yet be the best more and more, until
// they have played the scenario's runs or the budget is spent.
func (t *Tuning) race(ctx context.Context, candidates []*Candidate, o analysis.Options) error {
	full := t.Scenario.Runs
	left := int64(raceBudget * float64(full))
	runners := slices.Clone(candidates)
	played, next := int64(0), min(full, max(leastRuns, full/max(firstPart, int64(len(runners)))))
	for next > played {
		var trials []trial
		for _, c := range runners {
			trials = append(trials, c.trials...)
		}
		if err := analysis.WorkOut(ctx, cellsIn(trials), t.Scenario.Seed, next, o); err != nil {
			return err
		}
		if err := t.judge(runners); err != nil {
			return err
		}
		left -= (next - played) * int64(len(runners))
		played = next

		slices.SortStableFunc(runners, nearerFirst)
		runners[0].Behind = analysis.Difference{}
		for i, c := range runners[1:] {
			var gaps []analysis.Difference
			for _, rival := range runners[:min(i+1, rivals)] {
				gaps = append(gaps, t.behind(c, rival))
			}
			c.Behind = slices.MaxFunc(gaps, func(a, b analysis.Difference) int {
				return cmp.Compare(inReaches(a), inReaches(b))
			})
			c.dropped = inReaches(c.Behind) > plainlyBehind
		}
		runners = slices.DeleteFunc(runners, func(c *Candidate) bool { return c.dropped })
		next = nextStage(played, full, left, int64(len(runners)))
	}
	return nil
}

// inReaches returns a difference as a multiple of how far its interval reaches, or 0 if it has none.
func inReaches(d analysis.Difference) float64 {
	if !d.High.Known {
		return 0
	}
	return d.Change.Value / (d.High.Value - d.Change.Value)
}

// nextStage returns how many runs the runners should have played when they are next judged.
func nextStage(played, full, left, runners int64) int64 {
	next := min(full, played+left/runners)
	if runners == 1 {
		return next
	}
	// While it still allows a fair step, enough is kept back for a winner to play all its runs.
	sparing := played + (left-(full-played))/(runners-1)
	if sparing > played+played/4 {
		next = min(next, sparing)
	}
	return min(next, 3*played)
}

// behind returns how much further a candidate misses than a better one, with a paired interval.
//
// That one may truly lie on the other side of the target from its estimate. So the two misses are
// subtracted, and also added, and the answer is whichever leaves more doubt.
func (t *Tuning) behind(c, better *Candidate) analysis.Difference {
	weigh := func(sign float64) analysis.Difference {
		d := analysis.Sum(append(t.missTerms(c, 1), t.missTerms(better, sign)...)...)
		return centred(d, c.miss+float64(sign*better.miss))
	}
	subtracted, added := weigh(-1), weigh(1)
	if added.Low.Value < subtracted.Low.Value {
		return added
	}
	return subtracted
}

// missTerms says how a candidate's miss moves with each estimate that it rests on, times a sign.
func (t *Tuning) missTerms(c *Candidate, sign float64) []analysis.Term {
	var terms []analysis.Term
	for j, target := range t.Targets {
		slope := sign * t.scale(c, j)
		if c.miss > 0 {
			slope *= c.Off[j].Change.Value * t.scale(c, j) / c.miss
		}
		terms = append(terms, analysis.Term{Cell: c.Answers, Measure: target.Measure, Weight: slope})
		if y := c.Yardsticks[j]; y != nil {
			terms = append(terms, analysis.Term{Cell: y, Measure: target.Measure, Weight: -slope})
		}
	}
	return terms
}
