package charts

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/reports/charts/internal/picture"
	"deathsdoor/reports/internal/tidy"
)

// swings is the body of a tornado chart: bars to either side of a cell's own value, on one scale.
type swings struct {
	unit   analysis.Unit
	panels []swingPanel
}

type swingPanel struct {
	name   string
	remark string // stands in for the rows if there are none
	look   look
	rows   []swing
}

// swing is what moving one key does.
type swing struct {
	name  string
	moves []move
}

type move struct {
	to     string
	change float64
	way    direction
}

type direction int

const (
	stepDown direction = iota
	stepUp
	flipped
)

// directions keeps clear of the colours of the three main rulesets.
var directions = []part{
	stepDown: {"a step down", func(t *theme) color.NRGBA { return rgb(t.series[6]) }},
	stepUp:   {"a step up", func(t *theme) color.NRGBA { return rgb(t.dead[5]) }},
	flipped:  {"switched", func(t *theme) color.NRGBA { return t.soft }},
}

// side returns the moves that lower the measure (-1) or raise it (1).
func (s swing) side(sign float64) []move {
	return slices.DeleteFunc(slices.Clone(s.moves), func(m move) bool { return m.change*sign < 0 })
}

func (s *swings) words(moves []move) string {
	texts := make([]string, len(moves))
	for i, m := range moves {
		texts[i] = tidy.ShowChange(m.change, s.unit, 1) + " if " + m.to
	}
	return strings.Join(texts, ", ")
}

func (s *swings) items() (int, string) {
	n := 1
	for _, p := range s.panels {
		n = max(n, len(p.rows))
	}
	return n, "keys"
}

func (s *swings) draw(c *canvas, area box, n int) bool {
	area, fits := c.partsLegend(area, directions)
	f := c.small()
	e := extent{known: true}
	var names, lower, higher []string
	for _, p := range s.panels {
		for _, row := range p.rows[:min(n, len(p.rows))] {
			names, lower, higher = append(names, row.name), append(lower, s.words(row.side(-1))), append(higher, s.words(row.side(1)))
			for _, m := range row.moves {
				e.add(number(m.change))
			}
		}
	}
	gap := 0.4 * c.em
	left, right := min(9*c.em, f.Widest(lower))+gap, min(9*c.em, f.Widest(higher))+gap
	nameWidth := min(14*c.em, f.Widest(names))
	need := nameWidth + left + right + 5*c.em
	// Take the most columns that are wide enough.
	for i, panel := range c.panels(area, len(s.panels), func(w, h float64) float64 {
		if w < need {
			return w / need
		}
		return h
	}) {
		p := s.panels[i]
		panel = c.heading(panel, p.name, p.look.colour(c.theme))
		pitch := min(2.4*c.em, panel.Height()/float64(n))
		plot := rect(panel.Left+min(nameWidth, 0.38*panel.Width())+gap+left, panel.Top, panel.Right-right, panel.Bottom)
		// The keys are ranked, so fewer rows are better than crowded ones.
		if !fits || pitch < 1.3*c.usualEm || plot.Width() < 3*c.em || c.squeezed(0.7) {
			return false
		}
		rows := p.rows[:min(n, len(p.rows))]
		if len(rows) == 0 {
			c.text(f.Cut(p.remark, panel.Width()), xy(panel.Left, panel.Top+f.Size/2), picture.Left, f, c.soft)
		}
		x := func(change float64) float64 { return plot.Left + (change-e.low)/cmp.Or(e.high-e.low, 1)*plot.Width() }
		for j, row := range rows {
			y, edge := plot.Top+(float64(j)+0.5)*pitch, plot.Left-left-gap
			c.text(f.Shorten(row.name, edge-panel.Left), xy(edge, y), picture.Right, f, c.ink)
			c.across(c.grid, edge, panel.Right, y+pitch/2)
			low, high := s.bars(c, row.side(-1), x, y, 0.66*pitch), s.bars(c, row.side(1), x, y, 0.66*pitch)
			c.text(f.Shorten(s.words(row.side(-1)), low-edge-2*gap), xy(low-gap, y), picture.Right, f, c.soft)
			c.text(f.Shorten(s.words(row.side(1)), panel.Right-high-gap), xy(high+gap, y), picture.Left, f, c.soft)
		}
		c.upright(c.ink, x(0), plot.Top, plot.Top+pitch*float64(len(rows)))
	}
	return true
}

// bars draws the moves to one side, sharing the thickness, and returns where the longest ends.
func (s *swings) bars(c *canvas, moves []move, x func(change float64) float64, y, thickness float64) float64 {
	furthest := 0.0
	for i, m := range moves {
		share := thickness / float64(len(moves))
		top := y - thickness/2 + float64(i)*share
		c.Fill(directions[m.way].colour(c.theme), rect(x(min(0, m.change)), top, x(max(0, m.change)), top+share))
		if m.change*m.change > furthest*furthest {
			furthest = m.change
		}
	}
	return x(furthest)
}
