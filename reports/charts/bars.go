package charts

import (
	"deathsdoor/analysis"
	"deathsdoor/reports/charts/internal/picture"
)

// stack is one bar or column.
type stack struct {
	name   string
	look   look
	blocks []float64      // one for each part; nil for a plain bar
	total  analysis.Value // labelled at the end, with its interval
	end    string         // the label there, or why there is no bar
}

// length returns how far the blocks reach, which is past the total if that counts only some of them.
func (s stack) length() float64 {
	sum := 0.0
	for _, x := range s.blocks {
		sum += x
	}
	return max(sum, s.total.Best().Value)
}

// reach returns how far anything is drawn.
func (s stack) reach(whiskers bool) float64 {
	if whiskers {
		return max(s.length(), s.total.High.Value)
	}
	return s.length()
}

// bars shows a measure as named horizontal bars, which may be split into parts.
type bars struct {
	unit     analysis.Unit
	parts    []part
	rows     []stack
	plural   string // what the rows are
	whiskers bool
}

func (b *bars) items() (int, string) { return len(b.rows), b.plural }

func (b *bars) draw(c *canvas, area box, n int) bool {
	area, fits := c.partsLegend(area, b.parts)
	pitch := min(8*c.em, (area.Height()-1.4*c.em)/float64(n))
	if !fits || pitch < 1.2*c.em {
		return false
	}
	var names, ends []string
	e := extent{known: true}
	for _, row := range b.rows[:n] {
		if names = append(names, row.name); row.total.Best().Known {
			ends = append(ends, row.end)
		}
		e.add(number(row.reach(b.whiskers)))
	}
	// Names go above their bars when they would take too much of the width.
	nameWidth := c.bold().Widest(names)
	above := nameWidth > 0.2*area.Width() && pitch >= 2.6*c.em
	plot := rect(area.Left, area.Top, area.Right-c.bold().Widest(ends)-0.6*c.em, area.Top+pitch*float64(n))
	thickness := min(0.68*pitch, 4.4*c.em)
	if above {
		nameWidth, thickness = area.Width(), min(thickness, pitch-1.7*c.em)
	} else {
		nameWidth = min(nameWidth, 0.36*area.Width())
		plot.Left += nameWidth + 0.7*c.em
		thickness = max(thickness, min(1.15*c.em, 0.9*pitch))
	}
	s := newScale(e, b.unit, plot.Width()/(4*c.em))
	c.horizontalAxis(plot, area, s)
	for i, row := range b.rows[:n] {
		y := plot.Top + (float64(i)+0.5)*pitch
		name, colour := c.bold().Shorten(row.name, nameWidth), row.look.colour(c.theme)
		if above {
			y += 0.6 * c.em
			c.text(name, xy(area.Left, y-thickness/2-0.7*c.em), picture.Left, c.bold(), colour)
		} else {
			c.text(name, xy(plot.Left-0.7*c.em, y), picture.Right, c.bold(), colour)
		}
		b.bar(c, row, rect(plot.Left, y-thickness/2, plot.Right, y+thickness/2), s)
	}
	return true
}

func (b *bars) bar(c *canvas, row stack, lane box, s scale) {
	y := lane.Centre().Y
	if !row.total.Best().Known {
		c.text(c.plain().Cut(row.end, lane.Width()), xy(lane.Left+0.5*c.em, y), picture.Left, c.plain(), c.soft)
		return
	}
	span := func(from, to float64) box { return rect(s.x(lane, from), lane.Top, s.x(lane, to), lane.Bottom) }
	if row.blocks == nil {
		c.block(row.look.colour(c.theme), span(0, row.length()))
	}
	sum := 0.0
	for i, x := range row.blocks {
		fill := b.parts[i].colour(c.theme)
		c.block(fill, span(sum, sum+x))
		c.inside(show(number(x), b.unit), span(sum, sum+x), fill)
		sum += x
	}
	if b.whiskers && row.total.Low.Known {
		if row.blocks != nil { // clear of the numbers on the blocks
			y = lane.Bottom + min(0.3*c.em, 0.1*lane.Height())
		}
		c.whisker(xy(s.x(lane, row.total.Low.Value), y), xy(s.x(lane, row.total.High.Value), y))
	}
	c.text(row.end, xy(s.x(lane, row.reach(b.whiskers))+0.5*c.em, lane.Centre().Y), picture.Left, c.bold(), c.ink)
}
