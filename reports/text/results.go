package text

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/internal/tidy"
	"deathsdoor/scenarios"
)

// handful is the most cells that fit side by side.
const handful = 6

// View says what to print of some results.
type View struct {
	Format   Format
	Measures []string // as typed; nil for the usual ones
	Against  string   // a ruleset to show differences from
	ByRound  bool     // the curves, and not the summary
}

// Check reads the names in a view, and refuses those that a scenario lacks.
func (v View) Check(s *scenarios.Scenario) (View, error) {
	names := analysis.MeasureNames(s)
	if v.ByRound {
		names = analysis.CurveNames()
	}
	typed := v.Measures
	v.Measures = nil
	for _, text := range typed {
		name, err := analysis.FindName(text, names)
		if err != nil {
			return v, fmt.Errorf("--measure: %w", err)
		}
		if !slices.Contains(v.Measures, name) {
			v.Measures = append(v.Measures, name)
		}
	}
	if v.Against == "" {
		return v, nil
	}
	r, err := analysis.FindRuleset(s, v.Against)
	if err != nil {
		return v, fmt.Errorf("--against: %w", err)
	}
	v.Against = r.Name
	if counterparts, _ := analysis.Blank(s).Against(r.Name); slices.Contains(counterparts, nil) {
		return v, errors.New("--against: " + r.Name + " has an axis or a value that another ruleset lacks, so there is no one cell to compare with")
	}
	return v, nil
}

// Results prints a summary or the curves.
func Results(w io.Writer, r *analysis.Results, v View) error {
	v, err := v.Check(r.Scenario)
	if err != nil {
		return err
	}
	table := tidy.Summary
	if v.ByRound {
		table = tidy.Curves
	}
	return write(w, v.Format, func() tidy.Table { return table(r, v.Measures) }, func(p *page) {
		p.introduce(r.Scenario)
		p.paragraph(r.Scenario.Idle()...)
		counterparts := make([]*analysis.Cell, len(r.Cells))
		if v.Against != "" {
			counterparts, _ = r.Against(v.Against)
			p.paragraph("In brackets: the difference from " + v.Against + ", for shares in percentage points (pp).")
		}
		measures := v.Measures
		switch {
		case v.ByRound:
			p.curves(r, v.Measures, counterparts)
		case len(r.Cells) <= handful:
			measures = p.sideBySide(r, measures, counterparts)
		case len(tidy.Varying(r.Scenario)) == 0:
			measures = p.rulesetsDown(r, measures, counterparts)
		default:
			measures = p.grids(r, measures, v.Against)
		}
		p.gap()
		if slices.ContainsFunc(measures, tidy.AboutWounds) {
			p.paragraph(tidy.StandInNote(r.Scenario.Cells()))
		}
		p.paragraph(method(r))
	})
}

// Notes returns what a table for programs has no room to say of a scenario.
func Notes(s *scenarios.Scenario) []string { return tidy.Caveats(s) }

func (p *page) introduce(s *scenarios.Scenario) {
	if s.Title != "" {
		p.heading(s.Title)
	}
	p.paragraph(s.Assumptions())
	p.paragraph(s.Ignored()...)
}

// sideBySide prints a column for each cell, and returns the measures shown.
func (p *page) sideBySide(r *analysis.Results, measures []string, counterparts []*analysis.Cell) []string {
	if measures == nil {
		measures = happening(r, analysis.MeasureNames(r.Scenario))
	}
	g := tidy.Grid{Head: []string{"measure"}, Labels: 1}
	for _, c := range r.Cells {
		g.Head = append(g.Head, c.Ruleset.Name)
	}
	for _, k := range tidy.Varying(r.Scenario) {
		row := []string{k.Name}
		for _, c := range r.Cells {
			if v, ok := c.At(k.Name); ok {
				row = append(row, k.Show(v))
			} else {
				row = append(row, "")
			}
		}
		g.Rows = append(g.Rows, row)
	}
	for _, name := range measures {
		row := []string{name}
		for i := range r.Cells {
			row = append(row, tidy.Entry(&r.Cells[i], counterparts[i], name, 2))
		}
		g.Rows = append(g.Rows, row)
	}
	p.gap()
	p.grid(g)
	return measures
}

// rulesetsDown prints a row for each of many rulesets, and returns the measures shown.
func (p *page) rulesetsDown(r *analysis.Results, measures []string, counterparts []*analysis.Cell) []string {
	if measures == nil {
		measures = happening(r, []string{"survival", "wound_rate", "turns_acted", "downtime_hours"})
	}
	g := tidy.Grid{Head: append([]string{"ruleset"}, measures...), Labels: 1}
	for i, c := range r.Cells {
		row := []string{c.Ruleset.Name}
		for _, name := range measures {
			row = append(row, tidy.Entry(&r.Cells[i], counterparts[i], name, 1))
		}
		g.Rows = append(g.Rows, row)
	}
	p.gap()
	p.grid(g)
	return measures
}

// happening returns survival, and those of some measures that are not 0 in every cell.
func happening(r *analysis.Results, measures []string) []string {
	return slices.DeleteFunc(measures, func(name string) bool {
		return name != "survival" && !slices.ContainsFunc(r.Cells, func(c analysis.Cell) bool { m, _ := c.Measure(name); return m.Best().Value != 0 })
	})
}

// grids prints grids of each measure, and returns the measures shown.
func (p *page) grids(r *analysis.Results, measures []string, against string) []string {
	if measures == nil {
		measures = []string{"survival"}
		if slices.ContainsFunc(r.Cells, func(c analysis.Cell) bool { return c.Wounds() != nil }) {
			measures = append(measures, "wound_rate")
		}
	}
	for _, measure := range measures {
		for _, g := range tidy.Grids(r, measure, against) {
			p.grid(g)
		}
	}
	return measures
}

func (p *page) curves(r *analysis.Results, names []string, counterparts []*analysis.Cell) {
	const visible = 0.00005 // what two decimals of a percentage can show
	if names == nil {
		names = analysis.CurveNames()
	}
	for i, c := range r.Cells {
		g := tidy.Grid{Title: "First fall, at the end of each round: " + c.Ruleset.Name + ", " + c.Where(), Head: append([]string{"round"}, names...)}
		last := len(c.Curve("alive")) - 1
		for round := 0; round <= last; round++ {
			row, settled := []string{strconv.Itoa(round)}, true
			for _, name := range names {
				curve := c.Curve(name)
				text := tidy.Show(curve[round].Best(), analysis.Share, 2)
				if other := counterparts[i]; other != nil && other.Ruleset != c.Ruleset {
					theirs := other.Curve(name)
					text += " (" + tidy.ShowChange(curve[round].Best().Value-theirs[min(round, len(theirs)-1)].Best().Value, analysis.Share, 2) + ")"
				}
				row = append(row, text)
				settled = settled && !slices.ContainsFunc(curve[round:], func(v analysis.Value) bool { return math.Abs(v.Best().Value-curve[round].Best().Value) >= visible })
			}
			if g.Rows = append(g.Rows, row); settled && round < last {
				row[0] += "+"
				break
			}
		}
		p.grid(g)
	}
}

// method says where the numbers come from and, after sampling, how well the estimates agree.
func method(r *analysis.Results) string {
	if !r.Sampled {
		return "All figures are exact."
	}
	s := r.Scenario
	parts := []string{fmt.Sprintf("Sampled %s (%s a cell, seed %d).", phrase.Count(s.Runs*int64(len(r.Cells)), "sequence"), phrase.Number(s.Runs), s.Seed)}
	var solved int
	var furthest float64
	for _, c := range r.Cells {
		if m, _ := c.Measure("survival"); m.Exact.Known {
			solved++
			furthest = max(furthest, math.Abs(m.Estimate.Value-m.Exact.Value))
		}
	}
	if solved > 0 {
		parts = append(parts, fmt.Sprintf("The figures shown are exact; sampled survival is within %.2fpp of them.", math.Ceil(furthest*1e4)/100))
	}
	if solved < len(r.Cells) {
		parts = append(parts, "A ~ marks an estimate, for a cell too big to solve that was played dice by dice.")
	}
	return strings.Join(parts, " ")
}
