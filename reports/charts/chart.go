// Package charts draws results as SVG and PNG.
//
// [Standard], [One] and [Tornado] choose the numbers and the words. Layout waits until a chart is
// written, so one chart serves any size and theme, and several goroutines may write it at once.
package charts

import (
	"fmt"
	"io"
	"strings"

	"deathsdoor/reports/charts/internal/drawing"
)

const (
	minWidth, minHeight = 320, 240
	maxSide             = 4000
)

// Chart is a picture that can be drawn at any size.
type Chart struct {
	Name  string // a safe stem for a file's name
	Title string
	Alt   string // a sentence for those who cannot see it, with the numbers

	figure drawing.Figure // all but the title and the alt text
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
	words := append([]string{c.Title, c.figure.Topic, c.figure.Subtitle}, c.figure.Notes...)
	p, err := c.layOut(Style{Width: maxSide, Height: maxSide})
	if err == nil {
		for _, t := range p.Texts {
			words = append(words, t.Words)
		}
	}
	return drawing.Missing(strings.Join(words, " "))
}

func (c *Chart) layOut(s Style) (*drawing.Sheet, error) {
	if s.Width == 0 && s.Height == 0 {
		s.Width, s.Height = 1600, 900
	}
	if s.Width < minWidth || s.Height < minHeight || max(s.Width, s.Height) > maxSide {
		return nil, fmt.Errorf("a chart cannot be %dx%d: use a size from %dx%d to %dx%[5]d",
			s.Width, s.Height, minWidth, minHeight, maxSide)
	}
	if c.figure.Body == nil {
		return nil, fmt.Errorf("the chart %q is empty", c.Name)
	}
	f := c.figure
	f.Title, f.Alt = c.Title, c.Alt
	return f.LayOut(s.Width, s.Height, s.Dark), nil
}
