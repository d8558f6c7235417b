package charts

import (
	"fmt"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/measure"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/charts/internal/drawing"
	"deathsdoor/scenarios"
)

func best(c *analysis.Cell, m *measure.Measure) float64 { return c.Get(m).Best().Value }

// lump keeps a legend short: past the most, names share the last place. It returns the legend's
// names, and each name's place among them.
func lump(names []string, most int, rest string) (legend []string, place map[string]int) {
	place = map[string]int{}
	for i, name := range names {
		if place[name] = min(i, most-1); i < most {
			legend = append(legend, phrase.Spaced(name))
		} else {
			legend[most-1] = rest
		}
	}
	return legend, place
}

// fateParts returns a part for each fate, of the living or the dead, that happens in the view.
// A fate's colour follows from its place among all fates, so it is the same from chart to chart.
func (v view) fateParts(alive bool) (parts []drawing.Part, place map[string]int) {
	var all, happening []string
	for _, c := range v.cells() {
		for _, fate := range c.Fates() {
			if fate.Alive == alive && !slices.Contains(all, fate.Name) {
				all = append(all, fate.Name)
			}
			if fate.Alive == alive && best(c, measure.Fate.Of(fate.Name)) > 0 {
				happening = append(happening, fate.Name)
			}
		}
	}
	part, colours, rest := drawing.Dead, drawing.DeadShades, "other deaths"
	if alive {
		part, colours, rest = drawing.Alive, drawing.AliveShades, "otherwise alive"
	}
	names := slices.DeleteFunc(slices.Clone(all), func(name string) bool { return !slices.Contains(happening, name) })
	legend, place := lump(names, colours, rest)
	for i, name := range legend {
		shade := slices.Index(all, names[i])
		if slices.Index(all, names[len(names)-1]) >= colours {
			shade = i
		}
		parts = append(parts, part(name, shade))
	}
	return parts, place
}

func blocks(shares []float64) []drawing.Datum {
	data := make([]drawing.Datum, len(shares))
	for i, share := range shares {
		data[i] = certain(share, analysis.Share)
	}
	return data
}

// fates charts how sequences end, in a view with one cell for each ruleset.
func (v view) fates() *Chart {
	living, livingPlace := v.fateParts(true)
	dead, deadPlace := v.fateParts(false)
	b := &drawing.Bars{Unit: analysis.Share, Parts: slices.Concat(living, dead), Plural: "rulesets"}
	d := draft{title: "How does it end?", shows: "Chance of each fate, survivors first", body: b, marks: "whiskers"}
	for _, g := range v.groups {
		c, shares := g.cells[0], make([]float64, len(b.Parts))
		for _, fate := range c.Fates() {
			share := best(c, measure.Fate.Of(fate.Name))
			if share > 0 && fate.Alive {
				shares[livingPlace[fate.Name]] += share
			} else if share > 0 {
				shares[len(living)+deadPlace[fate.Name]] += share
			}
		}
		row := drawing.Stack{Name: g.ruleset.Name, Look: g.look, Blocks: blocks(shares), Total: d.of(c, measure.Survival)}
		row.Total.Label += " live"
		commonest := slices.Index(shares, slices.Max(shares))
		d.findings = append(d.findings, fmt.Sprintf("under %s %s, and the commonest fate is %s (%s)",
			row.Name, row.Total.Label, b.Parts[commonest].Name, row.Blocks[commonest].Label))
		b.Rows = append(b.Rows, row)
	}
	return v.chart(d)
}

// woundParts returns a part for each wound, worst first, and each wound's place among them.
func (v view) woundParts() (parts []drawing.Part, place map[string]int) {
	var names []string
	for _, c := range v.cells() {
		for _, name := range c.Wounds() {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	legend, place := lump(names, 8, "other wounds")
	for i, name := range legend {
		parts = append(parts, drawing.Harm(name, float64(i)/float64(max(1, len(legend)-1))))
	}
	return parts, place
}

// wounds charts survivors' wounds by severity, along x if it has a key.
func (v view) wounds(x scenarios.Axis) *Chart {
	parts, place := v.woundParts()
	d := draft{measure: measure.WoundRate, title: "Who carries a wound away?", shows: measure.WoundRate.Quantity, marks: "whiskers"}
	stackOf := func(name string, g group, c *analysis.Cell) drawing.Stack {
		s := drawing.Stack{Name: name, Look: g.look, Total: d.of(c, d.measure)}
		if s.Total.Known {
			shares := make([]float64, len(parts))
			for _, wound := range c.Wounds() { // measured among all sequences, and shown among survivors
				shares[place[wound]] += best(c, measure.Wound.Of(wound)) / best(c, measure.Survival)
			}
			s.Blocks = blocks(shares)
		}
		return s
	}
	swept := &drawing.Columns{Parts: parts}
	for _, g := range v.groups {
		if x.Key == nil {
			break
		}
		panel := drawing.ColumnPanel{Name: g.ruleset.Name, Look: g.look}
		var ends []string
		for i, c := range along(g.cells, x) {
			s := stackOf(showValue(x.Key, x.Values[i]), g, c)
			if s.Total.Known {
				ends = append(ends, s.Total.Label+" with "+setting(x.Key, x.Values[i]))
			} else {
				s.Total.Label = ""
			}
			panel.Stacks = append(panel.Stacks, s)
		}
		if ends != nil {
			swept.Panels = append(swept.Panels, panel)
			d.findings = append(d.findings, fmt.Sprintf("%s goes from %s to %s", panel.Name, ends[0], ends[len(ends)-1]))
		}
	}
	if swept.Panels != nil {
		d.body, d.shows, d.remark = swept, d.shows+" by "+label(x.Key), v.lacking(d.measure)
		swept.Caption = phrase.Capital(label(x.Key))
		return v.chart(d)
	}
	plain := &drawing.Bars{Unit: analysis.Share, Parts: parts, Plural: "rulesets"}
	for _, g := range v.groups {
		row := stackOf(g.ruleset.Name, g, g.cells[0])
		plain.Rows, d.findings = append(plain.Rows, row), append(d.findings, row.Name+" "+row.Total.Label)
	}
	d.body = plain
	return v.chart(d)
}

// survivalMap charts survival over CON and the medic's bonus.
func (v view) survivalMap(con, medic scenarios.Axis) *Chart {
	h := &drawing.Heat{Caption: "Rows: CON. Columns: " + label(medic.Key) + ".", Rows: showValues(con), Columns: showValues(medic)}
	d := draft{title: "Where is it safe to fall?", shows: "Chance of survival by CON modifier and medic's bonus", body: h}
	for _, g := range v.groups {
		panel := drawing.HeatPanel{Name: g.ruleset.Name, Look: g.look, Tiles: make([][]drawing.Datum, len(con.Values))}
		var e drawing.Extent
		for i, value := range con.Values {
			for _, c := range along(at(g.cells, conKey, value), medic) {
				tile := d.of(c, measure.Survival)
				tile.Low, tile.High = tile.Value, tile.Value
				panel.Tiles[i] = append(panel.Tiles[i], tile)
				e.Add(tile)
			}
		}
		h.Panels = append(h.Panels, panel)
		low, high := show(number(e.Low), analysis.Share), show(number(e.High), analysis.Share)
		d.findings = append(d.findings, fmt.Sprintf("%s ranges from %s to %s", panel.Name, low, high))
	}
	return v.chart(d)
}
