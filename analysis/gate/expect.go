package gate

import (
	"cmp"
	"context"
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

// mostMoreRuns is how many times the scenario's runs a cell may play, to decide an expectation.
const mostMoreRuns = 16

// hold judges the claims of the expectations. A claim is broken if its interval is wholly out of bounds. While
// that straddles a bound, its cells play twice the runs; past [mostMoreRuns], its estimate decides.
func (v *Verdict) hold(ctx context.Context, claims []claim, r *analysis.Results, l luck, o Options) error {
	open := overNulls(claims, r)
	for runs := r.Scenario.Runs; ; runs *= 2 {
		last := runs >= mostMoreRuns*r.Scenario.Runs
		open = slices.DeleteFunc(open, func(c claim) bool { return v.decide(c, r, l, last) })
		// One broken cell decides an expectation.
		open = slices.DeleteFunc(open, func(c claim) bool { return v.breaks(c.Place.String()) })
		if len(open) == 0 {
			break
		}
		if err := analysis.WorkOut(ctx, cellsOf(open, r), r.Scenario.Seed, 2*runs, o.sampling()); err != nil {
			return err
		}
	}
	worstFirst := func(a, b Finding) int { return cmp.Compare(b.size, a.size) }
	slices.SortStableFunc(v.Findings, worstFirst)
	slices.SortStableFunc(v.Close, worstFirst)
	return nil
}

func (v *Verdict) breaks(place string) bool {
	return slices.ContainsFunc(v.Findings, func(f Finding) bool { return f.Place == place })
}

// overNulls makes a trend pass over a null, and go on from the last step before it that has a value.
func overNulls(claims []claim, r *analysis.Results) (kept []claim) {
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
		kept = append(kept, c)
	}
	return kept
}

// allTerms returns the sum that a claim bounds.
func (c claim) allTerms(r *analysis.Results) []analysis.Term {
	terms := c.terms(r, c.Measure, 1)
	if c.earlier != nil {
		terms = append(terms, c.earlier.terms(r, c.Measure, -1)...)
	}
	if by := c.divisor; by != nil {
		terms = append(terms, analysis.Term{Cell: &r.Cells[by.cell], Measure: by.measure, Weight: -c.factor()})
	}
	return terms
}

// cellsOf returns the cells that some claims rest on, each once.
func cellsOf(claims []claim, r *analysis.Results) (cells []*analysis.Answers) {
	seen := map[*analysis.Answers]bool{}
	for _, c := range claims {
		for _, term := range c.allTerms(r) {
			if !seen[term.Cell] {
				seen[term.Cell], cells = true, append(cells, term.Cell)
			}
		}
	}
	return cells
}

// decide judges a claim and reports true, unless its interval straddles a bound and there are more runs to come.
func (v *Verdict) decide(c claim, r *analysis.Results, l luck, last bool) bool {
	judged, slack := l.around(c.allTerms(r)), 0.0
	if judged.low == judged.high {
		slack = float64(analysis.Rounding * max(1, r.Cells[c.cell].Amount(c.Measure).Best().Value))
	}
	low, high := c.sumBounds()
	outside := func(x float64) bool { return x < low-slack || x > high+slack }
	f := c.finding(r)
	f.size = max(low-judged.Value, judged.Value-high)
	noRatio := c.Per != "" && !f.Ratio.Best().Known
	switch {
	case !judged.Known && c.trend != "":
	case noRatio && !last && judged.low < judged.high:
		return false // more runs may see something to divide by
	case !judged.Known, noRatio, judged.high < low-slack, judged.low > high+slack:
		v.fail(f)
	case !outside(judged.low) && !outside(judged.high):
	case !last:
		return false
	default:
		if f.size > analysis.Rounding {
			v.fail(f)
		}
		nearest := high
		if low-judged.Value > judged.Value-high {
			nearest = low
		}
		f.Kind, f.Runs = Close, judged.runsToClear(nearest, f.After.N)
		v.Close = append(v.Close, f)
	}
	return true
}

// fail notes a broken claim, unless the other bound of its ratio has been.
func (v *Verdict) fail(f Finding) {
	if n := len(v.Findings); n > 0 {
		if last := v.Findings[n-1]; last.Place == f.Place && last.Cell == f.Cell && last.Limit == f.Limit {
			return
		}
	}
	v.Findings = append(v.Findings, f)
}

// finding returns what to show of a claim, should it be broken.
func (c claim) finding(r *analysis.Results) Finding {
	cell := &r.Cells[c.cell]
	f := Finding{
		Kind: Broken, Cell: cell.String(), Measure: c.Measure, Per: c.Per, Limit: c.limit,
		Place: c.Place.String(), Name: c.Name, Reason: c.Reason,
	}
	switch {
	case c.divisor != nil:
		f.Ratio = c.ratio(r)
		return f.showing(r.Cells[c.divisor.cell].Amount(c.divisor.measure), cell.Amount(c.Measure))
	case c.earlier != nil:
		return f.showing(c.earlier.value(r, c.Measure), c.value(r, c.Measure))
	case c.opposite >= 0:
		return f.showing(r.Cells[c.opposite].Amount(c.Measure), cell.Amount(c.Measure))
	default:
		return f.showing(analysis.Value{}, cell.Amount(c.Measure))
	}
}

// somethingToJudge refuses a trend that has no two values, since it could not fail.
func somethingToJudge(claims []claim, r *analysis.Results) error {
	known := map[problem.Place]map[int]bool{}
	for _, c := range claims {
		if c.trend == "" {
			continue
		}
		before := c.earlier
		if c.divisor != nil {
			before = &subject{c.divisor.cell, -1}
		}
		if known[c.Place] == nil {
			known[c.Place] = map[int]bool{}
		}
		for _, s := range []subject{c.subject, *before} {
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
