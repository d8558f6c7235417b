package drawing

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/recorder"
)

// Sheet is a figure that has been laid out, ready to write. Lengths are pixels from the bottom left corner.
//
// It is the canvas that gonum/plot draws on. It is also the library's text handler, so that text
// keeps its alignment in an SVG, and lies over every shape.
type Sheet struct {
	recorder.Canvas
	Width, Height      int
	Paper              color.NRGBA
	Title, Description string
	Texts              []Text

	hairline  vg.Length // the width of the grid, in whole pixels
	lineWidth vg.Length
}

func round(x vg.Length) vg.Length { return vg.Length(math.Round(float64(x))) }

// SetLineWidth sets the width of later strokes.
func (s *Sheet) SetLineWidth(width vg.Length) {
	s.lineWidth = width
	s.Canvas.SetLineWidth(width)
}

// Stroke draws a line. It moves a level or upright hairline onto whole pixels, where it is crisp.
func (s *Sheet) Stroke(path vg.Path) {
	if s.lineWidth == 0 {
		return
	}
	if s.lineWidth == s.hairline && len(path) == 2 {
		from, to, half := &path[0].Pos, &path[1].Pos, s.hairline/2
		if from.Y == to.Y {
			from.Y = round(from.Y-half) + half
			to.Y = from.Y
		} else if from.X == to.X {
			from.X = round(from.X-half) + half
			to.X = from.X
		}
	}
	s.Canvas.Stroke(path)
}

// Fill fills a shape. It moves a bar or a tile onto whole pixels, and leaves a hairline of paper
// between neighbours that can spare it.
func (s *Sheet) Fill(path vg.Path) {
	if len(path) == 5 {
		a, b, c := path[0].Pos, path[1].Pos, path[2].Pos
		if (a.X == b.X && b.Y == c.Y) || (a.Y == b.Y && b.X == c.X) {
			block := rect(round(min(a.X, c.X)), round(min(a.Y, c.Y)), round(max(a.X, c.X)), round(max(a.Y, c.Y)))
			if min(block.Size().X, block.Size().Y) > 4*s.hairline {
				block.Max = block.Max.Sub(xy(s.hairline, s.hairline))
			}
			path = block.Path()
		}
	}
	s.Canvas.Fill(path)
}

// Cache returns the library's fonts.
func (*Sheet) Cache() *font.Cache { return font.DefaultCache }

// Extents makes a line as tall as its font's size.
func (*Sheet) Extents(f font.Font) font.Extents { return font.Extents{Ascent: f.Size, Height: f.Size} }

// Lines keeps text on one line.
func (*Sheet) Lines(words string) []string { return []string{words} }

// Box measures a line.
func (*Sheet) Box(words string, f font.Font) (width, height, depth vg.Length) {
	return Font(f).Width(words), f.Size, 0
}

// Draw adds a line of text.
func (s *Sheet) Draw(_ vg.Canvas, words string, style text.Style, at vg.Point) {
	at.Y += style.Font.Size * vg.Length(style.YAlign-text.YCenter)
	words, style.YAlign = Clean(words), text.YCenter
	if words != "" {
		s.Texts = append(s.Texts, Text{words, at, style})
	}
}

// Text is one line. At.Y is the height of its middle.
type Text struct {
	Words string
	At    vg.Point
	Style text.Style
}

// baseline centres digits and capitals on At.Y.
func (t Text) baseline() vg.Length { return t.At.Y - 0.34*t.Style.Font.Size }
