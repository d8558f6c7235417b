// Package picture records shapes and text, and writes them as SVG or PNG.
//
// It takes paths and font metrics from gonum/plot, and has writers of its own: vgsvg sets style
// attributes and names no fallback font, and vgimg holds every pixel in memory.
package picture

import (
	"image/color"

	"gonum.org/v1/plot/vg"
)

// Point is a place in pixels from the top left corner.
type Point struct{ X, Y float64 }

// Box is a rectangle.
type Box struct{ Left, Top, Right, Bottom float64 }

// Width returns the box's width.
func (b Box) Width() float64 { return b.Right - b.Left }

// Height returns the box's height.
func (b Box) Height() float64 { return b.Bottom - b.Top }

// Centre returns the middle of the box.
func (b Box) Centre() Point { return Point{(b.Left + b.Right) / 2, (b.Top + b.Bottom) / 2} }

// Picture is a drawing. Text lies over every shape.
type Picture struct {
	Width, Height      int
	Paper              color.NRGBA
	Title, Description string
	Texts              []Text
	shapes             []shape
}

// Pen says how a line is drawn. Its ends and corners are round.
type Pen struct {
	Colour color.NRGBA
	Width  float64
	Dashes []float64 // lengths on and off; nil for a solid line
}

// shape is filled if its pen has no width.
type shape struct {
	Pen
	path vg.Path
}

func (p Point) vg() vg.Point { return vg.Point{X: vg.Length(p.X), Y: vg.Length(p.Y)} }

func through(points []Point) vg.Path {
	path := make(vg.Path, 0, len(points)+1)
	path.Move(points[0].vg())
	for _, p := range points[1:] {
		path.Line(p.vg())
	}
	return path
}

// Line joins the points.
func (p *Picture) Line(pen Pen, points ...Point) {
	if len(points) > 1 {
		p.shapes = append(p.shapes, shape{pen, through(points)})
	}
}

// Polygon fills the area within the points.
func (p *Picture) Polygon(c color.NRGBA, points ...Point) {
	if len(points) > 2 {
		path := through(points)
		path.Close()
		p.shapes = append(p.shapes, shape{Pen{Colour: c}, path})
	}
}

// Fill fills a box, unless it is empty.
func (p *Picture) Fill(c color.NRGBA, b Box) {
	if b.Width() > 0 && b.Height() > 0 {
		p.Polygon(c, Point{b.Left, b.Top}, Point{b.Right, b.Top}, Point{b.Right, b.Bottom}, Point{b.Left, b.Bottom})
	}
}

// Disc fills a circle.
func (p *Picture) Disc(c color.NRGBA, centre Point, radius float64) {
	path := vg.Path{{Type: vg.ArcComp, Pos: centre.vg(), Radius: vg.Length(radius)}}
	p.shapes = append(p.shapes, shape{Pen{Colour: c}, path})
}

// Write adds a line of text.
func (p *Picture) Write(t Text) {
	if t.Words = Clean(t.Words); t.Words != "" {
		p.Texts = append(p.Texts, t)
	}
}
