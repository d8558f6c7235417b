package tune

import (
	"context"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/group"
)

const (
	// A first look at every candidate takes this part of the scenario's runs, and each later stage so many times more.
	firstPart, growth = 32, 3
	// A candidate is dropped when it is behind by this many times the reach of the 95% interval. That is
	// about 3.3 standard errors, since candidates are judged again and again.
	plainlyBehind = 1.7
	// Each candidate is compared with the best six. Similar rules share more luck, so their difference is
	// measured more exactly.
	rivals = 6
)

// race plays every candidate a little, and then those that may yet be the best more and more, until they have
// played the scenario's runs. No stage costs much more than the first, or than one cell.
func (t *Tuning) race(ctx context.Context, candidates []*Candidate, o analysis.Options) error {
	runners := slices.Clone(candidates)
	budget := max(t.Scenario.Runs, t.nextStage(0)*int64(len(runners)))
	for played := int64(0); played < t.Scenario.Runs; played = t.nextStage(played) {
		affordable := max(2, int(budget/(t.nextStage(played)-played)))
		runners = runners[:min(len(runners), affordable)]
		if err := t.playOn(ctx, runners, o); err != nil {
			return err
		}
		slices.SortStableFunc(runners, betterFirst)
		for i, c := range runners {
			c.Behind = behindAny(c, runners[:min(i, rivals)])
		}
		runners = slices.DeleteFunc(runners, func(c *Candidate) bool { return inReaches(c.Behind) > plainlyBehind })
	}
	if err := t.settle(ctx, candidates, o); err != nil {
		return err
	}
	for i, c := range candidates {
		if now := behindAny(c, candidates[:min(i, rivals)]); i == 0 || byClearness(now, c.Behind) > 0 {
			c.Behind = now
		}
		c.Tied = i > 0 && !c.Behind.Clear() && !slices.ContainsFunc(c.Standings, Standing.plainlyMissed)
	}
	return nil
}

// settle sorts the candidates, and plays on those that the answer still rests on: the winner, any that is listed
// and close to a limit and, while the winner misses a limit, any that may yet meet them all.
func (t *Tuning) settle(ctx context.Context, candidates []*Candidate, o analysis.Options) error {
	for {
		slices.SortStableFunc(candidates, betterFirst)
		var open []*Candidate
		for i, c := range candidates {
			mayMeet := !slices.ContainsFunc(c.Standings, func(s Standing) bool { return s.hopeless })
			matters := i == 0 || mayMeet && (i < t.top && c.Close() || !candidates[0].MeetsLimits())
			if matters && c.Runs < t.Scenario.Runs {
				open = append(open, c)
			}
		}
		if open == nil {
			return nil
		}
		for _, level := range group.By(open, func(c *Candidate) int64 { return c.Runs }) {
			if err := t.playOn(ctx, level, o); err != nil {
				return err
			}
		}
	}
}

// nextStage returns how many runs a candidate should have played when it is next judged.
func (t *Tuning) nextStage(played int64) int64 {
	full := t.Scenario.Runs
	next := max(analysis.FirstLook, full/firstPart, growth*played)
	if 3*next > 2*full { // a last stage that short would not be worth judging for
		return full
	}
	return next
}

// playOn plays the next stage of some candidates that have all played alike, and judges them.
func (t *Tuning) playOn(ctx context.Context, candidates []*Candidate, o analysis.Options) error {
	runs := t.nextStage(candidates[0].Runs)
	var trials []trial
	for _, c := range candidates {
		trials, c.Runs = append(trials, c.trials...), runs
	}
	if err := analysis.WorkOut(ctx, cellsIn(trials), t.Scenario.Seed, runs, o); err != nil {
		return err
	}
	return t.judge(candidates)
}

// behindAny returns the clearest lead that any of some better candidates has over one.
func behindAny(c *Candidate, better []*Candidate) (clearest analysis.Difference) {
	for _, rival := range better {
		if gap := behind(c, rival); byClearness(gap, clearest) > 0 {
			clearest = gap
		}
	}
	return clearest
}
