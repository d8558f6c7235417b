package charts

import (
	"math"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/reports/charts/internal/picture"
	"deathsdoor/reports/internal/tidy"
)

// heat shows a share over two axes as coloured tiles, in a panel for each ruleset, on one scale.
type heat struct {
	caption       string // says what the rows and columns are
	rows, columns []string
	panels        []heatPanel
	extent        extent
}

type heatPanel struct {
	name  string
	look  look
	tiles []analysis.Number // row by row
}

func (h *heat) items() (int, string) { return len(h.panels), "rulesets" }

func (h *heat) draw(c *canvas, area box, n int) bool {
	room := h.key(c, area)
	f := c.small()
	left, foot := f.Widest(h.rows)+0.4*c.em, 1.3*f.Size
	rows, columns := float64(len(h.rows)), float64(len(h.columns))
	// textSize is the largest that the numbers on a panel's tiles could be.
	textSize := func(w, height float64) float64 {
		return min((w-left)/min(columns, 12)/2.7, (height-foot-1.4*c.em)/min(rows, 12)/1.15)
	}
	for i, panel := range c.panels(room, n, textSize) {
		// Smaller labels are worth it if they make room for the numbers.
		size, canShrink := textSize(panel.Width(), panel.Height()), c.em > smallestText && !c.squeezed(0.7)
		if size < 0.4*c.em || (size < 0.75*c.em && canShrink) {
			return false
		}
		p := h.panels[i]
		plot := c.heading(rect(panel.Left+left, panel.Top, panel.Right, panel.Bottom-foot), p.name, p.look.colour(c.theme))
		w, height := plot.Width()/columns, plot.Height()/rows
		h.tiles(c, p, plot, w, height)
		stride := roundStride(f.Size / height)
		for j := 0; j < len(h.rows); j += stride {
			y := plot.Top + (float64(j)+0.5)*height
			c.text(h.rows[j], xy(plot.Left-0.4*c.em, y), picture.Right, f, c.soft)
		}
		places := make([]float64, len(h.columns))
		for j := range places {
			places[j] = plot.Left + (float64(j)+0.5)*w
		}
		c.labelsAcross(h.columns, places, plot, panel.Bottom-f.Size/2, f)
	}
	return true
}

func (h *heat) tiles(c *canvas, p heatPanel, plot box, w, height float64) {
	f, decimals, suffix := picture.Font{Size: min(c.em, height/1.15)}, 1, "%"
	if size := w / 3.7; size >= max(smallestText, 0.7*c.em) {
		f.Size = min(f.Size, size)
	} else {
		decimals, f.Size = 0, min(f.Size, w/2.8)
	}
	if f.Size < smallestText && height/1.15 >= smallestText { // the key has the sign
		suffix, f.Size = "", min(smallestText, w/1.9)
	}
	for i, n := range p.tiles {
		if !n.Known {
			continue
		}
		x, y := plot.Left+float64(i%len(h.columns))*w, plot.Top+float64(i/len(h.columns))*height
		tile, fill := rect(x, y, x+w, y+height), ramp(c.heat, h.scale().share(n.Value))
		c.block(fill, tile)
		if f.Size >= smallestText-1 {
			c.text(strings.TrimSuffix(tidy.Show(n, analysis.Share, decimals), "%")+suffix, tile.Centre(), picture.Centre, f, inkOn(fill))
		}
	}
}

func (h *heat) scale() scale {
	const leastSpan = 0.05
	high := min(1, max(h.extent.high, h.extent.low+leastSpan))
	return scale{low: math.Floor(min(h.extent.low, high-leastSpan)*20) / 20, high: math.Ceil(high*20-1e-9) / 20}
}

// key writes the caption and the colour scale at the foot of an area, and returns the room above.
func (h *heat) key(c *canvas, area box) box {
	f, s := c.small(), h.scale()
	low, high := tidy.Show(number(s.low), analysis.Share, 0), tidy.Show(number(s.high), analysis.Share, 0)
	y, right := area.Bottom-f.Size/2, area.Right-f.Width(high)-0.4*c.em
	left := right - min(10*c.em, max(2*c.em, right-area.Left-f.Width(h.caption+low)-1.5*c.em))
	const shades = 24
	for i := range shades {
		from, to := left+(right-left)*float64(i)/shades, left+(right-left)*float64(i+1)/shades
		c.Fill(ramp(c.heat, float64(i)/(shades-1)), rect(math.Round(from), math.Round(y-0.4*f.Size), math.Round(to), math.Round(y+0.4*f.Size)))
	}
	c.text(low, xy(left-0.4*c.em, y), picture.Right, f, c.soft)
	c.text(high, xy(area.Right, y), picture.Right, f, c.soft)
	c.text(f.Cut(h.caption, left-area.Left-f.Width(low)-c.em), xy(area.Left, y), picture.Left, f, c.soft)
	area.Bottom -= 1.8 * f.Size
	return area
}
