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
	title := "First fall, at the end of each round: "
	if !k.Exact {
		title = "At the end of each day: "
	}
	doubtful := false
	for i := range s.r.Cells {
		c := &s.r.Cells[i]
		g := words.Grid{Title: title + s.cellName(c), Head: append([]string{k.CurveAxis}, chosen.Names()...)}
		last := len(c.Curve(chosen[0].Name)) - 1
		for step := 0; step <= last; step++ {
			row := []string{strconv.Itoa(step)}
			for _, m := range chosen {
				v := c.Curve(m.Name)[step]
				text := words.Show(v.Best(), m.Unit, 2)
				if !k.Exact && step > 0 { // nobody is dead before the first day
					text = words.Estimate(v, m.Unit)
				} else if !k.Exact {
					text = words.Show(v.Best(), m.Unit, 0)
				}
				if other := s.counterparts[i]; other != nil && other.Ruleset != c.Ruleset && (k.Exact || step > 0) {
					d := analysis.CompareCurves(c, other, m.Name, step)
					text += " (" + words.Change(d, m.Unit, 2) + ")"
					doubtful = doubtful || words.Settle(d) != ""
				}
				row = append(row, text)
			}
			g.Rows = append(g.Rows, row)
			if k.Exact && step < last && settled(c, chosen, step) {
				row[0] += "+"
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
