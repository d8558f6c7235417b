package charts

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/reports/charts/drawing"
	"deathsdoor/reports/words"
	"deathsdoor/scenarios"
)

const (
	mostTogether = 6  // rulesets whose lines can share a panel without a tangle
	mostPanels   = 16 // rulesets that can each have a panel large enough to read
)

// tangled reports whether one panel would hold too many lines, with none singled out.
func (v view) tangled(by scenarios.Axis) bool {
	return len(v.groups) > mostTogether && by.Key == nil && v.lit == nil
}

// sweep charts a measure along x, in the form that suits it.
func (v view) sweep(measures measure.Table, x, by scenarios.Axis) (*Chart, error) {
	// A line between words would suggest values between them.
	numbers := slices.DeleteFunc(slices.Clone(x.Values), func(value keys.Value) bool { return value.Word() != "" })
	between := len(numbers) > 1 && (numeric(x.Key) || x.Key.Kind == keys.Dice)
	drawn := v.keep(func(c *analysis.Answers) bool { return lackOf(c, measures[0]) == "" })
	tangled := drawn.tangled(by)
	if !between || (tangled && len(x.Values) <= mostColumns) {
		return v.bars(measures, x, by)
	}
	v.apart = tangled
	return v.lines(measures, x, by)
}

// lines charts a measure along x. By is an axis with a line for each value, or has no key.
func (v view) lines(measures measure.Table, x, by scenarios.Axis) (*Chart, error) {
	drawn := v.keep(func(c *analysis.Answers) bool { return lackOf(c, measures[0]) == "" })
	if x.Key == nil || len(drawn.groups) == 0 {
		return v.bars(measures, x, by)
	}
	x = sorted(x)
	d := v.draft(measures[0], "bands")
	d.dropLacking()
	d.along(x.Key)
	var level []string
	for _, g := range d.groups {
		if _, ok := g.cells[0].At(x.Key.Name); !ok {
			level = append(level, v.name(g.ruleset))
		}
	}
	if level != nil {
		d.note(fmt.Sprintf("The %s is not varied for %s: level lines are for comparison.", label(x.Key), brief(level)))
	}
	stop := func(i int) string { return "at " + showValue(x.Key, x.Values[i]) }
	if x.Key.Phrase != nil {
		stop = func(i int) string { return "with " + words.Setting(x.Key, x.Values[i]) }
	}
	l := &drawing.Lines{Caption: phrase.Capital(label(x.Key)), Stops: stopsOf(x)}
	return d.lineChart(l, by, stop, func(cells []*analysis.Answers) (data []drawing.Datum) {
		for _, c := range along(cells, x) {
			data = append(data, d.read(c, d.measure))
		}
		return data
	})
}

// lineChart parts the cells into lines, whose data come from read. Stop words a place on the axis.
func (d *draft) lineChart(l *drawing.Lines, by scenarios.Axis, stop func(i int) string,
	read func([]*analysis.Answers) []drawing.Datum,
) (*Chart, error) {
	l.Axis = d.axisOf(d.measure)
	for _, g := range d.groups {
		panel := drawing.LinePanel{Name: d.name(g.ruleset), Look: d.barLook(g)}
		add := func(name string, look drawing.Look, cells []*analysis.Answers) {
			if len(cells) == 0 {
				return
			}
			s := drawing.Series{Name: name, Look: look, Data: read(cells)}
			s.Solid = d.apart || len(d.litValues) == 1 || (len(d.lit) == 1 && by.Key == nil)
			first, _ := s.Ends()
			if first >= 0 {
				panel.Series = append(panel.Series, s)
			}
		}
		switch {
		case by.Key == nil:
			add(panel.Name, d.look(g), g.cells)
		case valuesOf(g.cells, by.Key.Name) == nil:
			add("its own rules", otherLook(len(by.Values)), g.cells)
		}
		for i, value := range by.Values {
			add(words.Setting(by.Key, value), d.valueLook(g, value, i), at(g.cells, by.Key.Name, value))
		}
		if panel.Series != nil {
			l.Panels = append(l.Panels, panel)
		}
	}
	if l.Panels == nil {
		return nil, errors.New("no ruleset has a number to draw")
	}
	d.arrangeLines(l, by.Key != nil)
	for _, panel := range l.Panels {
		for _, s := range panel.Series {
			name := strings.TrimSuffix(strings.TrimPrefix(panel.Name+" with "+s.Name, " with "), " with ")
			d.findings = append(d.findings, name+" "+course(s, stop))
		}
	}
	if d.yardstick != nil && d.drawn {
		d.remark("Where a band holds 0, we " + words.CannotTell + " the two rulesets.")
	}
	return d.chart(l), nil
}

// arrangeLines takes a panel for each ruleset. Unless a key parts their lines, it merges them into
// one or, if they are to stay apart, puts the first one's line behind each.
func (d *draft) arrangeLines(l *drawing.Lines, parted bool) {
	usual, first := asGiven, l.Panels[0].Series[0]
	if d.apart {
		usual = byValue
	}
	arrange(d.view, usual, l.Panels, func(p drawing.LinePanel) (string, drawing.Datum) {
		return p.Name, p.Series[0].Last()
	})
	if d.apart && len(l.Panels) > mostPanels {
		d.apart = false
		d.spotlight(l, first.Name)
	}
	switch {
	case parted:
	case d.apart:
		l.Apart = true
		for _, p := range l.Panels {
			p.Series[0].Name, p.Series[0].Look = "", p.Look
		}
		if d.yardstick == nil {
			l.Behind = drawing.Series{Look: drawing.Muted, Data: first.Data}
			d.remark("The grey line is " + first.Name + ".")
		}
	default:
		var merged drawing.LinePanel
		for _, p := range l.Panels {
			merged.Series = append(merged.Series, p.Series...)
		}
		l.Panels = []drawing.LinePanel{merged}
		e := l.Extent()
		d.remark(coinciding(merged.Series, 0.015*(e.High-e.Low)))
	}
}

// spotlight greys a crowd of rulesets' lines, but for one by name and those that end highest and lowest.
func (d *draft) spotlight(l *drawing.Lines, name string) {
	byEnd := func(a, b drawing.LinePanel) int {
		return cmp.Compare(a.Series[0].Last().Value, b.Series[0].Last().Value)
	}
	lit := []string{name, slices.MinFunc(l.Panels, byEnd).Name, slices.MaxFunc(l.Panels, byEnd).Name}
	for _, p := range l.Panels {
		p.Series[0].Look = drawing.Muted
		if slices.Contains(lit, p.Name) {
			p.Series[0].Look = drawing.Look(slices.Index(lit, p.Name))
		}
	}
	d.remark("The highest and the lowest are named, and the other rulesets are grey.")
}

// course words where a line starts and ends.
func course(s drawing.Series, stop func(i int) string) string {
	first, last := s.Ends()
	from, to := s.Data[first].Label, s.Data[last].Label
	if !slices.ContainsFunc(s.Data, func(d drawing.Datum) bool { return d.Label != from }) {
		return "stays at " + from
	}
	return fmt.Sprintf("goes from %s %s to %s %s", from, stop(first), to, stop(last))
}

// coinciding names the first lines that stay too close to tell apart, or returns "".
func coinciding(list []drawing.Series, within float64) string {
	near := func(a, b drawing.Datum) bool { return a.Known == b.Known && math.Abs(a.Value-b.Value) <= within }
	list = slices.DeleteFunc(slices.Clone(list), func(s drawing.Series) bool { return s.Look == drawing.Muted })
	for i, s := range list {
		names := []string{s.Name}
		for _, other := range list[i+1:] {
			if slices.EqualFunc(s.Data, other.Data, near) {
				names = append(names, other.Name)
			}
		}
		if len(names) > 1 && len(brief(names)) < 70 {
			return "The lines of " + brief(names) + " overlap."
		}
	}
	return ""
}
