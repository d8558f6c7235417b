package charts

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/measure"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/charts/internal/drawing"
	"deathsdoor/scenarios"
)

// sweep charts a measure along x. By is an axis with a line for each value, or has no key.
func (v view) sweep(m *measure.Measure, x, by scenarios.Axis) *Chart {
	drawable := slices.ContainsFunc(v.cells(), func(c *analysis.Cell) bool {
		_, lack := valueOf(c, m)
		return lack == ""
	})
	// A line between words would suggest values between them.
	if !drawable || len(x.Values) < 2 || x.Key.Kind == keys.Word || x.Key.Kind == keys.Switch {
		return v.ranking(m, x, by)
	}
	var level []string
	for _, g := range v.groups {
		if _, ok := g.cells[0].At(x.Key.Name); !ok {
			level = append(level, g.ruleset.Name)
		}
	}
	if level != nil {
		v = v.noting(fmt.Sprintf("The %s is not varied for %s: level lines are for comparison.", label(x.Key), brief(level)))
	}
	d := draft{
		measure: m, title: phrase.Capital(m.Label) + " by " + label(x.Key),
		shows: m.Quantity + " by " + label(x.Key), remark: v.lacking(m),
	}
	stop := func(i int) string { return "at " + showValue(x.Key, x.Values[i]) }
	if x.Key.Name == medicKey || x.Key.Name == conKey {
		stop = func(i int) string { return "with " + setting(x.Key, x.Values[i]) }
	}
	return v.lineChart(d, &drawing.Lines{Caption: phrase.Capital(label(x.Key)), Stops: stopsOf(x)}, by, stop, func(cells []*analysis.Cell) []analysis.Value {
		values := make([]analysis.Value, len(x.Values))
		for i, c := range along(cells, x) {
			values[i], _ = valueOf(c, m)
		}
		return values
	})
}

// curves charts the first fall round by round. Every cell must have the curve.
func (v view) curves(m *measure.Measure, by scenarios.Axis) *Chart {
	const unseen = 0.002 // a change too small to show
	last := 3
	for _, c := range v.cells() {
		rounds := c.Curve(m.Name)
		for i, value := range rounds {
			if math.Abs(value.Best().Value-rounds[len(rounds)-1].Best().Value) > unseen {
				last = max(last, i+2)
			}
		}
	}
	d := draft{
		measure: m, title: phrase.Capital(m.Label) + ", round by round",
		shows: m.Quantity + " in the rounds after the first fall",
	}
	stop := func(i int) string { return fmt.Sprintf("at round %d", i) }
	return v.lineChart(d, &drawing.Lines{Caption: "Rounds after the first fall", Stops: counting(last)}, by, stop, func(cells []*analysis.Cell) []analysis.Value {
		rounds, values := cells[0].Curve(m.Name), make([]analysis.Value, last+1)
		for i := range values {
			values[i] = rounds[min(i, len(rounds)-1)]
		}
		return values
	})
}

func (v view) hasCurves() bool {
	return !slices.ContainsFunc(v.cells(), func(c *analysis.Cell) bool { return len(c.Curve(measure.Alive.Name)) == 0 })
}

// lineChart parts the cells into lines, whose values come from read. Stop words a place on the axis.
func (v view) lineChart(d draft, l *drawing.Lines, by scenarios.Axis, stop func(i int) string, read func([]*analysis.Cell) []analysis.Value) *Chart {
	l.Unit, d.body, d.marks = d.measure.Unit, l, "bands"
	add := func(panel, name string, panelLook, own drawing.Look, cells []*analysis.Cell) {
		if len(cells) == 0 {
			return
		}
		s := drawing.Series{Name: name, Look: own}
		for _, value := range read(cells) {
			s.Data = append(s.Data, d.datum(value, l.Unit))
		}
		first, last := s.Ends()
		if first < 0 {
			return
		}
		if n := len(l.Panels); n == 0 || l.Panels[n-1].Name != panel {
			l.Panels = append(l.Panels, drawing.LinePanel{Name: panel, Look: panelLook})
		}
		into := &l.Panels[len(l.Panels)-1]
		into.Series = append(into.Series, s)
		from, to := s.Data[first].Label, s.Data[last].Label
		finding := fmt.Sprintf("goes from %s %s to %s %s", from, stop(first), to, stop(last))
		if !slices.ContainsFunc(s.Data, func(d drawing.Datum) bool { return d.Label != from }) {
			finding = "stays at " + from
		}
		d.findings = append(d.findings, strings.TrimPrefix(panel+" with ", " with ")+name+" "+finding)
	}
	for _, g := range v.groups {
		if by.Key == nil {
			add("", g.ruleset.Name, 0, g.look, g.cells)
			continue
		}
		if _, ok := g.cells[0].At(by.Key.Name); !ok {
			add(g.ruleset.Name, "its own rules", g.look, otherLook(len(by.Values)), g.cells)
		}
		for i, value := range by.Values {
			add(g.ruleset.Name, setting(by.Key, value), g.look, otherLook(i), at(g.cells, by.Key.Name, value))
		}
	}
	e := l.Extent()
	if by.Key == nil {
		d.remark = drawing.Sentences(d.remark, coinciding(l.Panels[0].Series, 0.015*(e.High-e.Low)))
	}
	return v.chart(d)
}

// coinciding names the first lines that stay too close to tell apart, or returns "".
func coinciding(list []drawing.Series, within float64) string {
	for i, s := range list {
		names := []string{s.Name}
		for _, other := range list[i+1:] {
			if slices.EqualFunc(s.Data, other.Data, func(a, b drawing.Datum) bool {
				return a.Known == b.Known && math.Abs(a.Value-b.Value) <= within
			}) {
				names = append(names, other.Name)
			}
		}
		if said := brief(names); len(names) > 1 && len(said) < 60 {
			return "The lines of " + said + " overlap."
		}
	}
	return ""
}

// ranking charts a measure with a bar for each cell, named for its ruleset and its values on the axes.
func (v view) ranking(m *measure.Measure, axes ...scenarios.Axis) *Chart {
	b := &drawing.Bars{Unit: m.Unit, Plural: "bars"}
	d := draft{measure: m, title: phrase.Capital(m.Label), shows: m.Quantity, body: b, marks: "whiskers"}
	axes = slices.DeleteFunc(axes, func(a scenarios.Axis) bool { return a.Key == nil })
	by := " by ruleset"
	if len(axes) > 0 {
		by = " by " + label(axes[0].Key)
	}
	d.title, d.shows = d.title+by, d.shows+by
	for _, g := range v.groups {
		for _, c := range g.cells {
			row := drawing.Stack{Name: g.ruleset.Name, Look: g.look, Total: d.of(c, m)}
			for _, a := range axes {
				if value, ok := c.At(a.Key.Name); ok {
					row.Name += ", " + setting(a.Key, value)
				}
			}
			b.Rows, d.findings = append(b.Rows, row), append(d.findings, row.Name+" "+row.Total.Label)
		}
	}
	return v.chart(d)
}
