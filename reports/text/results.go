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
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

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
		s := &summary{Page: p, r: r, view: v, counterparts: counterparts, estimated: words.Estimated(r)}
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

// labelsOf returns the labels of some of a scenario's axes.
func labelsOf(s *scenarios.Scenario, axes []string) (labels []string) {
	for _, axis := range s.Axes() {
		if slices.Contains(axes, axis.Key.Name) {
			labels = append(labels, axis.Key.Label)
		}
	}
	return labels
}

func printAveragedOver(p *printing.Page, labels []string) {
	if len(labels) > 0 {
		p.Paragraph("Each figure is the mean over " + phrase.And(labels) + ".")
	}
}

// summary is results on their way to a page.
type summary struct {
	*printing.Page
	r            *analysis.Results
	view         View
	counterparts []*analysis.Answers
	estimated    bool // no figure is exact
}

func (s *summary) compose() {
	scenario := s.r.Scenario
	printIntroduce(s.Page, scenario)
	s.Paragraph(scenario.Idle()...)
	printAveragedOver(s.Page, labelsOf(scenario, s.r.Averaged))
	var shown measure.Table
	for _, name := range s.view.Measures {
		shown = append(shown, scenario.Kind().Measure(name))
	}
	if s.view.ByRound {
		s.explainBrackets()
		s.curves(shown)
		return
	}
	s.Gap()
	s.Grid(words.Fights(scenario))
	shown = s.tables(shown)
	if sentences := words.Conclusion(s.r, shown[0], func(r *rules.Ruleset) string { return r.Name }); sentences != nil {
		s.Heading("Does the conclusion hold?")
		s.Paragraph(sentences...)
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
	} else if words.Estimated(r) {
		return sampledFrom(s) + " Each is for a whole " + s.Kind().Run + ", and ± gives its 95% interval."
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
		parts = append(parts, "A cell too big to solve has estimates, and ± gives their 95% intervals.")
	}
	return strings.Join(parts, " ")
}

func sampledFrom(s *scenarios.Scenario) string {
	return fmt.Sprintf("Figures are estimates, sampled from %s a cell (seed %d).",
		phrase.Count(s.Runs, s.Kind().Run), s.Seed)
}
