package drawing

import (
	"image/color"
	"slices"
	"strings"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Tornado shows bars to either side of a cell's own value, in a panel for each cell, on one scale.
type Tornado struct{ Panels []TornadoPanel }

// TornadoPanel is one cell's keys, ranked.
type TornadoPanel struct {
	Name   string
	Remark string // follows the rows
	Look   Look
	Rows   []Swing
}

// Swing is what moving one key does.
type Swing struct {
	Name  string
	Moves []Move
}

// Move is the change in a measure as a key goes one way.
type Move struct {
	Datum
	Way Direction
}

// Direction is how a key was moved.
type Direction int

// The directions.
const (
	StepDown Direction = iota
	StepUp
	Switched
)

// directions keeps clear of the colours of the three main rulesets.
var directions = []Part{
	StepDown: {"a step down", Look(6).colour},
	StepUp:   Dead("a step up", 5),
	Switched: {"switched", func(t *theme) color.NRGBA { return t.soft }},
}

// side returns the moves that lower the measure (-1) or raise it (1).
func (s Swing) side(sign float64) Swing {
	s.Moves = slices.DeleteFunc(slices.Clone(s.Moves), func(m Move) bool { return m.Value*sign < 0 })
	return s
}

// Words joins the labels of the moves.
func (s Swing) Words() string {
	labels := make([]string, len(s.Moves))
	for i, m := range s.Moves {
		labels[i] = m.Label
	}
	return strings.Join(labels, ", ")
}

func (t *Tornado) items() (int, string) {
	n := 1
	for _, one := range t.Panels {
		n = max(n, len(one.Rows))
	}
	return n, "keys"
}

func (t *Tornado) draw(c *canvas, area draw.Canvas, n int) bool {
	area, fits := c.partsLegend(area, directions)
	f, e := c.small(), Extent{known: true}
	var nameWidth, left, right vg.Length
	for _, one := range t.Panels {
		for _, row := range one.Rows[:min(n, len(one.Rows))] {
			nameWidth = max(nameWidth, f.Width(row.Name))
			left, right = max(left, f.Width(row.side(-1).Words())), max(right, f.Width(row.side(1).Words()))
			for _, m := range row.Moves {
				e.Add(m.Datum)
			}
		}
	}
	gap := 0.4 * c.em
	longest := min(9*c.em, 0.24*area.Size().X)
	nameWidth, left, right = min(17*c.em, nameWidth), min(longest, left)+gap, min(longest, right)+gap
	need := nameWidth + left + right + 5*c.em
	mostColumns := func(size vg.Point) vg.Length {
		if size.X < need {
			return size.X / need
		}
		return size.Y
	}
	for i, box := range c.tiles(area, len(t.Panels), mostColumns) {
		one := t.Panels[i]
		box = c.heading(box, one.Name, one.Look.ink(c.theme))
		remark := f.Wrap(one.Remark, box.Size().X, 20)
		box.Min.Y += 1.4 * vg.Length(len(remark)) * f.Size
		pitch, edge := min(2.4*c.em, box.Size().Y/vg.Length(n)), box.Min.X+min(nameWidth, 0.38*box.Size().X)
		rows := one.Rows[:min(n, len(one.Rows))]
		data := box
		data.Rectangle = rect(edge+gap+left, box.Max.Y-pitch*vg.Length(len(rows)), box.Max.X-right, box.Max.Y)
		// The keys are ranked, so fewer rows are better than crowded ones.
		if !fits || pitch < 1.3*c.usualEm || data.Size().X < 3*c.em || c.squeezed(0.7) {
			return false
		}
		for j, line := range remark {
			c.text(line, xy(box.Min.X, data.Min.Y-(0.85+leading*vg.Length(j))*f.Size), text.XLeft, f, c.soft)
		}
		if len(rows) == 0 {
			continue
		}
		p := c.newPanel(data, f)
		p.rowsDown(len(rows))
		p.X.Min, p.X.Max = e.Low, e.High
		x, y := p.Transforms(&data)
		for j, row := range rows {
			middle, lower, higher := y(float64(j)), row.side(-1), row.side(1)
			low, high := x(p.swing(lower, j, 0.66*pitch).Low), x(p.swing(higher, j, 0.66*pitch).High)
			c.text(f.Shorten(row.Name, edge-box.Min.X), xy(edge, middle), text.XRight, f, c.ink)
			c.text(f.Shorten(lower.Words(), low-edge-2*gap), xy(low-gap, middle), text.XRight, f, c.soft)
			c.text(f.Shorten(higher.Words(), box.Max.X-high-gap), xy(high+gap, middle), text.XLeft, f, c.soft)
			box.StrokeLine2(c.thin(c.grid), edge, middle-pitch/2, box.Max.X, middle-pitch/2)
		}
		p.zeroUpright(c.ink)
		p.draw()
	}
	return true
}

// swing adds a bar for each move in a row, sharing the thickness, and returns their extent.
func (p panel) swing(s Swing, row int, thickness vg.Length) Extent {
	e := Extent{known: true}
	for i, m := range s.Moves {
		share := thickness / vg.Length(len(s.Moves))
		offset := thickness/2 - (vg.Length(i)+0.5)*share
		p.add(&plotter.BarChart{
			Values: plotter.Values{m.Value}, XMin: float64(row), Horizontal: true, Color: directions[m.Way].colour(p.c.theme),
			Width: share, Offset: offset,
		})
		p.whisker(m.Datum, float64(row)-float64(offset/p.pixels().Y), true)
		e.Add(m.Datum)
	}
	return e
}
