package text

import (
	"math"
	"slices"
	"strconv"

	"deathsdoor/analysis"
	"deathsdoor/play/measure"
	"deathsdoor/reports/words"
)

// curves prints a table for each cell, of all its curves if none were chosen.
func (s *summary) curves(chosen measure.Table) {
	k := s.r.Scenario.Kind()
	if chosen == nil {
		chosen = k.Curves
	}
	doubtful := false
	for i := range s.r.Cells {
		c := &s.r.Cells[i]
		g := words.Grid{Title: k.CurveSteps + ": " + s.cellName(c), Head: append([]string{k.CurveAxis}, chosen.Names()...)}
		last := len(c.Curve(chosen[0].Name)) - 1
		for step := 0; step <= last; step++ {
			var row []words.Figure
			for _, m := range chosen {
				v := c.Curve(m.Name)[step]
				f := words.FigureOf(v, m.Unit, 2)
				if other := s.counterparts[i]; s.estimated && step == 0 { // nobody is dead before the first day
					f = words.Figure{Text: words.Show(v.Best(), m.Unit, 0)}
				} else if other != nil && other.Ruleset != c.Ruleset {
					f.Change = new(words.ChangeOf(analysis.CompareCurves(c, other, m.Name, step), m.Unit, 2))
					doubtful = doubtful || f.Change.Doubt
				}
				row = append(row, f)
			}
			g.Add([]string{strconv.Itoa(step)}, row...)
			if !s.estimated && step < last && settled(c, chosen, step) {
				g.Rows[step][0] += "+"
				break
			}
		}
		s.Grid(g)
	}
	if doubtful {
		s.Paragraph("A ? marks what we " + words.CannotTell + " from " + s.view.Against + ", since its interval holds 0.")
	}
}

// settled reports whether no curve moves after some round by enough to show.
func settled(c *analysis.Answers, curves measure.Table, round int) bool {
	const visible = 0.00005 // what two decimals of a percentage can show
	for _, m := range curves {
		rest := c.Curve(m.Name)[round:]
		moved := func(v analysis.Value) bool { return math.Abs(v.Best().Value-rest[0].Best().Value) >= visible }
		if slices.ContainsFunc(rest, moved) {
			return false
		}
	}
	return true
}
