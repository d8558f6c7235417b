package drawing

import (
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg/draw"
)

// Columns shows a measure split into parts along an axis, in a panel for each ruleset.
type Columns struct {
	Caption string
	Axis    Axis
	Parts   []Part
	Panels  []ColumnPanel
}

// ColumnPanel is one ruleset's columns.
type ColumnPanel struct {
	Name   string
	Look   Look
	Stacks []Stack
}

func (b *Columns) items() (int, string) { return len(b.Panels), "rulesets" }

func (b *Columns) draw(c *canvas, area draw.Canvas, n int) bool {
	area, fits := c.partsLegend(area, b.Parts)
	var e Extent
	for _, one := range b.Panels[:n] {
		for _, s := range one.Stacks {
			e.High = max(e.High, s.reach())
		}
	}
	for i, box := range c.tiles(c.caption(area, b.Caption), n, landscape) {
		one := b.Panels[i]
		box = c.heading(box, one.Name, one.Look.ink(c.theme))
		box.Max.Y -= 0.7 * c.em // for the total over a column of full height
		if !fits || box.Size().Y < 5*c.em || box.Size().X < 9*c.em {
			return false
		}
		var names, totals []string
		for _, s := range one.Stacks {
			names, totals = append(names, s.Name), append(totals, s.Total.Label)
		}
		p := c.newPanel(box, c.plain())
		p.X.Padding = 0.7 * c.em
		p.scaleUp(newScale(e, b.Axis, box.Size().Y/(2*c.em)-1.15))
		p.namesAcross(names)
		pitch := p.pixels().X
		thickness, f := min(0.76*pitch, 6*c.em), bold(min(c.em, 0.9*pitch/bold(1).Widest(totals)))
		for j, s := range one.Stacks {
			p.stack(s, b.Parts, j, thickness, false)
			p.whisker(s.Total, float64(j)+float64((thickness/2+min(0.35*c.em, 0.12*thickness))/pitch), false)
			if f.Size >= c.smallest() {
				top := plotter.XY{X: float64(j), Y: min(s.Length(), p.Y.Max)}
				p.label(s.Total.Label, top, xy(0, 0.7*f.Size), c.style(text.XCenter, f, c.ink))
			}
		}
		p.draw()
	}
	return true
}
