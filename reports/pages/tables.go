package pages

import (
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/internal/tidy"
)

// A report shows this much of each measure. The Arrow files hold the rest.
const (
	mostGrids  = 40
	mostValues = 2000
)

// gridSet is one measure's tables.
type gridSet struct {
	Title string
	Grids []tidy.Grid
	Cut   bool // some were left out
}

// overview has a row for each measure and a column for each ruleset's typical cell.
type overview struct {
	Situation string
	Head      []string
	Rows      []overviewRow
}

type overviewRow struct {
	Label  string
	Values []overviewValue
}

type overviewValue struct{ Text, Interval string }

func (s *survey) overview() overview {
	o := overview{Situation: s.situation(s.typical[0], "")}
	var names []string
	for _, c := range s.typical {
		o.Head = append(o.Head, s.name(c, ""))
	}
	for _, name := range analysis.MeasureNames(s.Scenario) {
		// A row of nothing but zeros says nothing.
		if name == "survival" || slices.ContainsFunc(s.typical, func(c *analysis.Cell) bool { return number(c, name).Value != 0 }) {
			names = append(names, name)
		}
	}
	for _, name := range names[:min(len(names), max(20, mostValues/len(s.typical)))] {
		row := overviewRow{Label: phrase.Capital(tidy.Label(name))}
		for _, c := range s.typical {
			row.Values = append(row.Values, overviewOf(c, name))
		}
		o.Rows = append(o.Rows, row)
	}
	return o
}

func overviewOf(c *analysis.Cell, measure string) overviewValue {
	m, ok := c.Measure(measure)
	if !ok {
		return overviewValue{Text: "–"}
	}
	if lack := tidy.Lacks(c.Cell, measure); lack != "" {
		return overviewValue{Text: "–", Interval: lack}
	}
	v := overviewValue{Text: tidy.Entry(c, nil, measure, 1)}
	if m.Low.Known && m.High.Known && m.Best().Value != 0 {
		v.Interval = tidy.Show(m.Low, m.Unit, 1) + " to " + tidy.Show(m.High, m.Unit, 1)
	}
	return v
}

// grids returns the main measures over the whole grid, unless the overview already shows every cell.
func (s *survey) grids() []gridSet {
	if len(s.Cells) == len(s.typical) {
		return nil
	}
	var sets []gridSet
	for _, measure := range []string{"survival", "wound_rate", "downtime_hours", "turns_acted"} {
		if measure != "survival" && !slices.ContainsFunc(s.Cells, func(c analysis.Cell) bool { return number(&c, measure).Value != 0 }) {
			continue
		}
		set, room := gridSet{Title: phrase.Capital(tidy.Label(measure))}, mostValues
		for _, g := range tidy.Grids(s.Results, measure, "") {
			rows := min(len(g.Rows), room/max(1, len(g.Head)))
			if len(set.Grids) == mostGrids || rows == 0 && len(g.Rows) > 0 {
				set.Cut = true
				break
			}
			set.Cut = set.Cut || rows < len(g.Rows)
			g.Rows = g.Rows[:rows]
			set.Grids, room = append(set.Grids, g), room-rows*len(g.Head)
		}
		sets = append(sets, set)
	}
	return sets
}
