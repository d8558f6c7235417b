package charts

import (
	"fmt"
	"image/color"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/scenarios"
)

func best(c *analysis.Cell, measure string) float64 {
	m, _ := c.Measure(measure)
	return m.Best().Value
}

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
func (v view) fateParts(alive bool) (parts []part, place map[string]int) {
	var all, happening []string
	for _, c := range v.cells() {
		for _, fate := range c.Fates() {
			if fate.Alive == alive && !slices.Contains(all, fate.Name) {
				all = append(all, fate.Name)
			}
			if fate.Alive == alive && best(c, "fate."+fate.Name) > 0 {
				happening = append(happening, fate.Name)
			}
		}
	}
	palette, rest := func(t *theme) []uint32 { return t.dead }, "other deaths"
	if alive {
		palette, rest = func(t *theme) []uint32 { return t.alive }, "otherwise alive"
	}
	names := slices.DeleteFunc(slices.Clone(all), func(name string) bool { return !slices.Contains(happening, name) })
	colours := len(palette(&light))
	legend, place := lump(names, colours, rest)
	for i, name := range legend {
		shade := slices.Index(all, names[i])
		if slices.Index(all, names[len(names)-1]) >= colours {
			shade = i
		}
		parts = append(parts, part{name, func(t *theme) color.NRGBA { return rgb(palette(t)[shade]) }})
	}
	return parts, place
}

// fates charts how sequences end, in a view with one cell for each ruleset.
func (v view) fates() *Chart {
	living, livingPlace := v.fateParts(true)
	dead, deadPlace := v.fateParts(false)
	b := &bars{unit: analysis.Share, parts: slices.Concat(living, dead), plural: "rulesets"}
	d := draft{title: "How does it end?", shows: "Chance of each fate, survivors first", body: b}
	for _, g := range v.groups {
		c := g.cells[0]
		row := stack{name: g.ruleset.Name, look: g.look, blocks: make([]float64, len(b.parts))}
		for _, fate := range c.Fates() {
			if share := best(c, "fate."+fate.Name); share > 0 && fate.Alive {
				row.blocks[livingPlace[fate.Name]] += share
			} else if share > 0 {
				row.blocks[len(living)+deadPlace[fate.Name]] += share
			}
		}
		row.total, _ = valueOf(c, "survival")
		row.end = show(row.total.Best(), analysis.Share) + " live"
		commonest := slices.Index(row.blocks, slices.Max(row.blocks))
		d.findings = append(d.findings, fmt.Sprintf("under %s %s, and the commonest fate is %s (%s)",
			row.name, row.end, b.parts[commonest].name, show(number(row.blocks[commonest]), analysis.Share)))
		b.rows = append(b.rows, row)
	}
	b.whiskers, d.precision = v.whiskers(b.rows)
	return v.chart(d)
}

// woundParts returns a part for each wound, worst first, and a function that stacks a cell's wounds.
func (v view) woundParts() ([]part, func(name string, g group, c *analysis.Cell) stack) {
	var names []string
	for _, c := range v.cells() {
		for _, name := range c.Wounds() {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	legend, place := lump(names, 8, "other wounds")
	parts := make([]part, len(legend))
	for i, name := range legend {
		parts[i] = part{name, func(t *theme) color.NRGBA { return ramp(t.harm, float64(i)/float64(max(1, len(legend)-1))) }}
	}
	return parts, func(name string, g group, c *analysis.Cell) stack {
		s := stack{name: name, look: g.look}
		if s.total, s.end = valueOf(c, "wound_rate"); s.total.Best().Known {
			s.end, s.blocks = show(s.total.Best(), analysis.Share), make([]float64, len(parts))
			for _, wound := range c.Wounds() { // measured among all sequences, and shown among survivors
				s.blocks[place[wound]] += best(c, "wound."+wound) / best(c, "survival")
			}
		}
		return s
	}
}

// wounds charts survivors' wounds by severity, along x if it has a key.
func (v view) wounds(x scenarios.Axis) *Chart {
	parts, stackOf := v.woundParts()
	d := draft{measure: "wound_rate", title: "Who carries a wound away?", shows: quantity("wound_rate")}
	plain := &bars{unit: analysis.Share, parts: parts, plural: "rulesets"}
	swept := &columns{parts: parts}
	var all []stack
	for _, g := range v.groups {
		plain.rows = append(plain.rows, stackOf(g.ruleset.Name, g, g.cells[0]))
		if x.Key == nil {
			continue
		}
		panel := columnPanel{name: g.ruleset.Name, look: g.look}
		var ends []string
		for i, c := range along(g.cells, x) {
			s := stackOf(showValue(x.Key, x.Values[i]), g, c)
			if s.blocks == nil {
				s.end = ""
			} else {
				ends = append(ends, s.end+" with "+setting(x.Key, x.Values[i]))
			}
			panel.stacks = append(panel.stacks, s)
		}
		if ends != nil {
			swept.panels, all = append(swept.panels, panel), append(all, panel.stacks...)
			d.findings = append(d.findings, fmt.Sprintf("%s goes from %s to %s", panel.name, ends[0], ends[len(ends)-1]))
		}
	}
	if swept.panels != nil {
		d.body, d.shows, d.remark = swept, d.shows+" by "+label(x.Key), v.lacking(d.measure)
		swept.title = phrase.Capital(label(x.Key))
		swept.whiskers, d.precision = v.whiskers(all)
		return v.chart(d)
	}
	for _, row := range plain.rows {
		d.findings = append(d.findings, row.name+" "+row.end)
	}
	d.body = plain
	plain.whiskers, d.precision = v.whiskers(plain.rows)
	return v.chart(d)
}

// survivalMap charts survival over CON and the medic's bonus.
func (v view) survivalMap(con, medic scenarios.Axis) *Chart {
	h := &heat{caption: "Rows: CON. Columns: " + label(medic.Key) + ".", rows: rulerOf(con).labels, columns: rulerOf(medic).labels}
	d := draft{title: "Where is it safe to fall?", shows: "Chance of survival by CON modifier and medic's bonus", body: h}
	slices.Reverse(h.rows)
	var p precision
	for _, g := range v.groups {
		panel := heatPanel{name: g.ruleset.Name, look: g.look}
		var e extent
		for _, value := range slices.Backward(con.Values) {
			for _, c := range along(at(g.cells, conKey, value), medic) {
				survival, _ := valueOf(c, "survival")
				panel.tiles = append(panel.tiles, survival.Best())
				p.add(survival)
				e.add(survival.Best())
				h.extent.add(survival.Best())
			}
		}
		h.panels = append(h.panels, panel)
		d.findings = append(d.findings, fmt.Sprintf("%s ranges from %s to %s", panel.name, show(number(e.low), analysis.Share), show(number(e.high), analysis.Share)))
	}
	d.precision = p.words(v.results, false, "")
	return v.chart(d)
}
