package drawing

import (
	"cmp"
	"slices"

	"deathsdoor/play/measure"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Lines shows a measure along an axis: in one panel with a line for each ruleset, or in a panel for each.
type Lines struct {
	Caption string
	Stops   []Stop // two or more
	Axis    Axis
	Panels  []LinePanel
	// Apart says that each panel has one line of its own, whose last value its heading gives.
	Apart bool
	// Behind is drawn in grey in every panel, for comparison, if it has data.
	Behind Series
	// Range is shaded behind the lines of every panel, if it is not nil.
	Range *Range
}

// Range is a stretch of the vertical axis to compare the lines with.
type Range struct {
	Label     string // may be ""
	Low, High float64
}

func (r *Range) plot(p panel) {
	corners := plotter.XYs{
		{X: p.X.Min, Y: r.Low}, {X: p.X.Max, Y: r.Low}, {X: p.X.Max, Y: r.High}, {X: p.X.Min, Y: r.High},
	}
	p.add(&plotter.Polygon{XYs: []plotter.XYs{corners}, Color: faded(p.c.muted, 90)})
	if f := p.c.small(); r.Label != "" {
		p.label(f.Shorten(r.Label, p.area.Size().X/2), corners[3], xy(0.4*f.Size, -0.8*f.Size),
			p.c.style(text.XLeft, f, p.c.soft))
	}
}

// Stop is a place on the horizontal axis.
type Stop struct {
	Label string
	At    float64
	Apart bool // it is a word among numbers
}

// LinePanel is some lines on one plot.
type LinePanel struct {
	Name   string // "" if it is the only one, and its lines are rulesets
	Look   Look
	Series []Series
}

// Series is one line, with a datum for each stop. It passes over those that are not known.
type Series struct {
	Name  string
	Look  Look
	Data  []Datum
	Solid bool // it is the only one in colour, and needs no dashes to stand out
}

// Ends returns the first and last stops that are known, or -1 for both.
func (s Series) Ends() (first, last int) {
	first, last = slices.IndexFunc(s.Data, func(d Datum) bool { return d.Known }), -1
	for i, d := range s.Data {
		if d.Known {
			last = i
		}
	}
	return first, last
}

// Last returns the last datum that is known.
func (s Series) Last() Datum {
	_, last := s.Ends()
	return s.Data[last]
}

func (l *Lines) items() (int, string) {
	if l.Panels[0].Name == "" {
		return len(l.Panels[0].Series), "rulesets"
	}
	return len(l.Panels), "rulesets"
}

// Extent is that of the vertical axis. It is roomy, so that a trifling difference does not fill the picture.
func (l *Lines) Extent() (e Extent) {
	const leastSpan = 0.1
	for _, p := range l.Panels {
		for _, s := range p.Series {
			e.Add(s.Data...)
		}
	}
	if r := l.Range; r != nil {
		e.Add(Datum{Known: true, Value: r.Low, Low: r.Low, High: r.High})
	}
	if l.Axis.Signed {
		e.Add(Datum{Known: true})
	} else if l.Axis.Unit != measure.Share || e.Low < 0.4*e.High || e.High < leastSpan {
		e.Low = 0
	} else if e.High-e.Low < leastSpan {
		e.High = min(1, (e.Low+e.High+leastSpan)/2)
		e.Low = e.High - leastSpan
	}
	return e
}

func (l *Lines) draw(c *canvas, area draw.Canvas, n int) bool {
	var panels []LinePanel
	if l.Panels[0].Name == "" {
		panels = []LinePanel{{Series: l.Panels[0].Series[:n]}}
	} else {
		panels = l.Panels[:n]
	}
	named, fits := l.named(panels), true
	var margin vg.Length
	if len(panels) == 1 && !l.Apart {
		margin = c.endMargin(area.Size(), named)
	}
	if margin == 0 {
		area, fits = c.linesLegend(area, named, len(panels) == 1)
	}
	area = c.caption(draw.Crop(area, 0, -margin, 0, 0), l.Caption)
	extent := l.Extent()
	if l.Apart { // many small panels
		c.em = max(c.smallest(), halves(0.85*c.em))
	}
	headings := make([]string, len(panels))
	for i, one := range panels {
		headings[i] = one.Name
		if l.Apart {
			headings[i] += ": " + one.Series[0].Last().Label
		}
	}
	widest := min(22*c.em, c.bold().Widest(headings))
	roomy := func(size vg.Point) vg.Length {
		if size.X < widest {
			return 0
		}
		return landscape(size)
	}
	for i, box := range c.tiles(area, len(panels), roomy) {
		one := panels[i]
		box = c.heading(box, headings[i], one.Look.ink(c.theme))
		crowded := c.canGrow && box.Size().Y < 8.5*c.em
		if !fits || crowded || box.Size().Y < 5.2*c.em || box.Size().X < 9*c.em {
			return false
		}
		p := c.newPanel(box, c.plain())
		p.scaleUp(newScale(extent, l.Axis, box.Size().Y/(2*c.em)-1.15))
		l.stopsAcross(p)
		if l.Axis.Signed {
			p.add(&plotter.Line{XYs: plotter.XYs{{X: p.X.Min}, {X: p.X.Max}}, LineStyle: c.thin(c.soft)})
		}
		if l.Range != nil {
			l.Range.plot(p)
		}
		l.plot(p, append([]Series{l.Behind}, one.Series...))
		if margin > 0 {
			p.add(endLabels{c, l.Stops, named, margin})
		}
		p.draw()
	}
	return true
}

// mostInGrey is the number of lines past which the grey ones lose their names and markers.
const mostInGrey = 12

// named returns the lines that labels or a legend should name, each once.
func (l *Lines) named(panels []LinePanel) (list []Series) {
	if l.Apart {
		return nil
	}
	for _, p := range panels {
		for _, s := range p.Series {
			crowded := s.Look == Muted && len(p.Series) > mostInGrey
			if !crowded && !slices.ContainsFunc(list, func(other Series) bool { return other.Name == s.Name }) {
				list = append(list, s)
			}
		}
	}
	return list
}

// stopsAcross sets the horizontal axis, with room at each end for a marker and the first label.
func (l *Lines) stopsAcross(p panel) {
	ticks := make([]plot.Tick, len(l.Stops))
	for i, stop := range l.Stops {
		ticks[i] = plot.Tick{Value: stop.At, Label: stop.Label}
	}
	em, first, last := p.c.em, ticks[0], ticks[len(ticks)-1]
	p.X.Min, p.X.Max, p.X.Padding = first.Value, last.Value, 0.7*em
	overhang := min(4*em, p.c.plain().Width(first.Label)/2) - em
	unit := p.pixels().X
	p.X.Min -= float64(max(0.7*em, 1.4*overhang) / unit)
	p.X.Max += float64(0.7 * em / unit)
	p.ticksAcross(ticks)
}

// runs parts a series's known stops into those that a line joins. A word among numbers is alone.
func (l *Lines) runs(s Series) (runs [][]int) {
	previous := -1
	for i, d := range s.Data {
		if !d.Known {
			continue
		}
		if previous < 0 || l.Stops[i].Apart || l.Stops[previous].Apart {
			runs = append(runs, nil)
		}
		runs[len(runs)-1], previous = append(runs[len(runs)-1], i), i
	}
	return runs
}

func (l *Lines) points(s Series, stops ...int) (points plotter.XYs) {
	for _, i := range stops {
		points = append(points, plotter.XY{X: l.Stops[i].At, Y: s.Data[i].Value})
	}
	return points
}

// plot adds all the bands, then the lines, then the markers.
func (l *Lines) plot(p panel, list []Series) {
	c, unit := p.c, p.pixels().X
	list = slices.Clone(list)
	slices.SortStableFunc(list, func(a, b Series) int { return cmp.Compare(a.Look.layer(), b.Look.layer()) })
	var bands, lines, marks []plot.Plotter
	for _, s := range list {
		colour, runs := s.Look.colour(c.theme), l.runs(s)
		for i, run := range runs {
			unsure := slices.ContainsFunc(run, func(i int) bool { return s.Data[i].Low < s.Data[i].High })
			if unsure {
				outline := l.band(s, run, float64(0.5*c.em/unit))
				bands = append(bands, &plotter.Polygon{XYs: []plotter.XYs{outline}, Color: faded(colour, 45)})
			}
			if i > 0 { // Nothing lies between "none" and a number, so the link only guides the eye.
				link := l.points(s, slices.Max(runs[i-1]), run[0])
				lines = append(lines, &plotter.Line{XYs: link, LineStyle: c.thin(faded(colour, 110))})
			}
			line := s.line(c, l.points(s, run...))
			if line.Dashes != nil { // a rim of paper, or two lines that coincide would blend into one
				rim := *line
				rim.Color, rim.Width = c.paper, 1.9*line.Width
				lines = append(lines, &rim)
			}
			lines = append(lines, line)
		}
		if s.Look != Muted || len(list) <= mostInGrey {
			marks = append(marks, s.Look.marks(c, l.points(s, l.marked(s, unit/c.em)...)))
		}
	}
	p.add(slices.Concat(bands, lines, marks)...)
}

// band outlines a run's intervals. That of a lone stop reaches so far to either side.
func (l *Lines) band(s Series, run []int, reach float64) plotter.XYs {
	offsets := []float64{0}
	if len(run) == 1 {
		offsets = []float64{-reach, reach}
	}
	var upper, lower plotter.XYs
	for _, i := range run {
		for _, offset := range offsets {
			upper = append(upper, plotter.XY{X: l.Stops[i].At + offset, Y: s.Data[i].High})
			lower = append(lower, plotter.XY{X: l.Stops[i].At + offset, Y: s.Data[i].Low})
		}
	}
	slices.Reverse(lower)
	return append(upper, lower...)
}

// marked returns the stops that get a marker: all of them, unless they would crowd each other.
func (l *Lines) marked(s Series, emsPerUnit vg.Length) (stops []int) {
	n, stride := len(l.Stops), 1
	pitch := emsPerUnit * vg.Length(l.Stops[n-1].At-l.Stops[0].At) / vg.Length(n-1)
	if pitch < 1.5 {
		stride = int(5/pitch) + 1
	}
	first, last := s.Ends()
	for i, d := range s.Data {
		if d.Known && (i == first || i == last || l.Stops[i].Apart || (i%stride == 0 && i+stride/2 < last)) {
			stops = append(stops, i)
		}
	}
	return stops
}
