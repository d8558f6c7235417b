package drawing

import (
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"deathsdoor/analysis"
)

// Bars shows a measure as named horizontal bars, which may be split into parts.
type Bars struct {
	Unit   analysis.Unit
	Parts  []Part
	Rows   []Stack
	Plural string // what the rows are
}

func (b *Bars) items() (int, string) { return len(b.Rows), b.Plural }

func (b *Bars) draw(c *canvas, area draw.Canvas, n int) bool {
	area, fits := c.partsLegend(area, b.Parts)
	width, pitch := area.Size().X, min(8*c.em, (area.Size().Y-1.4*c.em)/vg.Length(n))
	if !fits || pitch < 1.2*c.em {
		return false
	}
	var nameWidth, endWidth vg.Length
	var e Extent
	for _, row := range b.Rows[:n] {
		nameWidth, e.High = max(nameWidth, c.bold().Width(row.Name)), max(e.High, row.reach())
		if row.Total.Known {
			endWidth = max(endWidth, c.bold().Width(row.Total.Label))
		}
	}
	area.Min.Y, area.Max.X = area.Max.Y-pitch*vg.Length(n)-1.4*c.em, area.Max.X-endWidth-0.6*c.em
	thickness, align, offset := min(0.68*pitch, 4.4*c.em), text.XRight, xy(-0.7*c.em, 0)
	// Names go above their bars when they would take too much of the width.
	above := nameWidth > 0.2*width && pitch >= 2.6*c.em
	if above {
		nameWidth, thickness = width, min(thickness, pitch-1.7*c.em)
		align, offset = text.XLeft, xy(0, thickness/2+0.7*c.em)
	} else {
		nameWidth, thickness = min(nameWidth, 0.36*width), max(thickness, min(1.15*c.em, 0.9*pitch))
		area.Min.X += nameWidth + 0.7*c.em
	}
	p := c.newPanel(area, c.plain())
	p.rowsDown(n)
	if above {
		shift := float64(0.6 * c.em / pitch)
		p.Y.Min, p.Y.Max = p.Y.Min-shift, p.Y.Max-shift
	}
	p.scaleAcross(newScale(e, b.Unit, area.Size().X/(4*c.em)))
	for i, row := range b.Rows[:n] {
		start, beside := plotter.XY{Y: float64(i)}, xy(0.5*c.em, 0)
		p.label(c.bold().Shorten(row.Name, nameWidth), start, offset, c.style(align, c.bold(), row.Look.colour(c.theme)))
		if !row.Total.Known {
			p.label(c.plain().Cut(row.Total.Label, area.Size().X), start, beside, c.style(text.XLeft, c.plain(), c.soft))
			continue
		}
		p.stack(row, b.Parts, i, thickness, true)
		clearance := 0.0
		if row.Blocks != nil { // of the numbers on the blocks
			clearance = float64((thickness/2 + min(0.3*c.em, 0.1*thickness)) / pitch)
		}
		p.whisker(row.Total, min(start.Y+clearance, p.Y.Max), true)
		end := plotter.XY{X: min(row.reach(), p.X.Max), Y: start.Y}
		p.label(row.Total.Label, end, beside, c.style(text.XLeft, c.bold(), c.ink))
	}
	p.draw()
	return true
}
