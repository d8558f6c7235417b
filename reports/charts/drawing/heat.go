package drawing

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"deathsdoor/analysis"
	"deathsdoor/play/measure"
	"deathsdoor/reports/words"
)

// Heat shows a measure over two axes as coloured tiles, in a panel for each ruleset, on one scale.
type Heat struct {
	Caption       string // says what the rows and columns are
	Rows, Columns []string
	Axis          Axis
	Good          bool // more is better
	Panels        []HeatPanel
}

// HeatPanel is one ruleset's tiles.
type HeatPanel struct {
	Name  string
	Look  Look
	Tiles [][]Datum // by row, from the bottom
}

// grid is tiles as the library's heat map reads them.
type grid [][]Datum

func (g grid) Dims() (columns, rows int) { return len(g[0]), len(g) }
func (g grid) X(column int) float64      { return float64(column) }
func (g grid) Y(row int) float64         { return float64(row) }
func (g grid) Z(column, row int) float64 {
	if !g[row][column].Known {
		return math.NaN()
	}
	return g[row][column].Value
}

// shades is a ramp as the library's palette.
type shades []uint32

func (s shades) Colors() []color.Color {
	colours := make([]color.Color, 256)
	for i := range colours {
		colours[i] = ramp(s, float64(i)/255)
	}
	return colours
}

func (h *Heat) items() (int, string) { return len(h.Panels), "rulesets" }

func (h *Heat) draw(c *canvas, area draw.Canvas, n int) bool {
	e, f, colours := h.extent(), c.small(), h.colours(c)
	left, foot := f.Widest(h.Rows)+0.4*c.em, 1.3*f.Size
	rows, columns := vg.Length(len(h.Rows)), vg.Length(len(h.Columns))
	// textSize is the largest that the numbers on a panel's tiles could be.
	textSize := func(size vg.Point) vg.Length {
		return min((size.X-left)/min(columns, 12)/2.7, (size.Y-foot-1.4*c.em)/min(rows, 12)/1.15)
	}
	for i, box := range c.tiles(h.key(c, area, e), n, textSize) {
		// Smaller labels are worth it if they make room for the numbers.
		size := textSize(box.Size())
		if size < 0.4*c.em || (size < max(0.75*c.em, c.smallest()) && c.canShrink()) {
			return false
		}
		one := h.Panels[i]
		box.Max.Y = c.heading(draw.Crop(box, left, 0, 0, 0), one.Name, one.Look.ink(c.theme)).Max.Y
		p := c.newPanel(box, f)
		var ticks plot.ConstantTicks
		for row := len(h.Rows) - 1; row >= 0; row -= roundStride(1.01 * f.Size * rows / (box.Size().Y - foot)) {
			ticks = append(ticks, plot.Tick{Value: float64(row), Label: h.Rows[row]})
		}
		p.Y.Min, p.Y.Max, p.Y.Tick.Marker = -0.5, float64(rows)-0.5, ticks
		p.X.Padding, p.Y.Padding = 0.3*f.Size, 0.2*c.em
		p.namesAcross(h.Columns)
		top := ramp(colours, 1) // also for a share that rounding has put just past 100%
		p.add(&plotter.HeatMap{GridXYZ: grid(one.Tiles), Palette: colours, Min: e.Low, Max: e.High, Overflow: top})
		h.numbers(p, one.Tiles, e)
		p.draw()
	}
	return true
}

func (h *Heat) colours(c *canvas) shades {
	if h.Good {
		return c.heat
	}
	return c.danger
}

// wordings returns ever shorter ways to write a tile's number.
func (h *Heat) wordings() []func(d Datum) string {
	whole := func(d Datum) string { return d.Label }
	if h.Axis.Unit != measure.Share {
		return []func(Datum) string{whole}
	}
	rounded := func(d Datum) string {
		return words.Show(analysis.Number{Value: d.Value, Known: true}, measure.Share, 0)
	}
	bare := func(d Datum) string { return strings.TrimSuffix(rounded(d), "%") } // the key has the sign
	return []func(Datum) string{whole, rounded, bare}
}

// numbers labels the tiles, with as many digits as fit.
func (h *Heat) numbers(p panel, tiles [][]Datum, e Extent) {
	c, tile := p.c, p.pixels()
	var word func(Datum) string
	var f Font
	for _, word = range h.wordings() {
		widest := plain(1).Width("0")
		for _, one := range h.Panels {
			for _, d := range slices.Concat(one.Tiles...) {
				if d.Known {
					widest = max(widest, plain(1).Width(word(d)))
				}
			}
		}
		f = plain(min(c.em, tile.Y/1.15, tile.X/(widest+0.45)))
		if f.Size >= max(c.smallest(), 0.7*c.em) {
			break
		}
	}
	for y, row := range tiles {
		for x, d := range row {
			if d.Known && f.Size >= c.smallest()-c.dot {
				ink := inkOn(ramp(h.colours(c), (d.Value-e.Low)/(e.High-e.Low)))
				p.label(word(d), plotter.XY{X: float64(x), Y: float64(y)}, vg.Point{}, c.style(text.XCenter, f, ink))
			}
		}
	}
}

// extent is that of the colours, between round numbers.
func (h *Heat) extent() (e Extent) {
	const leastSpan = 0.05
	for _, one := range h.Panels {
		for _, row := range one.Tiles {
			e.Add(row...)
		}
	}
	if h.Axis.Unit != measure.Share {
		s := newScale(e, h.Axis, 6)
		return Extent{Low: s.low, High: s.high}
	}
	high := min(1, max(e.High, e.Low+leastSpan))
	return Extent{Low: math.Floor(min(e.Low, high-leastSpan)*20) / 20, High: math.Ceil(high*20-1e-9) / 20}
}

// key writes the caption and the colour scale at the foot of an area, and returns the room above.
func (h *Heat) key(c *canvas, area draw.Canvas, e Extent) draw.Canvas {
	f, low, high := c.small(), h.Axis.label(e.Low), h.Axis.label(e.High)
	y, right := area.Min.Y+f.Size/2, area.Max.X-f.Width(high)-0.4*c.em
	left := right - min(10*c.em, max(2*c.em, right-area.Min.X-f.Width(h.Caption+low)-1.5*c.em))
	for x := round(left); x < right; x += 2 * c.hairline {
		c.SetColor(ramp(h.colours(c), float64((x-left)/(right-left))))
		c.Fill(rect(x, y-0.4*f.Size, x+2*c.hairline, y+0.4*f.Size).Path())
	}
	c.text(low, xy(left-0.4*c.em, y), text.XRight, f, c.soft)
	c.text(high, xy(area.Max.X, y), text.XRight, f, c.soft)
	c.text(f.Cut(h.Caption, left-area.Min.X-f.Width(low)-c.em), xy(area.Min.X, y), text.XLeft, f, c.soft)
	return draw.Crop(area, 0, 0, 1.8*f.Size, 0)
}
