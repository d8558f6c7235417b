// Package drawing lays a figure out with gonum/plot, and writes it as SVG or PNG.
//
// Each panel is a [plot.Plot] of the library's plotters. What is added here is the fitting of words:
// headings, notes, legends and labels that never collide.
package drawing

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Figure is the words and numbers of a chart.
type Figure struct {
	Topic    string // stands over the title, where there is room
	Title    string
	Subtitle string
	Byline   string
	// Notes go at the foot, the weightiest first. Where they would crowd the body, ShortNotes stand in.
	Notes, ShortNotes []string
	Description       string // for those who cannot see it
	Body              Body
}

// Body is what lies between a figure's heading and its notes.
type Body interface {
	// Table returns the numbers in words. The first row names the columns.
	Table() [][]string
	// items counts the things, such as rulesets, of which a small picture may show only the first few.
	items() (n int, plural string)
	// draw shows the first n items, and reports whether they fit. If not, what it drew is thrown away.
	draw(c *canvas, area draw.Canvas, n int) bool
}

// Paper is what to lay a figure out on, in pixels.
type Paper struct {
	Width, Height int
	Shown         int // the width at which it will be seen
	Tallest       int // the height to which it may grow
	Dark          bool
}

// shrinks are the sizes of text to try in the body, as shares of the usual one.
var shrinks = []vg.Length{1, 0.88, 0.76, 0.64, 0.52}

// LayOut makes room first by shrinking the body's text a little, then by growing taller if it may, then
// by shrinking more and taking the short notes, and last by leaving out items and saying so.
func (f Figure) LayOut(p Paper) *Sheet {
	total, _ := f.Body.items()
	sheet := f.try(p, p.Height, total, shrinks[:3])
	if sheet != nil {
		return sheet
	}
	heights := []int{p.Height}
	for height := p.Height; height < p.Tallest; {
		height = min(p.Tallest, height+height/160*10)
		heights = append(heights, height)
	}
	for _, sizes := range [][]vg.Length{shrinks[1:2], shrinks[2:]} {
		for _, height := range heights {
			sheet := f.try(p, height, total, sizes)
			if sheet != nil {
				return sheet
			}
		}
	}
	terse := f
	terse.Notes = f.ShortNotes
	sheet = terse.try(p, slices.Max(heights), total, shrinks)
	if sheet != nil {
		return sheet
	}
	for n := total - 1; n > 0; n -= cmp.Or(n/30, 1) {
		sheet := f.try(p, slices.Max(heights), n, shrinks)
		if sheet != nil {
			return sheet
		}
	}
	c := f.newCanvas(p, p.Height)
	area, _ := c.frame(f)
	apology := c.plain().Cut("Too small to draw: use a larger size.", area.Size().X)
	c.text(apology, area.Center(), text.XCenter, c.plain(), c.soft)
	return c.Sheet
}

// try lays out the first n items at the first size of text that fits, or returns nil.
func (f Figure) try(p Paper, height, n int, sizes []vg.Length) *Sheet {
	total, plural := f.Body.items()
	if n < total {
		note := []string{fmt.Sprintf("Only the first %d of %d %s fit.", n, total, plural)}
		f.Notes, f.ShortNotes = slices.Concat(note, f.Notes), slices.Concat(note, f.ShortNotes)
	}
	c := f.newCanvas(p, height)
	area, whole := c.frame(f)
	if c.canGrow && !whole {
		return nil
	}
	framed := *c.Sheet
	for _, shrink := range sizes {
		*c.Sheet, c.em = framed, max(c.smallest(), halves(c.usualEm*shrink))
		if f.Body.draw(c, area, n) {
			return c.Sheet
		}
	}
	return nil
}

func (f Figure) newCanvas(p Paper, height int) *canvas {
	t := &light
	if p.Dark {
		t = &dark
	}
	// Text grows with the picture, but stays readable where it is shown, and inside a thin strip.
	w, h := vg.Length(p.Width), vg.Length(p.Height)
	dot := w / vg.Length(p.Shown)
	em := halves(min(max(vg.Length(math.Sqrt(float64(w*h)))/50, 13*dot), w/27.5, h/23))
	sheet := &Sheet{
		Width: p.Width, Height: height, Paper: t.paper, hairline: max(1, round(em/20)),
		Title: f.Title, Description: f.Description,
	}
	return &canvas{sheet, t, em, em, dot, height < p.Tallest}
}

func halves(x vg.Length) vg.Length { return round(2*x) / 2 }
