package charts

import (
	"cmp"
	"math"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/reports/charts/internal/picture"
)

// lines shows a measure along an axis: in one panel with a line for each ruleset, or in a panel for each.
type lines struct {
	axis   ruler
	unit   analysis.Unit
	panels []linePanel
	bands  bool // draw the sampled intervals
}

type linePanel struct {
	name   string // "" if it is the only one, and its lines are rulesets
	look   look
	series []series
}

// series is one line, with a value for each stop of the ruler. It passes over those that are not known.
type series struct {
	name   string
	look   look
	values []analysis.Value
}

// ends returns the first and last stops that are known, or -1 for both.
func (s series) ends() (first, last int) {
	first, last = -1, -1
	for i, v := range s.values {
		if v.Best().Known {
			if last = i; first < 0 {
				first = i
			}
		}
	}
	return first, last
}

func (l *lines) items() (int, string) {
	if l.panels[0].name == "" {
		return len(l.panels[0].series), "rulesets"
	}
	return len(l.panels), "rulesets"
}

func (l *lines) extent() extent {
	var e extent
	for _, p := range l.panels {
		for _, s := range p.series {
			for _, v := range s.values {
				if e.add(v.Best()); l.bands {
					e.add(v.Low)
					e.add(v.High)
				}
			}
		}
	}
	return e.roomy(l.unit)
}

func (l *lines) draw(c *canvas, area box, n int) bool {
	panels := []linePanel{{series: l.panels[0].series[:min(n, len(l.panels[0].series))]}}
	if l.panels[0].name != "" {
		panels = l.panels[:n]
	}
	var all []series
	for _, p := range panels {
		for _, s := range p.series {
			if !slices.ContainsFunc(all, func(other series) bool { return other.name == s.name }) {
				all = append(all, s)
			}
		}
	}
	room, fits := area, true
	room.Bottom -= 1.4 * c.em
	margin := l.endMargin(c, room, all)
	if len(panels) > 1 || margin == 0 {
		margin = 0
		room, fits = c.linesLegend(room, all)
	}
	room.Right -= margin
	e := l.extent()
	for i, b := range c.panels(room, len(panels), landscape) {
		b = c.heading(b, panels[i].name, panels[i].look.colour(c.theme))
		if !fits || b.Height() < 5.5*c.em || b.Width() < 9*c.em {
			return false
		}
		plot, s := c.verticalAxis(b, e, l.unit)
		places := l.axis.places(plot.Left+0.7*c.em, plot.Right-0.7*c.em)
		c.labelsAcross(l.axis.labels, places, rect(b.Left, b.Top, b.Right+margin, b.Bottom), plot.Bottom+1.1*c.em, c.plain())
		at := func(stop int, n analysis.Number) point { return xy(places[stop], s.y(plot, n.Value)) }
		l.plot(c, panels[i].series, at)
		if margin > 0 {
			l.labelEnds(c, rect(plot.Right, plot.Top, area.Right, plot.Bottom), all, at)
		}
		if i == 0 {
			room.Left = plot.Left
		}
	}
	c.caption(l.axis.title, area, room.Left, room.Right)
	return true
}

// locate turns a number at a stop into a place in the picture.
type locate func(stop int, n analysis.Number) point

func (l *lines) plot(c *canvas, list []series, at locate) {
	list = slices.Clone(list)
	slices.SortStableFunc(list, func(a, b series) int { return cmp.Compare(a.look, b.look) })
	for _, s := range list {
		if l.bands {
			l.band(c, s, at)
		}
	}
	for _, s := range list {
		var run []point
		previous := -1
		for i, v := range s.values {
			if !v.Best().Known {
				continue
			}
			here := at(i, v.Best())
			if previous >= 0 && (l.axis.apart[i] || l.axis.apart[previous]) {
				// Nothing lies between "none" and a number, so the link only guides the eye.
				s.look.stroke(c, run...)
				c.Line(picture.Pen{Colour: faded(s.look.colour(c.theme), 110), Width: c.hairline()}, run[len(run)-1], here)
				run = nil
			}
			run, previous = append(run, here), i
		}
		s.look.stroke(c, run...)
	}
	for _, s := range list {
		first, last := s.ends()
		width := at(len(s.values)-1, number(0)).X - at(0, number(0)).X
		stride := 1
		if pitch := width / float64(len(s.values)-1); pitch < 1.5*c.em {
			stride = int(math.Ceil(5 * c.em / pitch))
		}
		for i, v := range s.values {
			if v.Best().Known && (i == first || i == last || l.axis.apart[i] || (i%stride == 0 && i+stride/2 < last)) {
				s.look.mark(c, at(i, v.Best()))
			}
		}
	}
}

func (l *lines) band(c *canvas, s series, at locate) {
	var upper, lower []point
	colour := faded(s.look.colour(c.theme), 45)
	flush := func() {
		if len(upper) == 1 {
			c.Fill(colour, rect(upper[0].X-0.5*c.em, upper[0].Y, upper[0].X+0.5*c.em, lower[0].Y))
		}
		slices.Reverse(lower)
		c.Polygon(colour, append(upper, lower...)...)
		upper, lower = nil, nil
	}
	for i, v := range s.values {
		if l.axis.apart[i] || (i > 0 && l.axis.apart[i-1]) {
			flush()
		}
		if v.Low.Known && v.High.Known {
			upper, lower = append(upper, at(i, v.High)), append(lower, at(i, v.Low))
		}
	}
	flush()
}

const (
	endIndent = 2.0 // ems from the plot to a label, for its leader and marker
	endPitch  = 1.2 // ems between labels
)

func (l *lines) endValue(s series) string {
	_, last := s.ends()
	return show(s.values[last].Best(), l.unit)
}

// endMargin returns the width for labels at the lines' ends, or 0 if a legend would serve better.
func (l *lines) endMargin(c *canvas, area box, list []series) float64 {
	width := 0.0
	for _, s := range list {
		width = max(width, c.bold().Width(s.name+": "+l.endValue(s))+endIndent*c.em+1)
	}
	most := 0.34 * area.Width()
	if (width > most && most < 14*c.em) || float64(len(list)-1)*endPitch*c.em > area.Height()-3.7*c.em {
		return 0
	}
	return min(width, most)
}

func (l *lines) labelEnds(c *canvas, margin box, list []series, at locate) {
	end := func(s series) point {
		_, last := s.ends()
		return at(last, s.values[last].Best())
	}
	list = slices.Clone(list)
	slices.SortStableFunc(list, func(a, b series) int { return cmp.Compare(math.Round(16*end(a).Y), math.Round(16*end(b).Y)) })
	wanted := make([]float64, len(list))
	for i, s := range list {
		wanted[i] = end(s).Y
	}
	for i, y := range spread(wanted, endPitch*c.em, margin.Top, margin.Bottom) {
		s, colour, value := list[i], list[i].look.colour(c.theme), ": "+l.endValue(list[i])
		from, to := end(s), xy(margin.Left+1.2*c.em, y)
		c.Line(picture.Pen{Colour: faded(colour, 110), Width: c.hairline()}, xy(from.X+0.55*c.em, from.Y), xy(to.X-0.55*c.em, y))
		s.look.mark(c, to)
		name := c.bold().Shorten(s.name, margin.Width()-endIndent*c.em-c.bold().Width(value))
		c.text(name+value, xy(margin.Left+endIndent*c.em, y), picture.Left, c.bold(), colour)
	}
}
