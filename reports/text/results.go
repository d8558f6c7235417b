// Package text prints what each command found, as text, Markdown, CSV or JSON.
package text

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/reports/printing"
	"deathsdoor/reports/tidy"
	"deathsdoor/reports/words"
	"deathsdoor/scenarios"
)

// handful is the most cells that fit side by side.
const handful = 6

// Results prints a summary or the curves.
func Results(w io.Writer, r *analysis.Results, v View) error {
	v, err := v.Check(r.Scenario)
	if err != nil {
		return err
	}
	played := r
	if v.Average != nil {
		r = r.Average(v.Average)
	}
	counterparts := v.counterparts(r)
	table := func() tidy.Table {
		rows := tidy.Rows{Results: r, Only: v.Measures}
		if v.Against != "" {
			rows.Counterparts = counterparts
		}
		if v.ByRound {
			return rows.Curves()
		}
		return rows.Summary()
	}
	return printing.Write(w, v.Format, table, func(p *printing.Page) {
		s := &summary{Page: p, r: r, view: v, counterparts: counterparts}
		s.compose()
		p.Paragraph(method(played), words.Stalemates(played), r.Scenario.Kind().Caveat)
	})
}

// Notes returns what a table for programs has no room to say of a scenario.
func Notes(s *scenarios.Scenario) []string {
	if k := s.Kind(); !k.Exact {
		return append(words.Caveats(s), sampledFrom(s), k.Caveat)
	}
	return words.Caveats(s)
}

// ResultNotes is [Notes], with what only the results can tell.
func ResultNotes(r *analysis.Results) []string {
	notes := slices.Concat(Notes(r.Scenario), r.Scenario.Idle(), []string{words.Stalemates(r)})
	return slices.DeleteFunc(notes, func(note string) bool { return note == "" })
}

func printIntroduce(p *printing.Page, s *scenarios.Scenario) {
	if s.Title != "" {
		p.Heading(s.Title)
	}
	p.Paragraph(words.Assumptions(s))
	p.Paragraph(words.ChangedRules(s)...)
	p.Paragraph(s.Ignored()...)
}

func printAveragedOver(p *printing.Page, axes []string) {
	if len(axes) > 0 {
		p.Paragraph("Each figure is the mean over " + phrase.And(axes) + ".")
	}
}

// summary is results on their way to a page.
type summary struct {
	*printing.Page
	r            *analysis.Results
	view         View
	counterparts []*analysis.Answers
}

func (s *summary) compose() {
	scenario := s.r.Scenario
	printIntroduce(s.Page, scenario)
	s.Paragraph(scenario.Idle()...)
	printAveragedOver(s.Page, s.r.Averaged)
	var shown measure.Table
	for _, name := range s.view.Measures {
		shown = append(shown, scenario.Kind().Measure(name))
	}
	switch {
	case s.view.ByRound:
		s.explainBrackets()
		s.curves(shown)
		shown = nil
	case !scenario.Kind().Exact:
		shown = s.campaign(shown)
	default:
		s.explainBrackets()
		shown = s.day(shown)
	}
	s.Gap()
	if slices.ContainsFunc(shown, func(m *measure.Measure) bool { return m.AboutWounds }) {
		s.Paragraph(words.StandInNote(scenario.Cells()))
	}
}

func (s *summary) explainBrackets() {
	if s.view.Against != "" {
		s.Paragraph("In brackets: the difference from " + s.view.Against + ", for shares in percentage points (pp).")
	}
}

// day prints the lone day's measures, the usual ones if none were chosen, and returns them.
func (s *summary) day(chosen measure.Table) measure.Table {
	k := s.r.Scenario.Kind()
	or := func(usual ...*measure.Measure) measure.Table {
		if chosen == nil {
			return usual
		}
		return chosen
	}
	s.Gap()
	switch {
	case len(s.r.Cells) <= handful:
		chosen = or(s.happening(analysis.Measures(s.r.Scenario))...)
		s.Grid(s.sideBySide(chosen, s.entry(2)))
	case len(s.r.Varying()) == 0:
		chosen = or(s.happening(k.Headline)...)
		s.Grid(s.cellsDown(chosen, s.order(), s.entry(1)))
	case slices.ContainsFunc(s.r.Cells, func(c analysis.Answers) bool { return c.Wounds() != nil }):
		chosen = or(k.Lead, measure.WoundRate)
		s.grids(chosen)
	default:
		chosen = or(k.Lead)
		s.grids(chosen)
	}
	s.doubts(chosen)
	return chosen
}

// wording words a measure of the cell at some place in the results.
type wording func(cell int, m *measure.Measure) string

func (s *summary) entry(decimals int) wording {
	return func(i int, m *measure.Measure) string {
		return words.Entry(&s.r.Cells[i], s.counterparts[i], m, decimals)
	}
}

// order returns the places of all the cells.
func (s *summary) order() []int {
	places := make([]int, len(s.r.Cells))
	for i := range places {
		places[i] = i
	}
	return places
}

// place words a cell's value on each axis, with "" where its ruleset has no such axis.
func (s *summary) place(cell int) []string {
	var texts []string
	for _, k := range s.r.Varying() {
		text := ""
		if v, ok := s.r.Cells[cell].At(k.Name); ok {
			text = k.Show(v)
		}
		texts = append(texts, text)
	}
	return texts
}

// sideBySide has a column for each cell.
func (s *summary) sideBySide(measures measure.Table, word wording) words.Grid {
	g := words.Grid{Head: []string{"measure"}, Labels: 1}
	for _, c := range s.r.Cells {
		g.Head = append(g.Head, c.Ruleset.Name)
	}
	for axis, k := range s.r.Varying() {
		row := []string{k.Name}
		for i := range s.r.Cells {
			row = append(row, s.place(i)[axis])
		}
		g.Rows = append(g.Rows, row)
	}
	for _, m := range measures {
		row := []string{m.Name}
		for i := range s.r.Cells {
			row = append(row, word(i, m))
		}
		g.Rows = append(g.Rows, row)
	}
	return g
}

// cellsDown has a row for each of some cells.
func (s *summary) cellsDown(measures measure.Table, cells []int, word wording) words.Grid {
	g := words.Grid{Head: []string{"ruleset"}}
	for _, k := range s.r.Varying() {
		g.Head = append(g.Head, words.AxisName(k))
	}
	g.Labels = len(g.Head)
	g.Head = append(g.Head, measures.Names()...)
	for _, i := range cells {
		row := append([]string{s.r.Cells[i].Ruleset.Name}, s.place(i)...)
		for _, m := range measures {
			row = append(row, word(i, m))
		}
		g.Rows = append(g.Rows, row)
	}
	return g
}

func (s *summary) grids(measures measure.Table) {
	for _, m := range measures {
		for _, g := range words.Grids(s.r, m, s.view.Against) {
			s.Grid(g)
		}
	}
}

// happening returns the lead measure, and those of some others that are not 0 in every cell.
func (s *summary) happening(measures measure.Table) measure.Table {
	return slices.DeleteFunc(slices.Clone(measures), func(m *measure.Measure) bool {
		happens := func(c analysis.Answers) bool { return c.Get(m).Best().Value != 0 || m.Unmodelled(c) }
		return m != s.r.Scenario.Kind().Lead && !slices.ContainsFunc(s.r.Cells, happens)
	})
}

// doubts explains each difference that was marked as perhaps only luck.
func (s *summary) doubts(measures measure.Table) {
	const mostListed = 12
	var lines []string
	for i := range s.r.Cells {
		c := &s.r.Cells[i]
		var doubts []string
		for _, m := range measures {
			if d, ok := words.Against(c, s.counterparts[i], m); ok && words.Settle(d) != "" {
				doubts = append(doubts, m.Name+" ("+words.Settle(d)+")")
			}
		}
		switch {
		case doubts == nil:
		case analysis.PlayedAlike(c, s.counterparts[i]):
			lines = append(lines, s.cellName(c)+": every campaign went the same way.")
		default:
			lines = append(lines, s.cellName(c)+": "+strings.Join(doubts, "; ")+".")
		}
	}
	if lines == nil {
		return
	}
	if more := len(lines) - mostListed; more > 1 {
		lines = append(lines[:mostListed], "And "+phrase.Count(more, "more cell")+".")
	}
	s.Gap()
	s.Paragraph("A ? marks what we " + words.CannotTell + " from " + s.view.Against + ", since its interval holds 0:")
	for _, line := range lines {
		s.Item("", 0, line)
	}
	s.Gap()
}

func (s *summary) cellName(c *analysis.Answers) string {
	return strings.TrimSuffix(c.Ruleset.Name+", "+c.Where(s.r.Averaged...), ", ")
}

// method says where the numbers come from and, after sampling, how well the estimates agree.
func method(r *analysis.Results) string {
	s := r.Scenario
	if !r.Sampled {
		return "All figures are exact."
	} else if !s.Kind().Exact {
		return sampledFrom(s) + " Each is for a whole campaign, and ± gives its 95% interval."
	}
	parts := []string{fmt.Sprintf("Sampled %s (%s a cell, seed %d).",
		phrase.Count(s.Runs*int64(len(r.Cells)), s.Kind().Run), phrase.Number(s.Runs), s.Seed)}
	var solved int
	var furthest float64
	for _, c := range r.Cells {
		if v := c.Get(measure.Survival); v.Exact.Known {
			solved++
			furthest = max(furthest, math.Abs(v.Estimate.Value-v.Exact.Value))
		}
	}
	if solved > 0 {
		parts = append(parts, fmt.Sprintf("The figures shown are exact; sampled survival is within %.2fpp of them.",
			math.Ceil(furthest*1e4)/100))
	}
	if solved < len(r.Cells) {
		parts = append(parts, "A ~ marks an estimate, for a cell too big to solve that was played dice by dice.")
	}
	return strings.Join(parts, " ")
}

func sampledFrom(s *scenarios.Scenario) string {
	return fmt.Sprintf("Figures are estimates, sampled from %s a cell (seed %d).",
		phrase.Count(s.Runs, s.Kind().Run), s.Seed)
}
