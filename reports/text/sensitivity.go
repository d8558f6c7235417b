package text

import (
	"fmt"
	"io"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/analysis/design"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/internal/tidy"
	"deathsdoor/scenarios"
)

// Sensitivities prints the keys of each cell, ranked by their effect.
func Sensitivities(w io.Writer, s *scenarios.Scenario, list []design.Sensitivity, f Format) error {
	return write(w, f, func() tidy.Table { return sensitivityTable(s, list) }, func(p *page) {
		p.introduce(s)
		for _, one := range list {
			p.sensitivity(one)
		}
		p.gap()
		p.paragraph("Not tried: a key whose value is none or one of several words, such as an absent medic or healer. Give it a value to see it ranked.")
		if tidy.AboutWounds(list[0].Measure) {
			p.paragraph(tidy.StandInNote(s.Cells()))
		}
	})
}

func (p *page) sensitivity(s design.Sensitivity) {
	unit := analysis.UnitOf(s.Measure)
	g := tidy.Grid{
		Title: fmt.Sprintf("%s, %s: %s is %s", s.Cell.Ruleset.Name, s.Cell.Where(), s.Measure, tidy.Show(s.Base, unit, 2)),
		Head:  []string{"key", "now", "to", "change", "or to", "change"}, Labels: 1,
	}
	var still []string
	for _, e := range s.Effects {
		if e.Size == 0 && !slices.ContainsFunc(e.Moves, func(m design.Move) bool { return m.Exact.Known != s.Base.Known }) {
			still = append(still, e.Key.Name)
			continue
		}
		row := []string{e.Key.Name, e.Key.Show(e.From), "", "", "", ""}
		for i, m := range e.Moves {
			if row[2+2*i], row[3+2*i] = e.Key.Show(m.To), tidy.Show(m.Exact, unit, 2); m.Exact.Known && s.Base.Known {
				row[3+2*i] = tidy.ShowChange(m.Exact.Value-s.Base.Value, unit, 2)
			}
		}
		g.Rows = append(g.Rows, row)
	}
	if g.Rows == nil {
		g.Head = nil
	}
	p.grid(g)
	if slices.ContainsFunc(g.Rows, func(row []string) bool { return slices.Contains(row, "n/a") }) {
		p.paragraph("An n/a is a day that nobody survives, that never ends, or that is too big to solve.")
	}
	if still != nil {
		p.paragraph("One step changes nothing for " + phrase.And(still) + ".")
	}
}

func sensitivityTable(s *scenarios.Scenario, list []design.Sensitivity) tidy.Table {
	cell := tidy.CellColumns(s)
	columns := slices.Concat(cell, []tidy.Column{
		{Name: "rank", Type: tidy.Int}, {Name: "key"}, {Name: "from"}, {Name: "to"}, {Name: "measure"}, {Name: "unit"},
		{Name: "base", Type: tidy.Float}, {Name: "exact", Type: tidy.Float}, {Name: "change", Type: tidy.Float},
	})
	var rows [][]tidy.Field
	for _, one := range list {
		for i, e := range one.Effects {
			for _, m := range e.Moves {
				change := analysis.Number{Value: m.Exact.Value - one.Base.Value, Known: m.Exact.Known && one.Base.Known}
				if e.Size == 0 {
					change.Value = 0
				}
				rows = append(rows, append(tidy.CellFields(cell, one.Cell),
					tidy.Whole(i+1), tidy.Text(e.Key.Name), tidy.Text(e.From.String()), tidy.Text(m.To.String()),
					tidy.Text(one.Measure), tidy.Text(string(analysis.UnitOf(one.Measure))),
					tidy.Number(one.Base), tidy.Number(m.Exact), tidy.Number(change)))
			}
		}
	}
	return tidy.Table{Columns: columns, Rows: slices.Values(rows)}
}
