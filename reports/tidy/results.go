package tidy

import (
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/play/measure"
	"deathsdoor/scenarios"
)

var (
	valueColumns = []Column{
		{"measure", String}, {"unit", String},
		{"exact", Float}, {"estimate", Float}, {"low", Float}, {"high", Float}, {"n", Int},
	}
	differenceColumns = []Column{{"difference", Float}, {"difference_low", Float}, {"difference_high", Float}}
)

// Rows says what to lay out of some results.
type Rows struct {
	Results *analysis.Results
	Only    []string // the measures or curves; nil for all
	// Counterparts, if not nil, holds the cell that each is compared with, and adds the differences.
	Counterparts []*analysis.Answers
}

// Summary has a row for each cell and measure. If only is not nil, it picks the measures.
func Summary(r *analysis.Results, only []string) Table { return Rows{Results: r, Only: only}.Summary() }

// Curves has a row for each cell, round and curve. If only is not nil, it picks the curves.
func Curves(r *analysis.Results, only []string) Table { return Rows{Results: r, Only: only}.Curves() }

// Summary has a row for each cell and measure.
func (t Rows) Summary() Table {
	place := CellColumns(t.Results.Scenario)
	return Table{t.columns(place), func(yield func([]Field) bool) {
		for i := range t.Results.Cells {
			c := &t.Results.Cells[i]
			cell := AveragedFields(place, c.Cell, t.Results.Averaged)
			for _, m := range c.Measures {
				compare := func(other *analysis.Answers) analysis.Difference { return analysis.Compare(c, other, m.Name) }
				if t.wants(m.Name) && !yield(t.row(cell, i, m, compare)) {
					return
				}
			}
		}
	}}
}

// Curves has a row for each cell, round or day, and curve.
func (t Rows) Curves() Table {
	k, place := t.Results.Scenario.Kind(), CellColumns(t.Results.Scenario)
	return Table{t.columns(place, Column{k.CurveAxis, Int}), func(yield func([]Field) bool) {
		for i := range t.Results.Cells {
			c := &t.Results.Cells[i]
			cell := AveragedFields(place, c.Cell, t.Results.Averaged)
			for step := range c.Curve(k.Curves[0].Name) {
				for _, curve := range c.Curves {
					m := analysis.Measure{Name: curve.Name, Unit: measure.Share, Value: curve.Rounds[step]}
					compare := func(other *analysis.Answers) analysis.Difference {
						return analysis.CompareCurves(c, other, curve.Name, step)
					}
					if t.wants(m.Name) && !yield(t.row(append(cell, Whole(step)), i, m, compare)) {
						return
					}
				}
			}
		}
	}}
}

func (t Rows) wants(name string) bool { return t.Only == nil || slices.Contains(t.Only, name) }

func (t Rows) columns(place []Column, more ...Column) []Column {
	if t.Counterparts == nil {
		return slices.Concat(place, more, valueColumns)
	}
	return slices.Concat(place, more, valueColumns, differenceColumns)
}

// comparison gives a row's difference from the same row of another cell.
type comparison func(other *analysis.Answers) analysis.Difference

func (t Rows) row(row []Field, cell int, m analysis.Measure, compare comparison) []Field {
	row = append(row, Text(m.Name), Text(string(m.Unit)), Number(m.Exact),
		Number(m.Estimate), Number(m.Low), Number(m.High), Field{Known: t.Results.Sampled, Int: m.N})
	if t.Counterparts == nil {
		return row
	}
	var d analysis.Difference
	if other := t.Counterparts[cell]; other.Ruleset != t.Results.Cells[cell].Ruleset {
		d = compare(other)
	}
	return append(row, Number(d.Change), Number(d.Low), Number(d.High))
}

// AveragedFields is [CellFields], with null for each axis that the mean was taken over.
func AveragedFields(columns []Column, c scenarios.Cell, averaged []string) []Field {
	fields := CellFields(columns, c)
	for i, column := range columns {
		if slices.Contains(averaged, strings.TrimSuffix(column.Name, diceSuffix)) {
			fields[i] = Field{}
		}
	}
	return fields
}
