package picture

import (
	"image/color"
	"math"
	"slices"

	"github.com/golang/freetype/raster"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/vg"
)

// span is a run of pixels in one row, to be painted over what came before.
type span struct {
	from, to uint16
	colour   color.NRGBA
}

// scanner turns outlines into spans. A chart is mostly paper, so they take far less room than pixels.
type scanner struct {
	outline *raster.Rasterizer
	rows    [][]span
	colour  color.NRGBA
	glyphs  sfnt.Buffer
}

func (s *scanner) scan(p *Picture) {
	s.outline.SetBounds(p.Width, p.Height)
	s.outline.UseNonZeroWinding = true
	for len(s.rows) < p.Height {
		s.rows = append(s.rows, nil)
	}
	for y := range s.rows {
		s.rows[y] = s.rows[y][:0]
	}
	for _, shape := range p.shapes {
		s.shape(shape)
		s.fill(shape.Colour)
	}
	for _, t := range p.Texts {
		s.text(t)
		s.fill(t.Colour)
	}
}

func (s *scanner) fill(c color.NRGBA) {
	s.colour = c
	s.outline.Rasterize(s)
	s.outline.Clear()
}

// Paint takes the rasterizer's spans.
func (s *scanner) Paint(spans []raster.Span, _ bool) {
	for _, run := range spans {
		c := s.colour
		if c.A = uint8(uint32(c.A) * (run.Alpha >> 8) / 255); c.A > 0 {
			s.rows[run.Y] = append(s.rows[run.Y], span{uint16(run.X0), uint16(run.X1), c})
		}
	}
}

func fix(x float64) fixed.Int26_6 { return fixed.Int26_6(math.Round(x * 64)) }

func (p Point) fixed() fixed.Point26_6 { return fixed.Point26_6{X: fix(p.X), Y: fix(p.Y)} }

func pointOf(p vg.Point) Point { return Point{float64(p.X), float64(p.Y)} }

func (s *scanner) shape(shape shape) {
	start := pointOf(shape.path[0].Pos)
	switch {
	case shape.path[0].Type == vg.ArcComp:
		s.disc(start, float64(shape.path[0].Radius))
	case shape.Width > 0:
		s.stroke(shape)
	default:
		s.outline.Start(start.fixed())
		for _, step := range shape.path[1 : len(shape.path)-1] {
			s.outline.Add1(pointOf(step.Pos).fixed())
		}
		s.outline.Add1(start.fixed())
	}
}

func (s *scanner) disc(centre Point, radius float64) {
	sides := 12 + int(2*radius)
	s.outline.Start(Point{centre.X + radius, centre.Y}.fixed())
	for i := 1; i <= sides; i++ {
		sin, cos := math.Sincos(2 * math.Pi * float64(i%sides) / float64(sides))
		s.outline.Add1(Point{centre.X + radius*cos, centre.Y + radius*sin}.fixed())
	}
}

// stroke cuts a line into its dashes, and outlines them.
func (s *scanner) stroke(shape shape) {
	var path raster.Path
	var last fixed.Point26_6
	from, dash, left, drawing := pointOf(shape.path[0].Pos), 0, math.Inf(1), false
	if shape.Dashes != nil {
		left = shape.Dashes[0]
	}
	advance := func(to Point) {
		if dash%2 == 0 && !drawing && from.fixed() != to.fixed() {
			last, drawing = from.fixed(), true
			path.Start(last)
		}
		if drawing && to.fixed() != last { // the stroker cannot take a step of no length
			last = to.fixed()
			path.Add1(last)
		}
		from = to
	}
	for _, step := range shape.path[1:] {
		to := pointOf(step.Pos)
		length := math.Hypot(to.X-from.X, to.Y-from.Y)
		for length > left {
			advance(Point{from.X + (to.X-from.X)*left/length, from.Y + (to.Y-from.Y)*left/length})
			length, dash, drawing = length-left, dash+1, false
			left = shape.Dashes[dash%len(shape.Dashes)]
		}
		advance(to)
		left -= length
	}
	s.outline.AddStroke(path, fix(shape.Width), raster.RoundCapper, raster.RoundJoiner)
}

func (s *scanner) text(t Text) {
	face, size := t.Font.typeface(), fix(t.Font.Size)
	type placed struct {
		glyph sfnt.GlyphIndex
		x     float64
	}
	glyphs, width := make([]placed, 0, len(t.Words)), 0.0
	for _, r := range t.Words {
		glyph := face.glyph(r)
		if n := len(glyphs); n > 0 {
			// Only pairs that narrow, so that the text stays within the box it was given.
			kern, _ := face.Face.Face.Kern(&s.glyphs, glyphs[n-1].glyph, glyph, size, font.HintingNone)
			width += min(0, float64(kern)/64)
		}
		glyphs = append(glyphs, placed{glyph, width})
		width += face.advance(r) * t.Font.Size
	}
	// The rasterizer searches each row from the left, so going leftwards is several times quicker.
	for _, g := range slices.Backward(glyphs) {
		origin := Point{t.At.X - width*float64(t.Align) + g.x, math.Round(t.baseline())}.fixed()
		segments, _ := face.Face.Face.LoadGlyph(&s.glyphs, g.glyph, size, nil) // none on failure
		for _, segment := range segments {
			a, b, c := segment.Args[0].Add(origin), segment.Args[1].Add(origin), segment.Args[2].Add(origin)
			switch segment.Op {
			case sfnt.SegmentOpMoveTo:
				s.outline.Start(a)
			case sfnt.SegmentOpLineTo:
				s.outline.Add1(a)
			case sfnt.SegmentOpQuadTo:
				s.outline.Add2(a, b)
			case sfnt.SegmentOpCubeTo:
				s.outline.Add3(a, b, c)
			}
		}
	}
}
