// Package charts draws results as SVG and PNG.
//
// [Standard], [One] and [Tornado] choose the numbers and the words. Layout waits until a chart is
// written, so one chart serves any size and theme, and several goroutines may write it at once.
package charts

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"deathsdoor/reports/charts/internal/picture"
)

const (
	minWidth, minHeight = 320, 240
	maxSide             = 4000
	smallestText        = 9 // pixels
)

// Chart is a picture that can be drawn at any size.
type Chart struct {
	Name  string // a safe stem for a file's name
	Title string
	Alt   string // a sentence for those who cannot see it, with the numbers

	topic    string   // the scenario's title
	subtitle string   // what is measured, and which values are held fixed
	notes    []string // the assumptions, the caveats and the credit
	body     body
}

// body is what lies between a chart's heading and its notes.
type body interface {
	// items counts the things, such as rulesets, of which a small picture may show only the first few.
	items() (n int, plural string)
	// draw shows the first n items, and reports whether they fit. If not, the canvas is thrown away.
	draw(c *canvas, area box, n int) bool
}

// Style is a size in pixels, from 320×240 to 4000×4000, and a theme. The zero value is 1600×900 and light.
type Style struct {
	Width, Height int
	Dark          bool
}

// SVG writes the chart as a file, which is also fit to inline in HTML.
func (c *Chart) SVG(w io.Writer, s Style) error {
	p, err := c.layOut(s)
	if err != nil {
		return err
	}
	return p.SVG(w)
}

// PNG writes the chart as an image.
func (c *Chart) PNG(w io.Writer, s Style) error {
	p, err := c.layOut(s)
	if err != nil {
		return err
	}
	return p.PNG(w)
}

// MissingGlyphs returns the characters that the PNG's font lacks, and that it shows as empty boxes.
func (c *Chart) MissingGlyphs() string {
	words := append([]string{c.Title, c.topic, c.subtitle}, c.notes...)
	if p, err := c.layOut(Style{Width: maxSide, Height: maxSide}); err == nil {
		for _, t := range p.Texts {
			words = append(words, t.Words)
		}
	}
	return picture.Missing(strings.Join(words, " "))
}

// layOut makes room first by shrinking the body's text, and then by leaving out items and saying so.
func (c *Chart) layOut(s Style) (*picture.Picture, error) {
	if s.Width == 0 && s.Height == 0 {
		s.Width, s.Height = 1600, 900
	}
	if s.Width < minWidth || s.Height < minHeight || max(s.Width, s.Height) > maxSide {
		return nil, fmt.Errorf("a chart cannot be %dx%d: use a size from %dx%d to %dx%[5]d", s.Width, s.Height, minWidth, minHeight, maxSide)
	}
	if c.body == nil {
		return nil, fmt.Errorf("the chart %q is empty", c.Name)
	}
	blank := newCanvas(s)
	blank.Title = c.Title
	blank.Description = strings.Join(append([]string{c.Alt}, c.notes...), " ")
	total, plural := c.body.items()
	for n := total; ; n -= cmp.Or(n/12, 1) {
		framed, notes := blank, c.notes
		if n < total {
			notes = slices.Insert(slices.Clone(notes), 0, fmt.Sprintf("Only the first %d of %d %s fit.", n, total, plural))
		}
		area := framed.frame(c, notes)
		if n == 0 {
			framed.text(framed.plain().Cut("Too small to draw: use a larger size.", area.Width()), area.Centre(), picture.Centre, framed.plain(), framed.soft)
			return &framed.Picture, nil
		}
		for _, scale := range []float64{1, 0.88, 0.76, 0.64, 0.52} {
			attempt := framed
			attempt.em = max(smallestText, math.Round(2*framed.em*scale)/2)
			if c.body.draw(&attempt, area, n) {
				return &attempt.Picture, nil
			}
		}
	}
}
