package charts

import (
	"image/color"

	"deathsdoor/reports/charts/internal/picture"
)

// part is a kind of block in a stack, such as one fate.
type part struct {
	name   string
	colour func(t *theme) color.NRGBA
}

// legend flows names across the top of an area, shortening them if they would take too much of it.
// Sample draws what the ith stands for. It returns the room below, and whether they fit.
func (c *canvas) legend(area box, names []string, sampleWidth float64, sample func(i int, b box)) (box, bool) {
	f, pitch, lead := c.small(), 1.35*c.small().Size, sampleWidth+0.35*c.em
	for columns := 1.0; ; columns++ {
		longest := (area.Width()+c.em)/columns - c.em - lead - 0.01
		if longest < 6*c.em {
			return area, false
		}
		places := make([]point, len(names))
		next := xy(area.Left, area.Top+f.Size/2)
		for i, name := range names {
			width := lead + min(longest, f.Width(name))
			if next.X+width > area.Right {
				next = xy(area.Left, next.Y+pitch)
			}
			places[i] = next
			next.X += width + c.em
		}
		if next.Y+pitch/2 > area.Top+0.42*area.Height() {
			continue
		}
		for i, at := range places {
			sample(i, rect(at.X, at.Y-f.Size/2, at.X+sampleWidth, at.Y+f.Size/2))
			c.text(f.Shorten(names[i], longest), xy(at.X+lead, at.Y), picture.Left, f, c.ink)
		}
		area.Top = next.Y + pitch
		return area, true
	}
}

func (c *canvas) partsLegend(area box, parts []part) (box, bool) {
	if len(parts) == 0 {
		return area, true
	}
	names := make([]string, len(parts))
	for i, p := range parts {
		names[i] = p.name
	}
	return c.legend(area, names, c.small().Size, func(i int, b box) { c.block(parts[i].colour(c.theme), b) })
}

func (c *canvas) linesLegend(area box, list []series) (box, bool) {
	names := make([]string, len(list))
	for i, s := range list {
		names[i] = s.name
	}
	return c.legend(area, names, 2.6*c.em, func(i int, b box) {
		middle := b.Centre()
		c.Line(list[i].look.pen(c), xy(b.Left+0.1*c.em, middle.Y), xy(b.Right-0.1*c.em, middle.Y))
		list[i].look.mark(c, middle)
	})
}

// spread moves rising heights as little as it can to put them a gap apart, between top and bottom.
// Heights that crowd each other merge into a run, centred on where they want to be.
func spread(wanted []float64, gap, top, bottom float64) []float64 {
	type run struct{ sum, count float64 } // sum adds up where each member would have the run start
	start := func(r run) float64 { return max(top, min(r.sum/r.count, bottom-(r.count-1)*gap)) }
	var runs []run
	for _, y := range wanted {
		r := run{y, 1}
		for len(runs) > 0 {
			above := runs[len(runs)-1]
			if start(above)+above.count*gap <= start(r) {
				break
			}
			r, runs = run{above.sum + r.sum - r.count*above.count*gap, above.count + r.count}, runs[:len(runs)-1]
		}
		runs = append(runs, r)
	}
	var placed []float64
	for _, r := range runs {
		for i := range int(r.count) {
			placed = append(placed, start(r)+float64(i)*gap)
		}
	}
	return placed
}
