package text

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/analysis/design"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/internal/tidy"
)

// Tuning prints the nearest combinations of a search.
func Tuning(w io.Writer, t *design.Tuning, f Format) error {
	return write(w, f, func() tidy.Table { return tuningTable(t) }, func(p *page) {
		p.introduce(t.Scenario)
		if len(t.Averaged) > 0 {
			p.paragraph("Each figure is the mean over " + phrase.And(t.Averaged) + ".")
		}
		p.paragraph(untuned(t)...)
		for _, r := range t.Rankings {
			p.grid(rankingGrid(t, r))
			p.paragraph(rankingNotes(t, r)...)
		}
		if slices.ContainsFunc(t.Targets, func(target design.Target) bool { return tidy.AboutWounds(target.Measure) }) {
			p.paragraph(tidy.StandInNote(t.Scenario.Cells()))
		}
	})
}

// TuningNotes returns what a search has to say besides its table.
func TuningNotes(t *design.Tuning) []string {
	notes := untuned(t)
	for _, r := range t.Rankings {
		for _, note := range rankingNotes(t, r) {
			notes = append(notes, rankingName(t, r)+": "+note)
		}
	}
	return notes
}

func untuned(t *design.Tuning) []string {
	if t.Untuned == nil {
		return nil
	}
	return []string{"Nothing is varied for " + phrase.And(t.Untuned) + "."}
}

func rankingName(t *design.Tuning, r design.Ranking) string {
	c := r.Candidates[0].Cell
	return strings.TrimSuffix(c.Ruleset.Name+", "+c.Where(slices.Concat(t.Varied, t.Averaged)...), ", ")
}

func showWanted(measure string, wanted float64) string {
	return tidy.Show(analysis.Number{Value: wanted, Known: true}, analysis.UnitOf(measure), 2)
}

func rankingGrid(t *design.Tuning, r design.Ranking) tidy.Grid {
	best := r.Candidates[0]
	varied := slices.DeleteFunc(slices.Clone(t.Varied), func(key string) bool { _, ok := best.Cell.At(key); return !ok })
	g := tidy.Grid{Head: append([]string{"rank"}, varied...)}
	var aims []string
	for j, target := range t.Targets {
		aim := target.Measure + " " + showWanted(target.Measure, best.Wanted[j])
		if target.Ruleset != nil {
			aim += " (as in " + target.Ruleset.Name + ")"
		}
		aims, g.Head = append(aims, aim), append(g.Head, target.Measure, "off by")
	}
	g.Title = rankingName(t, r) + ": aiming at " + phrase.And(aims)
	for i, c := range r.Candidates {
		row := []string{strconv.Itoa(i + 1)}
		for _, key := range varied {
			row = append(row, keys.Find(c.Cell.Keys(), key).Show(c.Cell.Value(key)))
		}
		for j, target := range t.Targets {
			unit, miss := analysis.UnitOf(target.Measure), ""
			if c.Exact[j].Known {
				miss = tidy.ShowChange(c.Exact[j].Value-c.Wanted[j], unit, 2)
			}
			row = append(row, tidy.Show(c.Exact[j], unit, 2), miss)
		}
		g.Rows = append(g.Rows, row)
	}
	return g
}

func rankingNotes(t *design.Tuning, r design.Ranking) []string {
	var notes, measures []string
	for _, target := range t.Targets {
		measures = append(measures, target.Measure)
	}
	for _, idle := range r.Idle {
		notes = append(notes, strings.TrimSuffix(fmt.Sprintf("%s has no effect on %s here: %s", idle.Key, phrase.Or(measures), idle.Why), ": ")+".")
	}
	for _, reach := range r.OutOfReach {
		unit := analysis.UnitOf(reach.Measure)
		low, high := tidy.Show(reach.Low, unit, 2), tidy.Show(reach.High, unit, 2)
		reached := "these values reach only " + low + " to " + high
		if !reach.Low.Known {
			reached = "nobody survives"
		} else if low == high {
			reached = "these values reach only " + low
		}
		notes = append(notes, fmt.Sprintf("%s of %s is out of reach: %s.", reach.Measure, showWanted(reach.Measure, reach.Wanted), reached))
	}
	return notes
}

func tuningTable(t *design.Tuning) tidy.Table {
	cell := tidy.CellColumns(t.Scenario)
	columns := slices.Concat(cell, []tidy.Column{
		{Name: "rank", Type: tidy.Int}, {Name: "measure"}, {Name: "unit"}, {Name: "target", Type: tidy.Float}, {Name: "exact", Type: tidy.Float},
	})
	var rows [][]tidy.Field
	for _, r := range t.Rankings {
		for i, c := range r.Candidates {
			for j, target := range t.Targets {
				row := tidy.CellFields(cell, c.Cell)
				for k, column := range cell {
					if slices.Contains(t.Averaged, column.Name) {
						row[k] = tidy.Field{}
					}
				}
				rows = append(rows, append(row, tidy.Whole(i+1), tidy.Text(target.Measure), tidy.Text(string(analysis.UnitOf(target.Measure))),
					tidy.Real(c.Wanted[j]), tidy.Number(c.Exact[j])))
			}
		}
	}
	return tidy.Table{Columns: columns, Rows: slices.Values(rows)}
}
