package gate

import (
	"cmp"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/problem"
)

// terms returns a subject's value as a sum: its cell's measure, less that of any opposite.
func (s subject) terms(r *analysis.Results, measure string, sign float64) []analysis.Term {
	terms := []analysis.Term{{Cell: &r.Cells[s.cell], Measure: measure, Weight: sign}}
	if s.opposite >= 0 {
		terms = append(terms, analysis.Term{Cell: &r.Cells[s.opposite], Measure: measure, Weight: -sign})
	}
	return terms
}

func (s subject) value(r *analysis.Results, measure string) analysis.Value {
	if s.opposite < 0 {
		return r.Cells[s.cell].Amount(measure)
	}
	d := analysis.Compare(&r.Cells[s.cell], &r.Cells[s.opposite], measure)
	if d.N == 0 {
		return analysis.Value{Exact: d.Change}
	}
	return analysis.Value{Estimate: d.Change, Low: d.Low, High: d.High, N: d.N}
}

// hold judges the claims of the expectations. A claim is broken if its interval is wholly out of
// bounds, and undecided if that straddles one.
func (v *Verdict) hold(claims []claim, r *analysis.Results, l luck) {
	// A trend passes over a null, and goes on from the last step before it that has a value.
	type step struct {
		trend string
		subject
	}
	bridged := map[step]claim{}
	for _, c := range claims {
		if c.earlier != nil {
			trend := c.Place.String() + c.trend
			if back, ok := bridged[step{trend, *c.earlier}]; ok {
				c.earlier, c.limit = back.earlier, back.limit
			}
			if !c.value(r, c.Measure).Best().Known {
				bridged[step{trend, c.subject}] = c
				continue
			}
		}
		v.holdOne(c, r, l)
	}
	v.Undecided = slices.DeleteFunc(v.Undecided, func(f Finding) bool { // one broken cell decides it
		return slices.ContainsFunc(v.Findings, func(broken Finding) bool { return broken.Place == f.Place })
	})
	worstFirst := func(a, b Finding) int { return cmp.Compare(b.size, a.size) }
	slices.SortStableFunc(v.Findings, worstFirst)
	slices.SortStableFunc(v.Undecided, worstFirst)
}

func (v *Verdict) holdOne(c claim, r *analysis.Results, l luck) {
	cell := &r.Cells[c.cell]
	f := Finding{
		Kind: Broken, Cell: cell.String(), Measure: c.Measure, Limit: c.limit,
		Place: c.Place.String(), Name: c.Name, Reason: c.Reason,
	}
	terms := c.terms(r, c.Measure, 1)
	switch {
	case c.earlier != nil:
		terms = append(terms, c.earlier.terms(r, c.Measure, -1)...)
		f = f.showing(c.earlier.value(r, c.Measure), c.value(r, c.Measure))
	case c.opposite >= 0:
		f = f.showing(r.Cells[c.opposite].Amount(c.Measure), cell.Amount(c.Measure))
	default:
		f = f.showing(analysis.Value{}, cell.Amount(c.Measure))
	}
	judged, slack := l.around(terms), 0.0
	if judged.low == judged.high {
		slack = float64(analysis.Rounding * max(1, f.New.Value))
	}
	f.size = max(c.min-judged.Value, judged.Value-c.max)
	switch {
	case !judged.Known && c.earlier != nil:
	case !judged.Known, judged.high < c.min-slack, judged.low > c.max+slack:
		v.Findings = append(v.Findings, f)
	case judged.low < c.min-slack, judged.high > c.max+slack:
		nearest := c.max
		if c.min-judged.Value > judged.Value-c.max {
			nearest = c.min
		}
		f.Runs = judged.runsToClear(nearest, r.Scenario.Runs)
		v.Undecided = append(v.Undecided, f)
	}
}

// somethingToJudge refuses a trend that has no two values, since it could not fail.
func somethingToJudge(claims []claim, r *analysis.Results) error {
	known := map[problem.Place]map[int]bool{}
	for _, c := range claims {
		if c.earlier == nil {
			continue
		}
		if known[c.Place] == nil {
			known[c.Place] = map[int]bool{}
		}
		for _, s := range []subject{c.subject, *c.earlier} {
			if s.value(r, c.Measure).Best().Known {
				known[c.Place][s.cell] = true
			}
		}
	}
	var mistakes problem.List
	for place, cells := range known {
		if len(cells) < 2 {
			mistakes.Add(place.Errorf("this expectation matches no two cells that have a value of its measure"))
		}
	}
	return mistakes.Err()
}
