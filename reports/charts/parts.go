package charts

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/reports/charts/drawing"
	"deathsdoor/reports/words"
	"deathsdoor/rules/seam"
	"deathsdoor/scenarios"
)

// split is a way to part a bar into blocks.
type split struct {
	parts []drawing.Part
	place map[string]int // of each measure's block, by the measure's name
}

// add gives the measures that happen in the view a part each. A part's shade follows from its place among
// them all, so it is the same from chart to chart. Past the last shade they share a part.
func (s *split) add(v view, all measure.Table, shades int, rest string, part func(string, int) drawing.Part) {
	if s.place == nil {
		s.place = map[string]int{}
	}
	happening := slices.DeleteFunc(slices.Clone(all), func(m *measure.Measure) bool {
		return !slices.ContainsFunc(v.cells(), func(c *analysis.Answers) bool { return best(c, m) > 0 })
	})
	for i, m := range happening {
		shade := all.Index(m.Name)
		if all.Index(happening[len(happening)-1].Name) >= shades {
			shade = i
		}
		if i < shades {
			s.parts = append(s.parts, part(phrase.Spaced(m.Part), shade))
		} else {
			s.parts[len(s.parts)-1].Name = rest
		}
		s.place[m.Name] = len(s.parts) - 1
	}
}

// blocks returns a cell's blocks, each divided by the same whole.
func (d *draft) blocks(s split, c *analysis.Answers, whole float64) []drawing.Datum {
	sums := make([]float64, len(s.parts))
	alone := make([]analysis.Value, len(s.parts))
	for _, m := range c.Measures {
		if i, ok := s.place[m.Name]; ok {
			sums[i], alone[i] = sums[i]+m.Best().Value/whole, m.Value
		}
	}
	data := make([]drawing.Datum, len(sums))
	for i, sum := range sums {
		data[i] = certain(sum, d.measure.Unit)
		if sum > 0 && sum == alone[i].Best().Value {
			data[i] = d.aside().value(alone[i], d.measure)
		}
	}
	return data
}

// partsOf returns every measure of a family that a cell of the view has.
func (v view) partsOf(family *measure.Measure) (all measure.Table) {
	for _, c := range v.cells() {
		for _, m := range c.Parts(family) {
			if all.Index(m.Name) < 0 {
				all = append(all, m)
			}
		}
	}
	return all
}

// stacked charts a bar for each ruleset, split into parts.
func (d *draft) stacked(s split, whole func(c *analysis.Answers) float64) *drawing.Bars {
	blocks := func(c *analysis.Answers) []drawing.Datum { return d.blocks(s, c, whole(c)) }
	columns := []column{{heading: phrase.Capital(d.measure.Label), measure: d.measure, blocks: blocks}}
	return d.tabulate(&drawing.Bars{Parts: s.parts}, d.rulesetRows(), d.withBesides(columns))
}

func asMeasured(*analysis.Answers) float64 { return 1 }

func commonest(parts []drawing.Part, s drawing.Stack) string {
	most := slices.MaxFunc(s.Blocks, func(a, b drawing.Datum) int { return cmp.Compare(a.Value, b.Value) })
	return fmt.Sprintf("%s (%s)", parts[slices.Index(s.Blocks, most)].Name, most.Label)
}

// fates charts how a lone day ends.
func (v view) fates(measure.Table, scenarios.Axis, scenarios.Axis) (*Chart, error) {
	var living, dead measure.Table
	for _, m := range v.partsOf(measure.Fate) {
		alive := slices.ContainsFunc(v.cells(), func(c *analysis.Answers) bool {
			return slices.ContainsFunc(c.Fates(), func(f seam.FateName) bool { return f.Name == m.Part && f.Alive })
		})
		if alive {
			living = append(living, m)
		} else {
			dead = append(dead, m)
		}
	}
	var s split
	s.add(v, living, drawing.AliveShades, "otherwise alive", drawing.Alive)
	s.add(v, dead, drawing.DeadShades, "other deaths", drawing.Dead)
	d := v.draft(measure.Survival, "whiskers")
	d.title, d.shows = "How does it end?", "Chance of each fate, survivors first"
	b := d.stacked(s, asMeasured)
	for i, row := range b.Rows {
		bar := &row.Stacks[0]
		bar.Total.Detail = cmp.Or(bar.Total.Detail, bar.Total.Label)
		bar.Total.Label += " live"
		d.findings[i] = fmt.Sprintf("under %s %s, and the commonest fate is %s",
			row.Name, bar.Total.Label, commonest(s.parts, *bar))
	}
	return d.chart(b), nil
}

// causes charts a campaign's deaths by what brought them.
func (v view) causes(measure.Table, scenarios.Axis, scenarios.Axis) (*Chart, error) {
	var s split
	s.add(v, v.partsOf(measure.DeathsBy), drawing.DeadShades, "other causes", drawing.Dead)
	if s.parts == nil {
		return nil, errors.New("nobody died in these campaigns, so there are no causes to draw")
	}
	d := v.draft(measure.Deaths, "whiskers")
	d.title, d.shows = "What kills them?", d.shows+", by cause"
	b := d.stacked(s, asMeasured)
	for i, row := range b.Rows {
		d.findings[i] = row.Name + " " + row.Stacks[0].Total.Label
		if row.Stacks[0].Total.Value > 0 {
			d.findings[i] += ", most often " + commonest(s.parts, row.Stacks[0])
		}
	}
	return d.chart(b), nil
}

// woundsOf gives the family that splits each count of wounds. A lone day measures each wound among all who
// fell, and the chart shows it among survivors, as the total is.
var woundsOf = map[*measure.Measure]struct {
	family *measure.Measure
	whole  func(c *analysis.Answers) float64
}{
	measure.WoundRate:    {measure.Wound, func(c *analysis.Answers) float64 { return best(c, measure.Survival) }},
	measure.Wounds:       {measure.WoundsBy, asMeasured},
	measure.PartyWounded: {measure.PartyWound, asMeasured},
}

// wounds charts wounds by severity, along x if it has a key.
func (v view) wounds(measures measure.Table, x, _ scenarios.Axis) (*Chart, error) {
	const shades = 8
	counted := woundsOf[measures[0]]
	all := v.partsOf(counted.family)
	var s split
	s.add(v, all, shades, "other wounds", func(name string, shade int) drawing.Part {
		return drawing.Harm(name, float64(shade)/float64(max(1, min(shades, len(all))-1)))
	})
	if s.parts == nil {
		return nil, errors.New("nobody is wounded in these results, so there are no wounds to draw")
	}
	d := v.draft(measures[0], "whiskers")
	d.dropLacking()
	if x.Key == nil {
		return d.chart(d.stacked(s, counted.whole)), nil
	}
	d.shows += " by " + subject(x.Key)
	swept := &drawing.Columns{Caption: phrase.Capital(label(x.Key)), Axis: d.axisOf(d.measure), Parts: s.parts}
	for _, g := range d.groups {
		panel := drawing.ColumnPanel{Name: d.name(g.ruleset), Look: d.barLook(g)}
		var ends []string
		for i, c := range along(g.cells, x) {
			column := drawing.Stack{Name: showValue(x.Key, x.Values[i]), Look: panel.Look}
			total := d.read(c, d.measure)
			if total.Known {
				column.Total, column.Blocks = total, d.blocks(s, c, counted.whole(c))
				ends = append(ends, total.Label+" with "+words.Setting(x.Key, x.Values[i]))
			}
			panel.Stacks = append(panel.Stacks, column)
		}
		swept.Panels = append(swept.Panels, panel)
		if ends != nil {
			d.findings = append(d.findings, fmt.Sprintf("%s goes from %s to %s", panel.Name, ends[0], ends[len(ends)-1]))
		}
	}
	arrange(v, asGiven, swept.Panels, func(p drawing.ColumnPanel) (string, drawing.Datum) {
		return p.Name, p.Stacks[0].Total
	})
	return d.chart(swept), nil
}
