package drawing

import (
	"image/color"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

func xy(x, y vg.Length) vg.Point { return vg.Point{X: x, Y: y} }

func rect(left, bottom, right, top vg.Length) vg.Rectangle {
	return vg.Rectangle{Min: xy(left, bottom), Max: xy(right, top)}
}

// canvas is a sheet being laid out. Every length is a multiple of em, the size of ordinary text.
type canvas struct {
	*Sheet
	*theme
	em      vg.Length
	usualEm vg.Length // before any shrinking to fit
	dot     vg.Length // one pixel of the screen that the picture is shown on
	canGrow bool      // the picture could be taller, so nothing need be crowded
}

// smallest is the size of the smallest text that can be read.
func (c *canvas) smallest() vg.Length { return 9 * c.dot }

// canShrink reports whether a body that does not fit will be tried again with smaller text.
func (c *canvas) canShrink() bool { return c.em > c.smallest() && !c.squeezed(0.6) }

// squeezed reports whether text has shrunk below a share of its usual size.
func (c *canvas) squeezed(share vg.Length) bool { return c.em < share*c.usualEm }

func (c *canvas) plain() Font { return plain(c.em) }
func (c *canvas) bold() Font  { return bold(c.em) }
func (c *canvas) small() Font { return plain(max(c.smallest(), 0.88*c.em)) }

func (c *canvas) style(align text.XAlignment, f Font, colour color.Color) text.Style {
	return text.Style{Color: colour, Font: font.Font(f), XAlign: align, YAlign: text.YCenter, Handler: c.Sheet}
}

func (c *canvas) text(words string, at vg.Point, align text.XAlignment, f Font, colour color.Color) {
	c.Draw(c, words, c.style(align, f, colour), at)
}

func (c *canvas) thin(colour color.Color) draw.LineStyle {
	return draw.LineStyle{Color: colour, Width: c.hairline}
}

// tiles divides an area into n boxes, in the number of columns whose boxes score best.
// Empty places count against a grid.
func (c *canvas) tiles(area draw.Canvas, n int, score func(size vg.Point) vg.Length) []draw.Canvas {
	var best draw.Tiles
	var most vg.Length
	for columns := 1; columns <= n; columns++ {
		grid := draw.Tiles{Cols: columns, Rows: (n + columns - 1) / columns, PadX: 1.4 * c.em, PadY: 0.6 * c.em}
		points := score(grid.At(area, 0, 0).Size()) * vg.Length(n) / vg.Length(grid.Rows*columns)
		if columns == 1 || points > most {
			best, most = grid, points
		}
	}
	boxes := make([]draw.Canvas, n)
	for i := range boxes {
		boxes[i] = best.At(area, i%best.Cols, i/best.Cols)
	}
	return boxes
}

// landscape scores a panel that is best somewhat wider than tall.
func landscape(size vg.Point) vg.Length { return min(size.X/1.15, size.Y) }

// heading names a panel, and returns the room below.
func (c *canvas) heading(area draw.Canvas, name string, colour color.Color) draw.Canvas {
	if name != "" {
		at := xy(area.Min.X, area.Max.Y-0.5*c.em)
		c.text(c.bold().Shorten(name, area.Size().X), at, text.XLeft, c.bold(), colour)
		area.Max.Y -= 1.4 * c.em
	}
	return area
}

// caption names the horizontal axis at the foot of an area, and returns the room above.
func (c *canvas) caption(area draw.Canvas, words string) draw.Canvas {
	labels := 3 * c.em // about the width of those on the vertical axis
	at := xy(area.Center().X+labels/2, area.Min.Y+0.5*c.em)
	c.text(c.plain().Cut(words, area.Size().X-labels), at, text.XCenter, c.plain(), c.soft)
	return draw.Crop(area, 0, 0, 1.4*c.em, 0)
}
