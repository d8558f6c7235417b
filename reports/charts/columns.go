package charts

import (
	"deathsdoor/analysis"
	"deathsdoor/reports/charts/internal/picture"
)

// columns shows a share split into parts along an axis, in a panel for each ruleset.
type columns struct {
	title    string // of the axis
	parts    []part
	panels   []columnPanel
	whiskers bool
}

type columnPanel struct {
	name   string
	look   look
	stacks []stack
}

func (b *columns) items() (int, string) { return len(b.panels), "rulesets" }

func (b *columns) draw(c *canvas, area box, n int) bool {
	room, fits := c.partsLegend(area, b.parts)
	room.Bottom -= 1.4 * c.em
	e := extent{known: true}
	for _, p := range b.panels[:n] {
		for _, s := range p.stacks {
			e.add(number(s.reach(b.whiskers)))
		}
	}
	for i, panel := range c.panels(room, n, landscape) {
		p := b.panels[i]
		panel = c.heading(panel, p.name, p.look.colour(c.theme))
		panel.Top += 0.6 * c.em // for the total over a column of full height
		if !fits || panel.Height() < 5*c.em || panel.Width() < 9*c.em {
			return false
		}
		plot, s := c.verticalAxis(panel, e, analysis.Share)
		pitch := plot.Width() / float64(len(p.stacks))
		var labels, ends []string
		var places []float64
		for j, column := range p.stacks {
			labels, ends = append(labels, column.name), append(ends, column.end)
			places = append(places, plot.Left+(float64(j)+0.5)*pitch)
		}
		c.labelsAcross(labels, places, panel, plot.Bottom+1.1*c.em, c.plain())
		f := c.bold()
		f.Size *= min(1, 0.9*pitch/f.Widest(ends))
		for j, column := range p.stacks {
			half := min(0.38*pitch, 3*c.em)
			b.column(c, column, rect(places[j]-half, plot.Top, places[j]+half, plot.Bottom), s)
			if f.Size >= smallestText {
				c.text(column.end, xy(places[j], s.y(plot, column.length())-0.7*f.Size), picture.Centre, f, c.ink)
			}
		}
	}
	c.caption(b.title, area, area.Left, area.Right)
	return true
}

func (b *columns) column(c *canvas, column stack, lane box, s scale) {
	sum := 0.0
	for i, x := range column.blocks {
		block, fill := rect(lane.Left, s.y(lane, sum+x), lane.Right, s.y(lane, sum)), b.parts[i].colour(c.theme)
		c.block(fill, block)
		c.inside(show(number(x), analysis.Share), block, fill)
		sum += x
	}
	if v, x := column.total, lane.Right+min(0.35*c.em, 0.12*lane.Width()); b.whiskers && v.Low.Known {
		c.whisker(xy(x, s.y(lane, v.Low.Value)), xy(x, s.y(lane, v.High.Value)))
	}
}
