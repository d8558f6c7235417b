package diff

import (
	"cmp"
	"context"
	"math"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/group"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// mostOthers is how many measures a review gives besides the headline ones.
const mostOthers = 4

// measure works out both sides, and returns the headline measures that moved, and any that moved more.
func (r *reviewer) measure(ctx context.Context, p pair, twins []twin) ([]Change, error) {
	// With one seed and one number of runs, both sides meet the same luck.
	paired := *p.old
	paired.Seed, paired.Runs = p.now.Seed, p.now.Runs
	o := analysis.Options{NoCurves: true, Workers: r.Workers}
	before, err := analysis.Odds(ctx, &paired, o)
	if err != nil {
		return nil, err
	}
	after, err := analysis.Odds(ctx, p.now, o)
	if err != nil {
		return nil, err
	}
	var moved, others []Change
	var allCame, allWent int
	headline := p.now.Kind().Headline.Names()
	for _, t := range twins {
		cells, came, went := pairCells(t, before, after)
		allCame, allWent = allCame+came, allWent+went
		anyMoved := came+went > 0
		for _, c := range cells {
			for _, change := range c.moves(p, t) {
				anyMoved = true
				if slices.Contains(headline, change.Measure) {
					moved = append(moved, change)
				} else {
					others = append(others, change)
				}
			}
		}
		r.exercise(p, t, anyMoved)
	}
	r.tellOfCells(p, allCame, allWent)
	r.note(p.now.Kind().Caveat)
	slices.SortStableFunc(moved, func(a, b Change) int {
		return cmp.Or(cmp.Compare(clarity(b), clarity(a)),
			slices.Index(headline, a.Measure)-slices.Index(headline, b.Measure), cmp.Compare(size(b), size(a)))
	})
	sure := slices.DeleteFunc(slices.Clone(moved), func(c Change) bool { return clarity(c) == 0 })
	return slices.Concat(sure, movedMost(others, sure), moved[len(sure):]), nil
}

// movedMost returns the changes of the few measures that moved much further, for their size, than any headline
// one. They are picked from many, so a campaign's must be clear by a wider interval.
func movedMost(others, headlines []Change) []Change {
	tried, bar := len(others), 0.0
	for _, c := range headlines {
		bar = max(bar, 1.5*relative(c))
	}
	others = slices.DeleteFunc(others, func(c Change) bool { return !c.Difference.Among(tried).Clear() })
	slices.SortStableFunc(others, func(a, b Change) int { return cmp.Compare(relative(b), relative(a)) })
	measures := group.By(others, func(c Change) string { return c.Measure })
	measures = slices.DeleteFunc(measures, func(cells []Change) bool { return relative(cells[0]) <= bar })
	return slices.Concat(measures[:min(len(measures), mostOthers)]...)
}

// relative returns the logarithm of how many times a value grew or shrank; for a share, its odds. What hardly ever
// happens counts for less, or it would always lead.
func relative(c Change) float64 {
	const rare = 0.01
	scale := func(v analysis.Value) float64 {
		x := v.Best().Value
		if analysis.UnitOf(c.Measure) == measure.Share {
			return math.Log((x + rare) / (1 - x + rare))
		}
		return math.Log(x + rare)
	}
	return math.Round(1e9 * math.Abs(scale(c.New)-scale(c.Old))) // rounded, so that equal changes keep their order
}

// clarity ranks what is sure to have moved above what may be luck.
func clarity(c Change) int {
	if c.Difference.Clear() || !c.Difference.Change.Known {
		return 1
	}
	return 0
}

// size is how far a value moved, rounded so that rounding error does not order equal changes.
func size(c Change) float64 { return math.Round(math.Abs(c.Difference.Change.Value) / 1e-10) }

// gravity puts scenarios of both kinds in one order, by the first of their moves: a share by its
// change, and a mean by the part of it that changed.
func gravity(c Change) float64 {
	change := math.Abs(c.Difference.Change.Value) * float64(clarity(c))
	if analysis.UnitOf(c.Measure) == measure.Share {
		return change
	}
	return change / max(c.Old.Best().Value, c.New.Best().Value, analysis.Rounding)
}

// cellPair is one cell before and after.
type cellPair struct{ old, now *analysis.Answers }

// pairCells matches a ruleset's cells by the keys that vary on either side, and counts those left over.
func pairCells(t twin, before, after *analysis.Results) (pairs []cellPair, came, went int) {
	axes := slices.Concat(varying(before.Scenario, t.old), varying(after.Scenario, t.now))
	place := func(c *analysis.Answers) (text string) {
		for _, axis := range axes {
			text += c.Value(axis).String() + "\n"
		}
		return text
	}
	old := map[string]*analysis.Answers{}
	for i := range before.Cells {
		if c := &before.Cells[i]; c.Ruleset == t.old {
			old[place(c)] = c
		}
	}
	for i := range after.Cells {
		c := &after.Cells[i]
		switch {
		case c.Ruleset != t.now:
		case old[place(c)] == nil:
			came++
		default:
			pairs = append(pairs, cellPair{old[place(c)], c})
		}
	}
	return pairs, came, len(old) - len(pairs)
}

// varying returns the keys that have several values for a ruleset.
func varying(s *scenarios.Scenario, r *rules.Ruleset) (names []string) {
	for _, k := range s.Varying() {
		if len(valuesOf(s, r, k.Name)) > 1 {
			names = append(names, k.Name)
		}
	}
	return names
}

// moves returns every measure of the cell that is not just as it was.
func (c cellPair) moves(p pair, t twin) (moved []Change) {
	measures := slices.Clone(c.now.Measures)
	for _, m := range c.old.Measures {
		if _, kept := c.now.Measure(m.Name); !kept { // as a wound that is gone from its table
			measures = append(measures, analysis.Measure{Name: m.Name, Value: c.now.Amount(m.Name)})
		}
	}
	for _, m := range measures {
		old := c.old.Amount(m.Name)
		d := analysis.Compare(c.now, c.old, m.Name)
		if old.Best().Known != m.Best().Known || math.Abs(d.Change.Value) > analysis.Rounding {
			moved = append(moved, Change{
				Topic: Measure, Scenario: p.name, Ruleset: t.now.Name, Cell: c.now.String(), Measure: m.Name,
				Old: old, New: m.Value, Difference: d,
			})
		}
	}
	return moved
}

func (r *reviewer) tellOfCells(p pair, came, went int) {
	if came > 0 {
		r.tell(Added, p, "Its axes gained "+phrase.Count(came, "cell")+", with nothing to be compared with")
	}
	if went > 0 {
		r.tell(Removed, p, "Its axes lost "+phrase.Count(went, "cell"))
	}
}
