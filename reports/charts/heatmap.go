package charts

import (
	"fmt"
	"slices"

	"deathsdoor/play/measure"
	"deathsdoor/reports/charts/drawing"
	"deathsdoor/scenarios"
)

// heatMap charts a measure over two keys, x across and the other up.
func (v view) heatMap(measures measure.Table, x, up scenarios.Axis) (*Chart, error) {
	d := v.draft(measures[0], "")
	d.dropLacking()
	d.shows += fmt.Sprintf(" by %s and %s", subject(up.Key), subject(x.Key))
	if d.measure == v.kind.Lead {
		d.title = "Where is it safe to fall?"
	}
	h := &drawing.Heat{
		Caption: fmt.Sprintf("Rows: %s. Columns: %s.", label(up.Key), label(x.Key)),
		Rows:    showValues(up), Columns: showValues(x), Axis: d.axisOf(d.measure), Good: d.measure.Good,
	}
	for _, g := range d.groups {
		panel := drawing.HeatPanel{Name: d.name(g.ruleset), Look: d.barLook(g)}
		for _, value := range up.Values {
			cells := g.cells
			if _, ok := cells[0].At(up.Key.Name); ok {
				cells = at(cells, up.Key.Name, value)
			}
			var tiles []drawing.Datum
			for _, c := range along(cells, x) {
				tiles = append(tiles, d.read(c, d.measure))
			}
			panel.Tiles = append(panel.Tiles, tiles)
		}
		h.Panels = append(h.Panels, panel)
		d.findings = append(d.findings, panel.Name+" "+d.span(g.cells, d.measure))
	}
	arrange(v, asGiven, h.Panels, func(p drawing.HeatPanel) (string, drawing.Datum) {
		total := drawing.Datum{Known: true}
		for _, tile := range slices.Concat(p.Tiles...) {
			total.Value += tile.Value
		}
		return p.Name, total
	})
	return d.chart(h), nil
}
