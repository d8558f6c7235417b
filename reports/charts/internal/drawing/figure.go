// Package drawing lays a figure out with gonum/plot, and writes it as SVG or PNG.
//
// Each panel is a [plot.Plot] of the library's plotters. What is added here is the fitting of words:
// headings, notes, legends and labels that never collide.
package drawing

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const leading = 1.28 // from one line to the next, in sizes of its font

// Figure is the words and numbers of a chart.
type Figure struct {
	Topic    string // stands over the title, where there is room
	Title    string
	Subtitle string
	Alt      string
	Notes    []string
	Body     Body
}

// Body is what lies between a figure's heading and its notes.
type Body interface {
	// items counts the things, such as rulesets, of which a small picture may show only the first few.
	items() (n int, plural string)
	// draw shows the first n items, and reports whether they fit. If not, what it drew is thrown away.
	draw(c *canvas, area draw.Canvas, n int) bool
}

// LayOut makes room first by shrinking the body's text, and then by leaving out items and saying so.
func (f Figure) LayOut(width, height int, isDark bool) *Sheet {
	t := &light
	if isDark {
		t = &dark
	}
	// Text grows with the picture, but a phone's stays readable and a thin strip's stays inside.
	w, h := vg.Length(width), vg.Length(height)
	em := halves(min(max(vg.Length(math.Sqrt(float64(w*h)))/50, 13), w/30, h/23))
	blank := Sheet{
		Width: width, Height: height, Paper: t.paper, hairline: max(1, round(em/20)),
		Title: f.Title, Description: Sentences(append([]string{f.Alt}, f.Notes...)...),
	}
	total, plural := f.Body.items()
	for n := total; ; n -= cmp.Or(n/12, 1) {
		sheet, notes := blank, f.Notes
		if n < total {
			notes = append([]string{fmt.Sprintf("Only the first %d of %d %s fit.", n, total, plural)}, notes...)
		}
		c := &canvas{&sheet, t, em, em}
		area := c.frame(f, notes)
		if n == 0 {
			apology := c.plain().Cut("Too small to draw: use a larger size.", area.Size().X)
			c.text(apology, area.Center(), text.XCenter, c.plain(), c.soft)
			return &sheet
		}
		framed := sheet
		for _, shrink := range []vg.Length{1, 0.88, 0.76, 0.64, 0.52} {
			sheet, c.em = framed, max(smallestText, halves(em*shrink))
			if f.Body.draw(c, area, n) {
				return &sheet
			}
		}
	}
}

func halves(x vg.Length) vg.Length { return round(2*x) / 2 }

// frame writes a figure's heading and notes, and returns the room between them.
func (c *canvas) frame(f Figure, notes []string) draw.Canvas {
	w, h := vg.Length(c.Width), vg.Length(c.Height)
	margin := min(2*c.em, h/20, w/32)
	area := draw.Crop(draw.NewCanvas(c.Sheet, w, h), margin, -margin, 0.6*margin, -0.8*margin)
	width, lines := area.Size().X, int(area.Size().Y/c.em)
	write := func(words []string, font Font, colour color.Color) {
		for _, line := range words {
			c.text(line, xy(area.Min.X, area.Max.Y-font.Size/2), text.XLeft, font, colour)
			area.Max.Y -= leading * font.Size
		}
	}
	if f.Topic != "" && f.Topic != f.Title && lines >= 30 {
		topic := bold(max(10, 0.75*c.em))
		write(topic.Wrap(f.Topic, width, 1), topic, c.soft)
		area.Max.Y -= 0.2 * c.em
	}
	oneLine := width / bold(1).Width(Clean(f.Title))
	title := bold(round(max(1.25*c.em, min(1.65*c.em, oneLine)) - 0.5))
	write(title.Wrap(f.Title, width, max(2, lines/13)), title, c.ink)
	subtitle, most := c.plain(), max(2, lines/10)
	if len(subtitle.Wrap(f.Subtitle, width, most+1)) > most {
		subtitle.Size, most = max(smallestText, 0.8*c.em), most+1
	}
	write(subtitle.Wrap(f.Subtitle, width, most), subtitle, c.soft)
	area.Max.Y -= 0.02 * area.Size().Y

	font, words := c.footnotes(notes, width, 0.34*area.Size().Y)
	body := area
	area.Max.Y = area.Min.Y + (vg.Length(len(words))*leading-(leading-1))*font.Size
	body.Min.Y = area.Max.Y + min(0.9*c.em, 0.03*body.Size().Y)
	write(words, font, c.soft)
	return body
}

// footnotes wraps the notes. If they are too tall it shrinks them, and then cuts the longest.
func (c *canvas) footnotes(notes []string, width, height vg.Length) (Font, []string) {
	var f Font
	wrapped := make([][]string, len(notes))
	over := func() bool { return vg.Length(len(slices.Concat(wrapped...)))*leading*f.Size > height }
	for _, size := range []vg.Length{max(min(10, 0.8*c.em), 0.68*c.em), max(8, 0.56*c.em)} {
		f = plain(halves(size))
		for i, note := range notes {
			wrapped[i] = f.Wrap(note, width, int(height/f.Size))
		}
		if !over() {
			break
		}
	}
	for over() {
		longest := 0
		for i := range wrapped {
			if len(wrapped[i]) >= len(wrapped[longest]) {
				longest = i
			}
		}
		if len(wrapped[longest]) == 1 {
			break
		}
		wrapped[longest] = f.Wrap(notes[longest], width, len(wrapped[longest])-1)
	}
	return f, slices.Concat(wrapped...)
}
