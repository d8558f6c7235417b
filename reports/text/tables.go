package text

import (
	"cmp"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/play/measure"
	"deathsdoor/reports/words"
)

const (
	handful  = 6  // the most cells that fit side by side
	mostRows = 30 // the most estimates to list one by one, where grids could be drawn instead
)

// wording words a measure of the cell at some place in the results.
type wording func(cell int, m *measure.Measure) words.Figure

// tables prints some measures, or the usual ones if none were chosen, and returns them. An exact figure has its
// difference in brackets. Intervals leave no room for that, so those of estimates get a table of their own.
func (s *summary) tables(chosen measure.Table) measure.Table {
	cells, axes := len(s.r.Cells), len(s.r.Varying())
	inGrids := cells > handful && axes > 0 && (!s.estimated || axes > 1 && cells > mostRows)
	first, rest := chosen.WithCompanions(), measure.Table(nil)
	if chosen == nil {
		first, rest = s.usual(inGrids)
	}
	shown := slices.Concat(first, rest)
	if inGrids || !s.estimated {
		s.explainBrackets()
		s.Gap()
	}
	rows := s.ranked(shown[0])
	switch {
	case inGrids:
		for _, m := range shown {
			for _, g := range words.Grids(s.r, m, s.view.Against) {
				s.Grid(g)
			}
		}
	case cells > handful:
		s.narrowly("", shown, rows, s.entry(1))
	default:
		g := s.sideBySide(shown, s.entry(2))
		if at := len(g.Rows) - len(rest); len(first) > 1 && len(rest) > 0 && !s.Markdown {
			g.Rows, g.Figures = slices.Insert(g.Rows, at, []string{""}), slices.Insert(g.Figures, at, nil)
		}
		s.Grid(g)
	}
	if !s.estimated {
		first = shown
	} else if !inGrids && s.view.Against != "" {
		rows = slices.DeleteFunc(rows, func(i int) bool { return s.r.Cells[i].Ruleset.Name == s.view.Against })
		s.narrowly("Difference from "+s.view.Against+", under the same luck (pp: percentage points)",
			first, rows, s.difference)
	}
	s.doubts(first)
	return shown
}

// usual returns the measures to open with, and those that follow where there is room.
func (s *summary) usual(inGrids bool) (first, rest measure.Table) {
	k := s.r.Scenario.Kind()
	more := analysis.Measures(s.r.Scenario)
	switch {
	case inGrids:
		more = slices.DeleteFunc(slices.Clone(k.Headline), func(m *measure.Measure) bool { return !m.AboutWounds })
	case len(s.r.Cells) > handful:
		more = k.Headline
	}
	for _, m := range more {
		happens := func(c analysis.Answers) bool { return c.Get(m).Best().Value != 0 || m.Unmodelled(c) }
		isTold := slices.Contains(k.Opening, m) || slices.Contains(k.OnRequest, m.Group())
		if !isTold && slices.ContainsFunc(s.r.Cells, happens) {
			rest = append(rest, m)
		}
	}
	return k.Opening, rest
}

func (s *summary) entry(decimals int) wording {
	return func(i int, m *measure.Measure) words.Figure {
		if s.estimated {
			return words.Measured(&s.r.Cells[i], nil, m, decimals)
		}
		return words.Measured(&s.r.Cells[i], s.counterparts[i], m, decimals)
	}
}

func (s *summary) difference(i int, m *measure.Measure) words.Figure {
	d, ok := words.Against(&s.r.Cells[i], s.counterparts[i], m)
	if !ok {
		return words.Missing("n/a")
	}
	return words.ChangeOf(d, m.Unit, 0)
}

// ranked returns the places of all the cells. Those of a long list of estimated rulesets go lowest first.
func (s *summary) ranked(by *measure.Measure) []int {
	rows := make([]int, len(s.r.Cells))
	for i := range rows {
		rows[i] = i
	}
	if s.estimated && len(rows) > handful && len(s.r.Varying()) == 0 {
		slices.SortStableFunc(rows, func(a, b int) int {
			return cmp.Compare(s.r.Cells[a].Get(by).Estimate.Value, s.r.Cells[b].Get(by).Estimate.Value)
		})
	}
	return rows
}

// narrowly prints a row for each cell, in two tables if one would be too wide for a terminal.
func (s *summary) narrowly(title string, measures measure.Table, rows []int, word wording) {
	if len(rows) == 0 {
		return
	}
	g := s.cellsDown(measures, rows, word)
	g.Title = title
	if s.Markdown || !s.estimated || s.Fits(g) || len(measures) == 1 {
		s.Grid(g)
		return
	}
	half := (len(measures) + 1) / 2
	s.narrowly(title, measures[:half], rows, word)
	s.narrowly("", measures[half:], rows, word)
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
		var row []words.Figure
		for i := range s.r.Cells {
			row = append(row, words.Figure{Text: s.place(i)[axis]})
		}
		g.Add([]string{words.AxisName(k)}, row...)
	}
	for _, m := range measures {
		var row []words.Figure
		for i := range s.r.Cells {
			row = append(row, word(i, m))
		}
		g.Add([]string{m.Name}, row...)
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
		var row []words.Figure
		for _, m := range measures {
			row = append(row, word(i, m))
		}
		g.Add(append([]string{s.r.Cells[i].Ruleset.Name}, s.place(i)...), row...)
	}
	return g
}
