package drawing

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	endIndent = 2.0 // ems from the plot to a label, for its leader and marker
	endPitch  = 1.2 // ems between labels
)

// endLabels is a plotter that names each line, with its last value, in a margin right of the plot.
type endLabels struct {
	c      *canvas
	stops  []Stop
	series []Series
	margin vg.Length
}

// endMargin returns the width for labels at the lines' ends, or 0 if a legend would serve better.
func (c *canvas) endMargin(room vg.Point, list []Series) vg.Length {
	var width vg.Length
	for _, s := range list {
		width = max(width, c.bold().Width(s.Name+": "+s.Last().Label)+endIndent*c.em+1)
	}
	most := 0.34 * room.X
	if (width > most && most < 14*c.em) || vg.Length(len(list)-1)*endPitch*c.em > room.Y-5.1*c.em {
		return 0
	}
	return min(width, most)
}

func (e endLabels) Plot(data draw.Canvas, p *plot.Plot) {
	c := e.c
	x, y := p.Transforms(&data)
	end := func(s Series) vg.Point {
		_, last := s.Ends()
		return xy(x(e.stops[last].At), y(s.Data[last].Value))
	}
	list := slices.Clone(e.series)
	slices.Reverse(list) // so that of two that tie, the first is on top
	slices.SortStableFunc(list, func(a, b Series) int { return cmp.Compare(round(16*end(a).Y), round(16*end(b).Y)) })
	wanted := make([]vg.Length, len(list))
	for i, s := range list {
		wanted[i] = end(s).Y
	}
	for i, height := range spread(wanted, endPitch*c.em, data.Min.Y, data.Max.Y) {
		s := list[i]
		colour, value := s.Look.colour(c.theme), ": "+s.Last().Label
		from, to := end(s), xy(data.Max.X+1.2*c.em, height)
		data.StrokeLine2(c.thin(faded(colour, 110)), from.X+0.55*c.em, from.Y, to.X-0.55*c.em, to.Y)
		data.DrawGlyphNoClip(s.Look.marks(c, nil).GlyphStyle, to)
		name := c.bold().Shorten(s.Name, e.margin-endIndent*c.em-c.bold().Width(value))
		c.text(name+value, xy(data.Max.X+endIndent*c.em, height), text.XLeft, c.bold(), s.Look.ink(c.theme))
	}
}

// spread moves rising heights as little as it can to put them a gap apart, between two bounds.
// Heights that crowd each other merge into a run, centred on where they want to be.
func spread(wanted []vg.Length, gap, low, high vg.Length) []vg.Length {
	type run struct{ sum, count vg.Length } // sum adds up where each member would have the run start
	start := func(r run) vg.Length { return max(low, min(r.sum/r.count, high-(r.count-1)*gap)) }
	var runs []run
	for _, y := range wanted {
		r := run{y, 1}
		for len(runs) > 0 {
			before := runs[len(runs)-1]
			if start(before)+before.count*gap <= start(r) {
				break
			}
			r = run{before.sum + r.sum - r.count*before.count*gap, before.count + r.count}
			runs = runs[:len(runs)-1]
		}
		runs = append(runs, r)
	}
	var placed []vg.Length
	for _, r := range runs {
		for i := range int(r.count) {
			placed = append(placed, start(r)+vg.Length(i)*gap)
		}
	}
	return placed
}
