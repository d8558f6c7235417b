// Package text prints what each command found, as text, Markdown, CSV or JSON.
package text

import (
	"io"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/reports/printing"
	"deathsdoor/reports/tidy"
	"deathsdoor/reports/words"
	"deathsdoor/rules"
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
		p.Paragraph(method(played), words.Stalemates(played), r.Scenario.Caveat())
	})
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
	if scenario.Title != "" {
		s.Heading(scenario.Title)
	}
	typical := words.Typical(s.r)
	leads := words.IsAdventure(scenario) && s.view.Measures == nil && !s.view.ByRound && s.r.Averaged == nil
	if leads {
		s.lead(typical[0])
	}
	printAssumed(s.Page, scenario)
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
	if leads {
		g := words.RiskByFight(typical, s.cellName)
		if !s.Markdown && !s.Fits(g) {
			g = words.WithoutFoes(g)
		}
		s.Grid(g)
	} else {
		s.Grid(words.Fights(scenario))
	}
	s.Paragraph(words.FoesLeftOut(scenario)...)
	s.Gap()
	if !leads || s.view.Against != "" || len(s.r.Cells) > mostRows {
		shown = s.tables(shown)
	}
	s.offerMore()
	by, name := append(shown, scenario.Kind().Toll)[0], func(r *rules.Ruleset) string { return r.Name }
	if sentences := words.Conclusion(s.r, by, name); sentences != nil {
		s.Heading("Does the conclusion hold?")
		s.Paragraph(sentences...)
	}
	s.Gap()
	if slices.ContainsFunc(shown, func(m *measure.Measure) bool { return m.AboutWounds }) {
		s.Paragraph(words.StandInNote(scenario.Cells()))
	}
}

// lead opens an adventure with its risk: that of one cell in words, and then that of each in a table.
func (s *summary) lead(first *analysis.Answers) {
	text := strings.Join(words.RiskOf(first).Sentences, " ")
	if len(s.r.Cells) > 1 {
		text = "Under " + s.cellName(first) + ": " + text
	}
	s.Paragraph(text)
	s.Gap()
	if n := len(s.r.Cells); n > 1 && n <= mostRows {
		var cells []*analysis.Answers
		for i := range s.r.Cells {
			cells = append(cells, &s.r.Cells[i])
		}
		s.Grid(words.Risks(cells, s.cellName))
	}
}

// offerMore names the groups of measures that were left out for want of room.
func (s *summary) offerMore() {
	all := analysis.Measures(s.r.Scenario)
	var groups []string
	for _, group := range s.r.Scenario.Kind().OnRequest {
		if slices.ContainsFunc(all, func(m *measure.Measure) bool { return m.Group() == group }) {
			groups = append(groups, group+".*")
		}
	}
	if groups != nil && s.view.Measures == nil {
		s.Paragraph("--measure gives more, such as " + phrase.And(groups) + ".")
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

func (s *summary) cellName(c *analysis.Answers) string { return cellName(s.r, c) }

// cellName names a cell by its ruleset, and its values on the axes that vary.
func cellName(r *analysis.Results, c *analysis.Answers) string {
	parts := []string{c.Ruleset.Name}
	for _, k := range r.Varying() {
		if v, ok := c.At(k.Name); ok {
			parts = append(parts, words.Setting(k, v))
		}
	}
	return strings.Join(parts, ", ")
}
