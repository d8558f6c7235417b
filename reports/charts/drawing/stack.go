package drawing

import (
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Stack is one bar or column.
type Stack struct {
	Name   string // of a column; a bar has its row's
	Look   Look
	Blocks []Datum // one for each part; nil for a plain bar
	Total  Datum   // labelled at the end. It may count only some of the blocks.
}

// Length returns how far the bar reaches.
func (s Stack) Length() float64 {
	sum := 0.0
	for _, block := range s.Blocks {
		sum += block.Value
	}
	return max(sum, s.Total.Value)
}

// reach returns how far anything is drawn.
func (s Stack) reach() float64 { return max(s.Length(), s.Total.High) }

// stack adds a bar at a place, with the numbers that fit on its blocks.
func (p panel) stack(s Stack, parts []Part, place int, thickness vg.Length, horizontal bool) {
	c, f, unit := p.c, p.c.small(), p.pixels()
	bar := plotter.BarChart{XMin: float64(place), Width: thickness, Horizontal: horizontal}
	if s.Blocks == nil {
		bar.Values, bar.Color = plotter.Values{s.Total.Value}, s.Look.colour(c.theme)
		p.add(&bar)
	}
	var below *plotter.BarChart
	for i, d := range s.Blocks {
		if d.Value == 0 {
			continue
		}
		block, fill := bar, parts[i].colour(c.theme)
		if s.Look == Muted {
			fill = mix(c.muted, fill, 0.25)
		}
		block.Values, block.Color = plotter.Values{d.Value}, fill
		if below != nil {
			block.StackOn(below)
		}
		p.add(&block)
		below = &block
		middle := plotter.XY{X: bar.XMin, Y: block.BarHeight(0) - d.Value/2}
		size := xy(thickness, vg.Length(d.Value)*unit.Y)
		if horizontal {
			middle.X, middle.Y, size = middle.Y, middle.X, xy(vg.Length(d.Value)*unit.X, thickness)
		}
		if f.Width(d.Label)+0.5*f.Size <= size.X && 1.15*f.Size <= size.Y {
			p.label(d.Label, middle, vg.Point{}, c.style(text.XCenter, f, inkOn(fill)))
		}
	}
}

// whisker adds a datum's interval, if it has one, at a place on the other axis.
func (p panel) whisker(d Datum, place float64, horizontal bool) {
	if d.Low == d.High {
		return
	}
	pen, caps := draw.LineStyle{Color: p.c.ink, Width: max(1, p.c.em/14)}, 0.44*p.c.em
	unit := p.pixels().Y
	if horizontal {
		unit = p.pixels().X
	}
	if vg.Length(d.High-d.Low)*unit < caps { // the caps would merge into a blot
		caps = 0
	}
	span := plotter.Errors{{High: d.High - d.Low}}
	if horizontal {
		from := plotter.XYs{{X: d.Low, Y: place}}
		p.add(&plotter.XErrorBars{XYs: from, XErrors: plotter.XErrors(span), LineStyle: pen, CapWidth: caps})
	} else {
		from := plotter.XYs{{X: place, Y: d.Low}}
		p.add(&plotter.YErrorBars{XYs: from, YErrors: plotter.YErrors(span), LineStyle: pen, CapWidth: caps})
	}
}
