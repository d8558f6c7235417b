package drawing

import (
	"cmp"
	"image/color"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// panel is a plot in its place, with no axis lines or tick marks.
type panel struct {
	*plot.Plot
	c    *canvas
	area draw.Canvas
}

func (c *canvas) newPanel(area draw.Canvas, f Font) panel {
	p := panel{plot.New(), c, area}
	p.BackgroundColor = nil
	p.HideAxes()
	p.X.Padding, p.Y.Padding = 0, 0
	p.X.Tick.Label, p.Y.Tick.Label = c.style(text.XCenter, f, c.soft), c.style(text.XRight, f, c.soft)
	p.X.Tick.Label.YAlign = text.YTop
	return p
}

// add hides a plotter's range and glyph boxes, which would move the axes that we have chosen.
func (p panel) add(plotters ...plot.Plotter) {
	for _, one := range plotters {
		p.Add(struct{ plot.Plotter }{one})
	}
}

func (p panel) draw() { p.Draw(p.area) }

// pixels returns the length of one unit along each axis.
func (p panel) pixels() vg.Point {
	size := p.DataCanvas(p.area).Size()
	return xy(size.X/vg.Length(p.X.Max-p.X.Min), size.Y/vg.Length(p.Y.Max-p.Y.Min))
}

// label writes text at an offset from a point of the data.
func (p panel) label(words string, at plotter.XY, offset vg.Point, style text.Style) {
	p.add(&plotter.Labels{XYs: plotter.XYs{at}, Labels: []string{words}, TextStyle: []text.Style{style}, Offset: offset})
}

// scaleUp puts a measure up the left, with a grid.
func (p panel) scaleUp(s scale) {
	p.Y.Min, p.Y.Max, p.Y.Padding = s.low, s.high, 0.35*p.c.em
	p.Y.Tick.Marker = s.ticks()
	p.add(&plotter.Grid{Horizontal: p.c.thin(p.c.grid)})
}

// scaleAcross puts a measure along the bottom, with a grid.
func (p panel) scaleAcross(s scale) {
	p.X.Min, p.X.Max, p.X.Padding = s.low, s.high, 0.4*p.c.em
	p.ticksAcross(s.ticks())
	p.add(&plotter.Grid{Vertical: p.c.thin(p.c.grid)})
}

// zeroUpright rules the line that bars start from.
func (p panel) zeroUpright(colour color.Color) {
	p.add(&plotter.Line{XYs: plotter.XYs{{Y: p.Y.Min}, {Y: p.Y.Max}}, LineStyle: p.c.thin(colour)})
}

// rowsDown gives the vertical axis n rows, with row 0 at the top.
func (p panel) rowsDown(n int) {
	p.Y.Min, p.Y.Max, p.Y.Scale = -0.5, float64(n)-0.5, plot.InvertedScale{Normalizer: plot.LinearScale{}}
}

// namesAcross gives the horizontal axis a place for each name, from 0.
func (p panel) namesAcross(names []string) {
	ticks := make([]plot.Tick, len(names))
	for i, name := range names {
		ticks[i] = plot.Tick{Value: float64(i), Label: name}
	}
	p.X.Min, p.X.Max = -0.5, float64(len(names))-0.5
	p.ticksAcross(ticks)
}

// ticksAcross labels the horizontal axis, thinning the labels evenly until they stand apart.
func (p panel) ticksAcross(ticks []plot.Tick) {
	f := Font(p.X.Tick.Label.Font)
	var all, kept plot.ConstantTicks
	var widest vg.Length
	for _, t := range ticks {
		t.Label = f.Shorten(t.Label, min(8*f.Size, p.area.Size().X/2))
		all, widest = append(all, t), max(widest, f.Width(t.Label))
	}
	p.X.Tick.Marker = all
	unit, gap, stride := p.pixels().X, 0.4*f.Size, 1
	pitch := unit * vg.Length(all[len(all)-1].Value-all[0].Value) / vg.Length(cmp.Or(len(all)-1, 1))
	if len(all) > 8 && widest+gap > pitch {
		stride = roundStride((widest + gap + f.Size) / pitch)
	}
	anchor := firstRound(all, stride)
	apart := func(a, b plot.Tick) bool {
		return unit*vg.Length(b.Value-a.Value) >= (f.Width(a.Label)+f.Width(b.Label))/2+gap
	}
	for i, t := range all {
		// A word at either end, such as "none", is always shown.
		endWord := (i == 0 || i == len(all)-1) && t.Label >= "a"
		for endWord && len(kept) > 0 && !apart(kept[len(kept)-1], t) {
			kept = kept[:len(kept)-1]
		}
		if ((i-anchor)%stride == 0 || endWord) && (len(kept) == 0 || apart(kept[len(kept)-1], t)) {
			kept = append(kept, t)
		}
	}
	p.X.Tick.Marker = kept
}

// firstRound finds where to start thinning from, since 0, 10, 20 reads better than 1, 11, 21.
func firstRound(ticks []plot.Tick, stride int) int {
	for i, t := range ticks {
		n, err := strconv.Atoi(t.Label)
		if err == nil && n%stride == 0 {
			return i
		}
	}
	return 0
}

// roundStride returns the first of 1, 2, 5, 10, 20 and so on that is at least so much.
func roundStride(least vg.Length) int {
	for power := 1; ; power *= 10 {
		for _, stride := range []int{power, 2 * power, 5 * power} {
			if vg.Length(stride) >= least || power > 1e6 {
				return stride
			}
		}
	}
}
