package charts

import (
	"image/color"
	"math"

	"deathsdoor/reports/charts/internal/picture"
)

type (
	box   = picture.Box
	point = picture.Point
)

func xy(x, y float64) point { return point{X: x, Y: y} }

func rect(left, top, right, bottom float64) box {
	return box{Left: left, Top: top, Right: right, Bottom: bottom}
}

// canvas is a picture being laid out. Every length is a multiple of em, the size of ordinary text.
type canvas struct {
	picture.Picture
	*theme
	em      float64
	usualEm float64 // before any shrinking to fit
}

func newCanvas(s Style) canvas {
	t := &light
	if s.Dark {
		t = &dark
	}
	// Text grows with the picture, but a phone's stays readable and a thin strip's stays inside.
	w, h := float64(s.Width), float64(s.Height)
	em := math.Round(2*min(max(math.Sqrt(w*h)/50, 13), w/30, h/23)) / 2
	return canvas{picture.Picture{Width: s.Width, Height: s.Height, Paper: t.paper}, t, em, em}
}

// squeezed reports whether text has shrunk below a share of its usual size.
func (c *canvas) squeezed(share float64) bool { return c.em < share*c.usualEm }

func (c *canvas) plain() picture.Font { return picture.Font{Size: c.em} }
func (c *canvas) bold() picture.Font  { return picture.Font{Size: c.em, Bold: true} }
func (c *canvas) small() picture.Font { return picture.Font{Size: max(smallestText, 0.88*c.em)} }

func (c *canvas) text(words string, at point, align picture.Align, f picture.Font, colour color.NRGBA) {
	c.Write(picture.Text{Words: words, At: at, Align: align, Font: f, Colour: colour})
}

// hairline is the width of the grid, in whole pixels so that it is crisp.
func (c *canvas) hairline() float64 { return max(1, math.Round(c.em/20)) }

func (c *canvas) across(colour color.NRGBA, left, right, y float64) {
	y = math.Round(y - c.hairline()/2)
	c.Fill(colour, rect(left, y, right, y+c.hairline()))
}

func (c *canvas) upright(colour color.NRGBA, x, top, bottom float64) {
	x = math.Round(x - c.hairline()/2)
	c.Fill(colour, rect(x, top, x+c.hairline(), bottom))
}

// block fills a box to whole pixels, leaving a hairline of paper between neighbours that can spare it.
func (c *canvas) block(colour color.NRGBA, b box) {
	b = rect(math.Round(b.Left), math.Round(b.Top), math.Round(b.Right), math.Round(b.Bottom))
	if gap := c.hairline(); min(b.Width(), b.Height()) > 4*gap {
		b.Right, b.Top = b.Right-gap, b.Top+gap
	}
	c.Fill(colour, b)
}

// inside writes a number on a block, if it fits.
func (c *canvas) inside(words string, b box, fill color.NRGBA) {
	if f := c.small(); f.Width(words)+0.5*f.Size <= b.Width() && 1.15*f.Size <= b.Height() {
		c.text(words, b.Centre(), picture.Centre, f, inkOn(fill))
	}
}

// whisker marks an interval.
func (c *canvas) whisker(from, to point) {
	pen := picture.Pen{Colour: c.ink, Width: max(1, c.em/14)}
	dx, dy := 0.0, 0.22*c.em
	if from.Y != to.Y {
		dx, dy = dy, dx
	}
	c.Line(pen, from, to)
	for _, end := range []point{from, to} {
		c.Line(pen, xy(end.X-dx, end.Y-dy), xy(end.X+dx, end.Y+dy))
	}
}

// panels divides an area into n boxes, in the number of columns whose boxes score best.
// Empty places count against a grid.
func (c *canvas) panels(area box, n int, score func(w, h float64) float64) []box {
	gapX, gapY := 1.4*c.em, 0.6*c.em
	var columns int
	var width, height, most float64
	for try := 1; try <= n; try++ {
		rows := (n + try - 1) / try
		w, h := (area.Width()+gapX)/float64(try)-gapX, (area.Height()+gapY)/float64(rows)-gapY
		if s := score(w, h) * float64(n) / float64(rows*try); columns == 0 || s > most {
			columns, width, height, most = try, w, h, s
		}
	}
	boxes := make([]box, n)
	for i := range boxes {
		left, top := area.Left+float64(i%columns)*(width+gapX), area.Top+float64(i/columns)*(height+gapY)
		boxes[i] = rect(left, top, left+width, top+height)
	}
	return boxes
}

// landscape scores a panel that is best somewhat wider than tall.
func landscape(w, h float64) float64 { return min(w/1.15, h) }

// heading names a panel, and returns the room below.
func (c *canvas) heading(area box, name string, colour color.NRGBA) box {
	if name != "" {
		c.text(c.bold().Shorten(name, area.Width()), xy(area.Left, area.Top+0.5*c.em), picture.Left, c.bold(), colour)
		area.Top += 1.4 * c.em
	}
	return area
}

// caption names the horizontal axis, centred between left and right, at the foot of an area.
func (c *canvas) caption(words string, area box, left, right float64) {
	c.text(c.plain().Cut(words, right-left), xy((left+right)/2, area.Bottom-0.5*c.em), picture.Centre, c.plain(), c.soft)
}
