package charts

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/reports/charts/drawing"
	"deathsdoor/reports/words"
	"deathsdoor/scenarios"
)

const mostColumns = 8

// column says where one column of bars gets its numbers.
type column struct {
	heading string
	measure *measure.Measure
	minor   bool
	cell    func(r row) *analysis.Answers // nil for the row's first
	// blocks splits a cell's bar into parts; nil for a plain bar.
	blocks func(c *analysis.Answers) []drawing.Datum
}

// row is a ruleset's cells, or one of them, under a name.
type row struct {
	group
	name string
}

func firstOfRow(r row) *analysis.Answers { return r.cells[0] }

// bars charts measures side by side, with a row for each cell. One measure along one short axis gets a
// row for each ruleset and a column for each value instead.
func (v view) bars(measures measure.Table, x, by scenarios.Axis) (*Chart, error) {
	d := v.draft(measures[0], "whiskers")
	if len(measures) == 1 {
		d.dropLacking()
	}
	axes := slices.DeleteFunc([]scenarios.Axis{x, by}, func(a scenarios.Axis) bool { return a.Key == nil })
	if len(measures) > 1 {
		var labels []string
		for _, m := range measures {
			labels = append(labels, noun(m))
		}
		d.title, d.shows = phrase.Capital(phrase.And(labels)), phrase.Capital(phrase.And(labels))
		if !v.solved() {
			d.shows += words.OfRuns(v.results.Scenario, " a "+v.kind.Run)
		}
		if v.yardstick != nil {
			d.title = "What changes from " + v.name(v.yardstick) + "?"
		}
	} else if len(axes) > 0 {
		d.along(axes[0].Key)
	}
	var columns []column
	if len(measures) == 1 && len(axes) == 1 && len(d.groups) > 1 && len(axes[0].Values) <= mostColumns {
		for i, value := range axes[0].Values {
			cell := func(r row) *analysis.Answers { return along(r.cells, axes[0])[i] }
			heading := phrase.Capital(words.Setting(axes[0].Key, value))
			columns = append(columns, column{heading: heading, measure: d.measure, cell: cell})
		}
		return d.chart(d.tabulate(&drawing.Bars{OneScale: true}, d.rulesetRows(), columns)), nil
	}
	for _, m := range measures {
		columns = append(columns, column{heading: phrase.Capital(m.Label), measure: m})
	}
	if len(axes) == 0 {
		return d.chart(d.tabulate(&drawing.Bars{}, d.rulesetRows(), d.withBesides(columns))), nil
	}
	d.sort = cmp.Or(d.sort, asGiven)
	return d.chart(d.tabulate(&drawing.Bars{Plural: "bars"}, d.cellRows(axes), d.withBesides(columns))), nil
}

func (d *draft) rulesetRows() (rows []row) {
	for _, g := range d.groups {
		rows = append(rows, row{g, d.name(g.ruleset)})
	}
	return rows
}

// cellRows names each cell for its ruleset and its values, in the axes' order.
func (d *draft) cellRows(axes []scenarios.Axis) []row {
	rows := d.rulesetRows()
	for _, a := range axes {
		var split []row
		for _, r := range rows {
			if _, ok := r.cells[0].At(a.Key.Name); !ok {
				split = append(split, r)
			}
			for _, value := range a.Values {
				cells := at(r.cells, a.Key.Name, value)
				if len(cells) > 0 {
					split = append(split, row{group{r.ruleset, cells}, r.name + ", " + words.Setting(a.Key, value)})
				}
			}
		}
		rows = split
	}
	return rows
}

// withBesides adds a column of plain numbers for each measure that must stand beside the others.
func (d *draft) withBesides(columns []column) []column {
	shown := measure.Table{d.measure}
	for _, c := range columns {
		shown = append(shown, c.measure)
	}
	for _, m := range beside(shown...) {
		columns = append(columns, column{heading: phrase.Capital(m.Label), measure: m, minor: true})
	}
	d.besides = true
	return columns
}

// tabulate fills in some bars, sorted by the draft's measure in their first column.
func (d *draft) tabulate(b *drawing.Bars, rows []row, columns []column) *drawing.Bars {
	b.Plural = cmp.Or(b.Plural, "rulesets")
	for i, c := range columns {
		if c.cell == nil {
			columns[i].cell = firstOfRow
		}
	}
	arrange(d.view, byValue, rows, func(r row) (string, drawing.Datum) {
		return r.name, d.aside().read(columns[0].cell(r), d.measure)
	})
	for _, c := range columns {
		b.Columns = append(b.Columns, drawing.BarColumn{
			Heading: c.heading, From: d.from(c, rows), Axis: d.axisOf(c.measure), Minor: c.minor,
		})
	}
	for _, r := range rows {
		drawn := drawing.Row{Name: r.name, Look: d.barLook(r.group)}
		var numbers []string
		for _, c := range columns {
			s := d.stack(r, c)
			drawn.Stacks = append(drawn.Stacks, s)
			numbers = append(numbers, d.finding(s.Total, c, len(columns)))
		}
		if d.yardstick != nil && drawn.Look != drawing.Muted {
			drawn.Look = drawing.Plain
		}
		b.Rows = append(b.Rows, drawn)
		d.findings = append(d.findings, r.name+" "+strings.Join(numbers, ", "))
	}
	if d.yardstick != nil {
		b.Parts = d.verdicts()
	}
	if len(b.Columns) == 1 && b.Columns[0].From != "" {
		d.remark(fmt.Sprintf("Under %s it is %s.", d.name(d.yardstick), strings.TrimPrefix(b.Columns[0].From, "from ")))
	}
	if !b.OneScale {
		d.remarkOnNoise(rows, columns[0])
	}
	return b
}

// from words the value that a column's differences are from, if that is the same in every row.
func (d *draft) from(c column, rows []row) string {
	from := d.counterparts[c.cell(rows[0])]
	differs := func(r row) bool { return d.counterparts[c.cell(r)] != from }
	if from == nil || slices.ContainsFunc(rows, differs) || lackOf(from, c.measure) != "" {
		return ""
	}
	return "from " + d.aside().value(from.Get(c.measure), c.measure).Label
}

func (d *draft) finding(datum drawing.Datum, c column, columns int) string {
	said := cmp.Or(datum.Detail, datum.Label)
	if columns == 1 {
		return said
	}
	return said + " (" + c.heading + ")"
}

func (d *draft) stack(r row, c column) drawing.Stack {
	cell := c.cell(r)
	s := drawing.Stack{Look: d.barLook(r.group), Total: d.read(cell, c.measure)}
	if c.blocks != nil && s.Total.Known {
		s.Blocks = c.blocks(cell)
	}
	if d.yardstick == nil || !s.Total.Known || s.Look == drawing.Muted {
		return s
	}
	diff := analysis.Compare(cell, d.counterparts[cell], c.measure.Name)
	switch {
	case !diff.Clear():
		s.Look = drawing.Muted
	case (s.Total.Value > 0) == c.measure.Good:
		s.Look = drawing.Better
	default:
		s.Look = drawing.Worse
	}
	return s
}

// verdicts is the legend for bars of differences.
func (d *draft) verdicts() []drawing.Part {
	parts := []drawing.Part{drawing.Better.Part("easier on the players"), drawing.Worse.Part("harder")}
	if d.estimated && d.lit == nil {
		parts = append(parts, drawing.Muted.Part(words.CannotTell))
	}
	return parts
}

// remarkOnNoise says which rows the sample cannot tell from the yardstick or, without one, from the next row.
func (d *draft) remarkOnNoise(rows []row, c column) {
	var names []string
	var nearest analysis.Difference // to being settled
	for i, r := range rows {
		cell, name := c.cell(r), r.name
		other := d.counterparts[cell]
		if d.yardstick == nil && i > 0 {
			other, name = c.cell(rows[i-1]), rows[i-1].name+" and "+r.name
		}
		if other == nil || lackOf(cell, c.measure) != "" || lackOf(other, c.measure) != "" {
			continue
		}
		diff := analysis.Compare(cell, other, c.measure.Name)
		if !inDoubt(diff) {
			continue
		}
		if names == nil || math.Abs(diff.Change.Value) > math.Abs(nearest.Change.Value) {
			nearest = diff
		}
		names = append(names, name)
	}
	if names == nil {
		return
	}
	which, settle := brief(names), words.Settle(nearest)
	if d.yardstick != nil {
		which = d.name(d.yardstick) + " and " + phrase.Or(names)
	} else if len(names) > 1 {
		which = fmt.Sprintf("%d pairs of neighbours", len(names))
	}
	if len(names) > 1 {
		settle = "for the widest gap, " + settle
	}
	note := fmt.Sprintf("In %s, we %s %s (%s).", noun(c.measure), words.CannotTell, which, settle)
	if len(rows) > mostTogether {
		d.note(note)
	} else {
		d.remark(note)
	}
}
