package tune

import (
	"fmt"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/group"
)

// Reach is the range of a measure over all combinations. It is unknown where nobody survives.
type Reach struct {
	Target      int            // its place among the targets
	Least, Most analysis.Value // exact or estimated
}

// IdleKey is a varied key that moves no target.
type IdleKey struct {
	Key string
	Why string // "" if not known
}

func (t *Tuning) outOfReach(candidates []*Candidate) []Reach {
	var list []Reach
	for j, target := range t.Targets {
		if target.Limit != NoLimit && slices.ContainsFunc(candidates, func(c *Candidate) bool {
			return !c.Standings[j].plainlyMissed()
		}) {
			continue
		}
		reach := Reach{Target: j}
		var under, over bool
		for _, c := range candidates {
			v, off := c.Answers.Amount(target.Measure), c.Off[j]
			if !off.Change.Known {
				continue
			}
			under = under || off.Change.Value < 0 || !off.Clear()
			over = over || off.Change.Value > 0 || !off.Clear()
			if !reach.Least.Best().Known || v.Best().Value < reach.Least.Best().Value {
				reach.Least = v
			}
			if !reach.Most.Best().Known || v.Best().Value > reach.Most.Best().Value {
				reach.Most = v
			}
		}
		if target.Limit != NoLimit || !under || !over {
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
		rows := group.By(candidates, func(c *Candidate) string {
			return fmt.Sprint(t.place(c.Cell, others), "\n", c.Runs)
		})
		// A few campaigns may miss a rare effect, so two values of the key must have played them all.
		compared := slices.ContainsFunc(rows, func(row []*Candidate) bool {
			return len(row) > 1 && (row[0].Runs == 0 || row[0].Runs == t.Scenario.Runs)
		})
		moves := slices.ContainsFunc(rows, func(row []*Candidate) bool {
			return slices.ContainsFunc(row, func(c *Candidate) bool { return !t.same(c, row[0]) })
		})
		if why := candidates[0].Cell.Idle(key); !moves && (compared || why != "") {
			list = append(list, IdleKey{key, why})
		}
	}
	return list
}

// same reports whether no target tells two candidates apart.
func (t *Tuning) same(a, b *Candidate) bool {
	return !slices.ContainsFunc(t.Targets, func(target Target) bool {
		x, y := a.Answers.Amount(target.Measure), b.Answers.Amount(target.Measure)
		if x.N > 0 { // an estimate may agree by luck
			return !analysis.PlayedAlike(a.Answers, b.Answers)
		}
		return !analysis.Alike(x.Exact, y.Exact)
	})
}
