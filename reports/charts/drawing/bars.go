package drawing

import (
	"slices"
	"strings"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Bars shows named rows of horizontal bars, which may be split into parts, in one or more columns.
type Bars struct {
	Parts    []Part
	Rows     []Row
	Columns  []BarColumn
	OneScale bool   // the columns share their scale
	Plural   string // what the rows are
}

// Row names a bar of each column.
type Row struct {
	Name   string
	Look   Look
	Stacks []Stack
}

// BarColumn is one measure, or one value of a key.
type BarColumn struct {
	Heading string // shown if there are several columns
	From    string // a line under the heading, for the value that differences are from
	Axis    Axis
	Minor   bool // it has numbers and no bars
}

// lane is a column as it is laid out.
type lane struct {
	BarColumn
	index  int
	extent Extent
	// before and after are the widths of the widest numbers left of the bars and right of them.
	before, after vg.Length
	width         vg.Length
}

// leftward reports whether a bar's number goes on its left.
func leftward(d Datum) bool { return d.Known && d.Value < 0 }

func (b *Bars) items() (int, string) { return len(b.Rows), b.Plural }

// draw puts all the columns side by side or, where they would be too narrow, in bands one below another.
func (b *Bars) draw(c *canvas, area draw.Canvas, n int) bool {
	area, fits := c.partsLegend(area, b.Parts)
	if !fits {
		return false
	}
	rows := b.Rows[:n]
	for _, bands := range bandings(b.lanes(c, rows)) {
		grid := draw.Tiles{Cols: 1, Rows: len(bands), PadY: c.em}
		before, drawn := *c.Sheet, 0
		for drawn < len(bands) && b.band(c, grid.At(area, 0, drawn), rows, slices.Clone(bands[drawn])) {
			drawn++
		}
		if drawn == len(bands) {
			return true
		}
		*c.Sheet = before
	}
	return false
}

// bandings returns the ways to part lanes into bands, fewest first. The minor ones come last, and stay together.
func bandings(lanes []lane) (ways [][][]lane) {
	majors := slices.DeleteFunc(slices.Clone(lanes), func(l lane) bool { return l.Minor })
	minors := lanes[len(majors):]
	for count := 1; count <= len(majors); count++ {
		bands := slices.Collect(slices.Chunk(majors, (len(majors)+count-1)/count))
		joined := slices.Clone(bands)
		joined[len(joined)-1] = slices.Concat(joined[len(joined)-1], minors)
		ways = append(ways, joined)
		if len(minors) > 0 {
			ways = append(ways, append(bands, minors))
		}
	}
	return ways
}

func (b *Bars) lanes(c *canvas, rows []Row) []lane {
	lanes := make([]lane, len(b.Columns))
	for i, column := range b.Columns {
		l := lane{BarColumn: column, index: i, extent: Extent{known: true}}
		for _, row := range rows {
			for j, s := range row.Stacks {
				alike := j == i || (b.OneScale && !column.Minor && !b.Columns[j].Minor)
				if !alike || (!s.Total.Known && !column.Minor) {
					continue
				}
				l.extent.Add(s.Total, Datum{Value: s.Length(), Known: true})
				width := b.labelFont(c, column).Width(s.Total.Label) + 0.45*c.em
				if leftward(s.Total) && !column.Minor {
					l.before = max(l.before, width)
				} else {
					l.after = max(l.after, width)
				}
			}
		}
		lanes[i] = l
	}
	return lanes
}

func (b *Bars) labelFont(c *canvas, column BarColumn) Font {
	if column.Minor {
		return c.plain()
	}
	return c.bold()
}

// share divides a width among lanes, and reports whether each has room for its bars.
func share(c *canvas, lanes []lane, width vg.Length) bool {
	width -= vg.Length(len(lanes)-1) * laneGap * c.em
	var majors vg.Length
	for i, l := range lanes {
		if l.Minor {
			lanes[i].width = max(l.after, c.small().Widest(append(strings.Fields(l.Heading), l.From)), 4*c.em)
			width -= lanes[i].width
		} else {
			majors++
		}
	}
	least := 2.5 * c.em
	if majors == 1 && c.canGrow {
		least = 6 * c.em
	}
	for i, l := range lanes {
		if !l.Minor {
			lanes[i].width = width / majors
		}
		if !l.Minor && lanes[i].width < l.before+l.after+least {
			return false
		}
	}
	return width >= 0
}

// These are in ems.
const (
	laneGap   = 0.9
	mostPitch = 8
)

// rowPlan is how the rows of a band are spaced.
type rowPlan struct {
	pitch, thickness vg.Length
	drop             vg.Length // of a bar below the middle of its row, to make room for a name above it
	ruled            bool      // there is an axis with a grid
}

func (b *Bars) band(c *canvas, area draw.Canvas, rows []Row, lanes []lane) bool {
	var nameWidth vg.Length
	for _, row := range rows {
		nameWidth = max(nameWidth, c.bold().Width(row.Name))
	}
	majors := slices.DeleteFunc(slices.Clone(b.Columns), func(column BarColumn) bool { return column.Minor })
	plan, width, n := rowPlan{ruled: len(majors) == 1}, area.Size().X, vg.Length(len(rows))
	var foot vg.Length
	if plan.ruled {
		foot = 1.4 * c.em
	}
	// Names go above their bars when they would take too much of the width.
	above := nameWidth > 0.2*width && (area.Size().Y-foot-b.headings(c))/n >= 2.6*c.em
	indent := min(nameWidth, 0.36*width) + 0.7*c.em
	if above {
		indent = 0
	} else if nameWidth > 0.36*width && c.canShrink() {
		return false
	}
	if !share(c, lanes, width-indent) {
		return false
	}
	area.Max.Y -= max(0, area.Size().Y-foot-b.headings(c)-n*mostPitch*c.em) / 2 // a few rows sit in the middle
	area.Max.Y -= b.head(c, xy(area.Min.X+indent, area.Max.Y), lanes)
	plan.pitch = min(mostPitch*c.em, (area.Size().Y-foot)/n)
	plan.thickness = max(min(0.68*plan.pitch, 4.4*c.em), min(1.15*c.em, 0.8*plan.pitch))
	if !plan.ruled { // short bars that were thick too would read as blocks
		plan.thickness = min(plan.thickness, 2.2*c.em)
	}
	if above {
		plan.thickness, plan.drop = min(plan.thickness, plan.pitch-1.7*c.em), 0.6*c.em
	}
	if plan.pitch < 1.2*c.em || (c.canGrow && plan.pitch < 1.5*c.em) || plan.thickness < 0.6*c.em {
		return false
	}
	for i, row := range rows {
		y := area.Max.Y - (vg.Length(i)+0.5)*plan.pitch
		at, align, room := xy(area.Min.X+indent-0.7*c.em, y), text.XRight, indent-0.69*c.em
		if above {
			at, align, room = xy(area.Min.X, y-plan.drop+plan.thickness/2+0.7*c.em), text.XLeft, width
		}
		c.text(c.bold().Shorten(row.Name, room), at, align, c.bold(), row.Look.ink(c.theme))
		if len(b.Columns) > 1 { // a guide from a name to its numbers
			area.StrokeLine2(c.thin(c.grid), area.Min.X, y+plan.pitch/2, area.Max.X, y+plan.pitch/2)
		}
	}
	area.Min = xy(area.Min.X+indent, area.Max.Y-plan.pitch*n-foot)
	for _, l := range lanes {
		area.Max.X = area.Min.X + l.width
		b.lane(c, area, rows, l, plan)
		area.Min.X += l.width + laneGap*c.em
	}
	return true
}

// headings returns the usual height of the columns' headings.
func (b *Bars) headings(c *canvas) vg.Length {
	if len(b.Columns) == 1 {
		return 0
	}
	return 3 * c.small().Size
}

// head writes the lanes' headings from a top left corner, and returns their height.
func (b *Bars) head(c *canvas, corner vg.Point, lanes []lane) vg.Length {
	if len(b.Columns) == 1 {
		return 0
	}
	size, most := c.small().Size, 0
	font := func(l lane) Font { return b.labelFont(c, l.BarColumn).sized(size) }
	var from vg.Length // the lines that it takes
	for _, l := range lanes {
		most = max(most, len(font(l).Wrap(l.Heading, l.width, 4)))
		if l.From != "" {
			from = 1
		}
	}
	for _, l := range lanes {
		lines, at, align, colour := font(l).Wrap(l.Heading, l.width, 4), corner, text.XLeft, c.ink
		if l.Minor {
			at.X, align, colour = at.X+l.width, text.XRight, c.soft
		} else if l.Axis.Signed { // the bars go both ways
			at.X, align = at.X+l.width/2, text.XCenter
		}
		for i, line := range lines {
			c.text(line, xy(at.X, at.Y-(0.5+1.15*vg.Length(most-len(lines)+i))*size), align, font(l), colour)
		}
		c.text(c.small().Cut(l.From, l.width), xy(at.X, at.Y-(0.5+1.15*vg.Length(most))*size), align, c.small(), c.soft)
		corner.X += l.width + laneGap*c.em
	}
	return (1.15*(vg.Length(most)+from) + 0.2) * size
}

func (b *Bars) lane(c *canvas, area draw.Canvas, rows []Row, l lane, plan rowPlan) {
	if l.Minor {
		for i, row := range rows {
			y := area.Max.Y - (vg.Length(i)+0.5)*plan.pitch - plan.drop
			c.text(row.Stacks[l.index].Total.Label, xy(area.Max.X, y), text.XRight, c.plain(), c.soft)
		}
		return
	}
	p := c.newPanel(draw.Crop(area, l.before, -l.after, 0, 0), c.plain())
	p.rowsDown(len(rows))
	shift := float64(plan.drop / plan.pitch)
	p.Y.Min, p.Y.Max = p.Y.Min-shift, p.Y.Max-shift
	p.X.Min, p.X.Max = l.extent.Low, max(l.extent.High, l.extent.Low+1e-9)
	if plan.ruled {
		s := newScale(l.extent, l.Axis, p.area.Size().X/(4*c.em))
		if s.low < 0 { // room for half of the first label
			p.area.Min.X += max(0, c.plain().Width(l.Axis.label(s.low))/2-l.before)
		}
		p.scaleAcross(s)
	}
	for i, row := range rows {
		s, y, beside := row.Stacks[l.index], float64(i), xy(0.4*c.em, 0)
		if !s.Total.Known {
			lack := c.plain().Cut(s.Total.Label, p.area.Size().X+l.after-beside.X)
			p.label(lack, plotter.XY{X: p.X.Min, Y: y}, beside, c.style(text.XLeft, c.plain(), c.soft))
			continue
		}
		p.stack(s, b.Parts, i, plan.thickness, true)
		clearance := 0.0
		if s.Blocks != nil { // of the numbers on the blocks
			clearance = float64((plan.thickness/2 + min(0.3*c.em, 0.1*plan.thickness)) / plan.pitch)
		}
		p.whisker(s.Total, min(y+clearance, p.Y.Max), true)
		style := c.style(text.XLeft, c.bold(), c.ink)
		if s.Look == Muted {
			style = c.style(text.XLeft, c.plain(), c.soft)
		}
		end := plotter.XY{X: min(s.reach(), p.X.Max), Y: y}
		if leftward(s.Total) {
			end.X, beside.X, style.XAlign = max(s.Total.Low, p.X.Min), -beside.X, text.XRight
		}
		p.label(s.Total.Label, end, beside, style)
	}
	if l.Axis.Signed && plan.drop == 0 {
		p.zeroUpright(c.soft)
	}
	p.draw()
}
