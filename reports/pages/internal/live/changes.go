package live

import (
	"math"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/internal/tidy"
)

// choice is a measure with its name for people.
type choice struct{ Name, Label string }

var headlines = []choice{
	{"survival", "Survival"}, {"wound_rate", "Survivors wounded"}, {"downtime_hours", "Hours to recover"}, {"turns_acted", "Turns acted"},
}

// scores has a row of the main measures for each ruleset.
type scores struct {
	Head []string
	Rows []scoreRow
}

type scoreRow struct {
	Name   string
	Values []score
}

// score is a number beside how far it has moved from the starting point.
type score struct {
	Text, Change string
	Shift        float64 // 0 if it has not moved
	Here         bool    // on the map, it is the situation in the form
}

// difference is how survival has moved under the edited ruleset, with a row for each CON and a column for each medic.
type difference struct {
	Moved bool
	scores
}

func scoreOf(now, start *analysis.Cell, measure string) score {
	if lack := tidy.Lacks(now.Cell, measure); lack != "" {
		return score{Text: "–", Change: lack}
	}
	s := score{Text: shown(now, measure)}
	a, b := number(start, measure), number(now, measure)
	if shift := b.Value - a.Value; a.Known && b.Known && math.Abs(shift) > 1e-9 {
		s.Shift, s.Change = shift, tidy.ShowChange(shift, analysis.UnitOf(measure), 1)
	}
	return s
}

func (b *board) scores() scores {
	table := scores{Head: []string{"Ruleset"}}
	for _, h := range headlines {
		table.Head = append(table.Head, h.Label)
	}
	for i := range b.now.Cells {
		row := scoreRow{Name: b.now.Cells[i].Ruleset.Name}
		for _, h := range headlines {
			row.Values = append(row.Values, scoreOf(&b.now.Cells[i], &b.start.Cells[i], h.Name))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (b *board) difference(st *state) difference {
	axes, here := b.grid.Scenario.Axes(), st.cells[st.edited]
	con, medic := axes[0], axes[1]
	d := difference{scores: scores{Head: []string{"Medic →"}}}
	for _, v := range medic.Values {
		d.Head = append(d.Head, medic.Key.Show(v))
	}
	for i, c := range con.Values {
		row := scoreRow{Name: tidy.Setting(con.Key, c)}
		for j, m := range medic.Values {
			at := i*len(medic.Values) + j
			s := scoreOf(&b.grid.Cells[at], &b.startGrid.Cells[at], "survival")
			s.Here = same(c, here.Value(conKey)) && same(m, here.Value(medicKey))
			row.Values, d.Moved = append(row.Values, s), d.Moved || s.Shift != 0
		}
		d.Rows = append(d.Rows, row)
	}
	slices.Reverse(d.Rows) // CON rises up the page, as on the map
	return d
}

// targets returns the measures that a cell has a rule for.
func targets(c *analysis.Cell) []choice {
	var list []choice
	for _, m := range c.Measures {
		if tidy.Lacks(c.Cell, m.Name) == "" {
			list = append(list, choice{m.Name, phrase.Capital(tidy.Label(m.Name))})
		}
	}
	return list
}

func number(c *analysis.Cell, measure string) analysis.Number {
	m, _ := c.Measure(measure)
	return m.Best()
}

func shown(c *analysis.Cell, measure string) string {
	return tidy.Show(number(c, measure), analysis.UnitOf(measure), 1)
}
