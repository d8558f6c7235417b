package drawing

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Look numbers a combination of colour, dashes and marker. Their counts share no factor, so
// looks still differ once the colours run out.
type Look int

// These looks say something other than which ruleset it is. They are solid.
const (
	Muted  Look = -1 - iota // out of the spotlight, or lost in noise
	Plain                   // one of more bars than there are colours
	Better                  // a difference that the players would welcome
	Worse
)

// Colours is the number of looks that differ in colour.
var Colours = len(light.series)

func (l Look) colour(t *theme) color.NRGBA {
	switch l {
	case Muted:
		return t.muted
	case Plain, Better:
		return rgb(t.series[0])
	case Worse:
		return rgb(t.series[1])
	default:
		return rgb(t.series[int(l)%len(t.series)])
	}
}

// ink is the colour of the look's name.
func (l Look) ink(t *theme) color.NRGBA {
	switch l {
	case Muted:
		return t.soft
	case Plain:
		return t.ink
	default:
		return l.colour(t)
	}
}

// layer puts grey lines lowest, and the wide first look under the dashed ones.
func (l Look) layer() int {
	if l == Muted {
		return math.MinInt
	}
	return int(l)
}

// Part returns the look as an entry for a legend.
func (l Look) Part(name string) Part { return Part{name, l.colour} }

// dashes are in widths of the line.
var dashes = [][]vg.Length{{6, 2.2}, {2.2, 5}, {4.5, 2.2, 0.2, 2.2}, {0.2, 2.2}, {3, 2, 0.2, 2, 0.2, 2}}

// line makes only the first look solid, and wider, so that it shows under any that coincides with it.
func (s Series) line(c *canvas, points plotter.XYs) *plotter.Line {
	l := s.Look
	pen := draw.LineStyle{Color: l.colour(c.theme), Width: max(1.6, 0.14*c.em)}
	if l == 0 || (s.Solid && l != Muted) {
		pen.Width *= 1.25
	} else if l > 0 {
		for _, length := range dashes[int(l-1)%len(dashes)] {
			pen.Dashes = append(pen.Dashes, length*pen.Width)
		}
	}
	return &plotter.Line{XYs: points, LineStyle: pen}
}

var markers = []draw.GlyphDrawer{
	draw.BoxGlyph{}, polygon{4, 0, 1.08}, polygon{3, 0.25, 1.3},
	draw.CircleGlyph{}, polygon{3, -0.25, 1.3}, polygon{5, 0.25, 1.1},
}

// marks gives the first look a ring, with room for another marker inside it.
func (l Look) marks(c *canvas, points plotter.XYs) *plotter.Scatter {
	style := draw.GlyphStyle{Color: l.colour(c.theme), Radius: max(3, 0.27*c.em), Shape: ring{c.paper}}
	if l > 0 {
		style.Shape = markers[int(l-1)%len(markers)]
	} else if l < 0 {
		style.Shape, style.Radius = draw.CircleGlyph{}, 0.7*style.Radius
	}
	return &plotter.Scatter{XYs: points, GlyphStyle: style}
}

type ring struct{ inside color.Color }

func (r ring) DrawGlyph(c *draw.Canvas, style draw.GlyphStyle, at vg.Point) {
	c.DrawGlyphNoClip(draw.GlyphStyle{Color: style.Color, Radius: 1.5 * style.Radius, Shape: draw.CircleGlyph{}}, at)
	c.DrawGlyphNoClip(draw.GlyphStyle{Color: r.inside, Radius: 1.08 * style.Radius, Shape: draw.CircleGlyph{}}, at)
}

// polygon is a regular one, with its first corner a share of a turn from the right.
type polygon struct {
	corners int
	turn    float64
	size    vg.Length
}

func (p polygon) DrawGlyph(c *draw.Canvas, style draw.GlyphStyle, at vg.Point) {
	corners := make([]vg.Point, p.corners)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * (p.turn + float64(i)/float64(p.corners)))
		corners[i] = at.Add(xy(vg.Length(cos), vg.Length(sin)).Scale(p.size * style.Radius))
	}
	c.FillPolygon(style.Color, corners)
}
