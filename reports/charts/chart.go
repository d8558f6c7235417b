// Package charts draws results as SVG and PNG.
//
// [Standard], [One], [Listed] and [Tornado] choose the numbers and the words. Layout waits until a chart
// is written, so one chart serves any size and theme, and several goroutines may write it at once.
package charts

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"deathsdoor/reports/charts/drawing"
)

// Chart is a picture that can be drawn at any size.
type Chart struct {
	Name  string // a safe stem for a file's name
	Title string
	Alt   string // a sentence for those who cannot see it, with the numbers
	Style Style  // the one that was asked for, or else the one that suits it

	figure   drawing.Figure // all but the title and the description
	allNotes []string       // however few of them are drawn
}

// SVG writes the chart as a file, which is also fit to inline in HTML.
func (c *Chart) SVG(w io.Writer, s Style) error {
	sheet, err := c.layOut(s)
	if err != nil {
		return err
	}
	return sheet.SVG(w)
}

// PNG writes the chart as an image.
func (c *Chart) PNG(w io.Writer, s Style) error {
	sheet, err := c.layOut(s)
	if err != nil {
		return err
	}
	return sheet.PNG(w)
}

// Table returns the chart's numbers as it words them, with their intervals. The first row names the columns.
func (c *Chart) Table() [][]string {
	if c.figure.Body == nil {
		return nil
	}
	return c.figure.Body.Table()
}

// MissingGlyphs returns the characters that the PNG's font lacks, and that it shows as empty boxes.
func (c *Chart) MissingGlyphs() string {
	f := c.figure
	shown := slices.Concat([]string{c.Title, f.Topic, f.Subtitle, f.Byline}, f.Notes, slices.Concat(c.Table()...))
	return drawing.Missing(strings.Join(shown, " "))
}

func (c *Chart) layOut(s Style) (*drawing.Sheet, error) {
	if s.Width == 0 && s.Height == 0 {
		s.Width, s.Height, s.Shown = wide.Width, wide.Height, wide.Shown
	}
	if err := s.check(); err != nil {
		return nil, err
	}
	if c.figure.Body == nil {
		return nil, fmt.Errorf("the chart %q is empty", c.Name)
	}
	paper := drawing.Paper{Width: s.Width, Height: s.Height, Dark: s.Dark}
	paper.Shown = min(s.Width, max(minWidth, cmp.Or(s.Shown, s.Width)))
	if s.Grow {
		paper.Tallest = maxSide
	}
	f := c.figure
	f.Title, f.Description = c.Title, drawing.Sentences(append([]string{c.Alt}, c.allNotes...)...)
	return f.LayOut(paper), nil
}
