package drawing

import (
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// entry is a name in a legend, and the plotters that draw its sample.
type entry struct {
	name   string
	sample []plot.Thumbnailer
}

// legend flows entries across the top of an area, where the library's is a column over the data. It
// shortens names that would take too much room. It returns the room below, and whether they fit.
func (c *canvas) legend(area draw.Canvas, entries []entry, sampleWidth vg.Length) (draw.Canvas, bool) {
	f, pitch, lead := c.small(), 1.35*c.small().Size, sampleWidth+0.35*c.em
	for columns := vg.Length(1); len(entries) > 0; columns++ {
		longest := (area.Size().X+c.em)/columns - c.em - lead - 0.01
		if longest < 6*c.em {
			return area, false
		}
		places := make([]vg.Point, len(entries))
		next := xy(area.Min.X, area.Max.Y-f.Size/2)
		for i, e := range entries {
			width := lead + min(longest, f.Width(e.name))
			if next.X+width > area.Max.X {
				next = xy(area.Min.X, next.Y-pitch)
			}
			places[i] = next
			next.X += width + c.em
		}
		if next.Y-pitch/2 < area.Y(0.58) {
			continue
		}
		for i, at := range places {
			box := draw.Canvas{Canvas: c.Sheet, Rectangle: rect(0, -f.Size/2, sampleWidth, f.Size/2).Add(at)}
			for _, sample := range entries[i].sample {
				sample.Thumbnail(&box)
			}
			c.text(f.Shorten(entries[i].name, longest), xy(at.X+lead, at.Y), text.XLeft, f, c.ink)
		}
		area.Max.Y = next.Y - pitch
		break
	}
	return area, true
}

func (c *canvas) partsLegend(area draw.Canvas, parts []Part) (draw.Canvas, bool) {
	var entries []entry
	for _, p := range parts {
		entries = append(entries, entry{p.Name, []plot.Thumbnailer{&plotter.BarChart{Color: p.colour(c.theme)}}})
	}
	return c.legend(area, entries, c.small().Size)
}

// linesLegend can also say where each line ends.
func (c *canvas) linesLegend(area draw.Canvas, list []Series, withEnds bool) (draw.Canvas, bool) {
	var entries, others []entry
	for _, s := range list {
		e := entry{s.Name, []plot.Thumbnailer{s.line(c, nil), s.Look.marks(c, nil)}}
		if withEnds {
			e.name += " → " + s.Last().Label
		}
		if s.Look == Muted {
			others = append(others, e)
		} else {
			entries = append(entries, e)
		}
	}
	if len(others) > 1 { // they all look the same
		others = []entry{{"the others", others[0].sample}}
	}
	entries = append(entries, others...)
	return c.legend(area, entries, 2.5*c.em)
}
