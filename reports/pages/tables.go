package pages

import (
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/measure"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/internal/words"
)

// A report shows this much of each measure. The Arrow files hold the rest.
const (
	mostGrids  = 40
	mostValues = 2000
)

// gridSet is one measure's tables.
type gridSet struct {
	Title string
	Grids []words.Grid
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
	var measures measure.Table
	for _, c := range s.typical {
		o.Head = append(o.Head, s.name(c, ""))
	}
	for _, m := range analysis.Measures(s.Scenario) {
		// A row of nothing but zeros says nothing.
		if m == s.Scenario.Kind().Lead || slices.ContainsFunc(s.typical, func(c *analysis.Cell) bool { return number(c, m).Value != 0 }) {
			measures = append(measures, m)
		}
	}
	for _, m := range measures[:min(len(measures), max(20, mostValues/len(s.typical)))] {
		row := overviewRow{Label: phrase.Capital(m.Label)}
		for _, c := range s.typical {
			row.Values = append(row.Values, overviewOf(c, m))
		}
		o.Rows = append(o.Rows, row)
	}
	return o
}

func overviewOf(c *analysis.Cell, m *measure.Measure) overviewValue {
	value, ok := c.Measure(m.Name)
	if !ok {
		return overviewValue{Text: "–"}
	}
	if lack := c.Lack(m); lack != "" {
		return overviewValue{Text: "–", Interval: lack}
	}
	v := overviewValue{Text: words.Entry(c, nil, m, 1)}
	if value.Low.Known && value.High.Known && value.Best().Value != 0 {
		v.Interval = words.Show(value.Low, m.Unit, 1) + " to " + words.Show(value.High, m.Unit, 1)
	}
	return v
}

// grids returns the main measures over the whole grid, unless the overview already shows every cell.
func (s *survey) grids() []gridSet {
	if len(s.Cells) == len(s.typical) {
		return nil
	}
	var sets []gridSet
	for _, m := range (measure.Table{measure.Survival, measure.WoundRate, measure.Downtime, measure.TurnsActed}) {
		if m != s.Scenario.Kind().Lead && !slices.ContainsFunc(s.Cells, func(c analysis.Cell) bool { return number(&c, m).Value != 0 }) {
			continue
		}
		set, room := gridSet{Title: phrase.Capital(m.Label)}, mostValues
		for _, g := range words.Grids(s.Results, m, "") {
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
