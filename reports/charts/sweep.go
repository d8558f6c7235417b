package charts

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/internal/tidy"
	"deathsdoor/scenarios"
)

// sweep charts a measure along x. By is an axis with a line for each value, or has no key.
func (v view) sweep(measure string, x, by scenarios.Axis) *Chart {
	drawable := slices.ContainsFunc(v.cells(), func(c *analysis.Cell) bool {
		_, lack := valueOf(c, measure)
		return lack == ""
	})
	// A line between words would suggest values between them.
	if !drawable || len(x.Values) < 2 || x.Key.Kind == keys.Word || x.Key.Kind == keys.Switch {
		return v.ranking(measure, x, by)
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
		measure: measure, title: phrase.Capital(tidy.Label(measure)) + " by " + label(x.Key),
		shows: quantity(measure) + " by " + label(x.Key), remark: v.lacking(measure),
	}
	stop := func(i int) string { return "at " + showValue(x.Key, x.Values[i]) }
	if x.Key.Name == medicKey || x.Key.Name == conKey {
		stop = func(i int) string { return "with " + setting(x.Key, x.Values[i]) }
	}
	return v.lineChart(d, rulerOf(x), by, stop, func(cells []*analysis.Cell) []analysis.Value {
		values := make([]analysis.Value, len(x.Values))
		for i, c := range along(cells, x) {
			values[i], _ = valueOf(c, measure)
		}
		return values
	})
}

// curves charts the first fall round by round. Every cell must have the curve.
func (v view) curves(name string, by scenarios.Axis) *Chart {
	const unseen = 0.002 // a change too small to show
	last := 3
	for _, c := range v.cells() {
		rounds := c.Curve(name)
		for i, value := range rounds {
			if math.Abs(value.Best().Value-rounds[len(rounds)-1].Best().Value) > unseen {
				last = max(last, i+2)
			}
		}
	}
	d := draft{
		measure: name, title: phrase.Capital(tidy.Label(name)) + ", round by round",
		shows: quantity(name) + " in the rounds after the first fall",
	}
	stop := func(i int) string { return fmt.Sprintf("at round %d", i) }
	return v.lineChart(d, roundsRuler(last), by, stop, func(cells []*analysis.Cell) []analysis.Value {
		rounds, values := cells[0].Curve(name), make([]analysis.Value, last+1)
		for i := range values {
			values[i] = rounds[min(i, len(rounds)-1)]
		}
		return values
	})
}

func (v view) hasCurves() bool {
	return !slices.ContainsFunc(v.cells(), func(c *analysis.Cell) bool { return len(c.Curve("alive")) == 0 })
}

// lineChart parts the cells into lines, whose values come from read. Stop words a place on the axis.
func (v view) lineChart(d draft, axis ruler, by scenarios.Axis, stop func(i int) string, read func([]*analysis.Cell) []analysis.Value) *Chart {
	l := &lines{axis: axis, unit: analysis.UnitOf(d.measure)}
	var p precision
	add := func(panel, name string, panelLook, own look, cells []*analysis.Cell) {
		if len(cells) == 0 {
			return
		}
		s := series{name, own, read(cells)}
		first, last := s.ends()
		if first < 0 {
			return
		}
		if n := len(l.panels); n == 0 || l.panels[n-1].name != panel {
			l.panels = append(l.panels, linePanel{name: panel, look: panelLook})
		}
		into := &l.panels[len(l.panels)-1]
		into.series = append(into.series, s)
		p.add(s.values...)
		from, to := show(s.values[first].Best(), l.unit), show(s.values[last].Best(), l.unit)
		finding := fmt.Sprintf("goes from %s %s to %s %s", from, stop(first), to, stop(last))
		if !slices.ContainsFunc(s.values, func(v analysis.Value) bool { return show(v.Best(), l.unit) != from }) {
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
	e := l.extent()
	l.bands = p.estimated
	if by.Key == nil {
		d.remark = sentences(d.remark, coinciding(l.panels[0].series, 0.015*(e.high-e.low)))
	}
	d.body, d.precision = l, p.words(v.results, l.bands, "bands")
	return v.chart(d)
}

// coinciding names the first lines that stay too close to tell apart, or returns "".
func coinciding(list []series, within float64) string {
	for i, s := range list {
		names := []string{s.name}
		for _, other := range list[i+1:] {
			if slices.EqualFunc(s.values, other.values, func(a, b analysis.Value) bool {
				return a.Best().Known == b.Best().Known && math.Abs(a.Best().Value-b.Best().Value) <= within
			}) {
				names = append(names, other.name)
			}
		}
		if words := brief(names); len(names) > 1 && len(words) < 60 {
			return "The lines of " + words + " overlap."
		}
	}
	return ""
}

// ranking charts a measure with a bar for each cell, named for its ruleset and its values on the axes.
func (v view) ranking(measure string, axes ...scenarios.Axis) *Chart {
	b := &bars{unit: analysis.UnitOf(measure), plural: "bars"}
	d := draft{measure: measure, title: phrase.Capital(tidy.Label(measure)), shows: quantity(measure), body: b}
	axes = slices.DeleteFunc(axes, func(a scenarios.Axis) bool { return a.Key == nil })
	by := " by ruleset"
	if len(axes) > 0 {
		by = " by " + label(axes[0].Key)
	}
	d.title, d.shows = d.title+by, d.shows+by
	for _, g := range v.groups {
		for _, c := range g.cells {
			row := stack{name: g.ruleset.Name, look: g.look}
			for _, a := range axes {
				if value, ok := c.At(a.Key.Name); ok {
					row.name += ", " + setting(a.Key, value)
				}
			}
			if row.total, row.end = valueOf(c, measure); row.end == "" {
				row.end = show(row.total.Best(), b.unit)
			}
			b.rows, d.findings = append(b.rows, row), append(d.findings, row.name+" "+row.end)
		}
	}
	b.whiskers, d.precision = v.whiskers(b.rows)
	return v.chart(d)
}

// whiskers decides whether stacks show their intervals, and words that.
func (v view) whiskers(stacks []stack) (bool, string) {
	var p precision
	for _, s := range stacks {
		p.add(s.total)
	}
	return p.estimated, p.words(v.results, p.estimated, "whiskers")
}
