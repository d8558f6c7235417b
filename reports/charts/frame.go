package charts

import (
	"image/color"
	"math"
	"slices"

	"deathsdoor/reports/charts/internal/picture"
)

const leading = 1.28 // from one line to the next, in sizes of its font

// frame writes a chart's heading and notes, and returns the room between them.
func (c *canvas) frame(chart *Chart, notes []string) box {
	margin := c.em * min(2, float64(min(c.Width, c.Height))/c.em/20, float64(c.Width)/c.em/32)
	area := rect(margin, 0.8*margin, float64(c.Width)-margin, float64(c.Height)-0.6*margin)
	lines := area.Height() / c.em
	write := func(text []string, f picture.Font, colour color.NRGBA) {
		for _, line := range text {
			c.text(line, xy(area.Left, area.Top+f.Size/2), picture.Left, f, colour)
			area.Top += leading * f.Size
		}
	}
	if f := (picture.Font{Size: max(10, 0.75*c.em), Bold: true}); chart.topic != "" && chart.topic != chart.Title && lines > 30 {
		write(f.Wrap(chart.topic, area.Width(), 1), f, c.soft)
		area.Top += 0.2 * c.em
	}
	title := picture.Font{Size: 1.65 * c.em, Bold: true}
	title.Size = math.Floor(max(1.25*c.em, min(title.Size, title.Size*area.Width()/title.Width(picture.Clean(chart.Title)))))
	write(title.Wrap(chart.Title, area.Width(), max(2, int(lines/13))), title, c.ink)
	subtitle, most := c.plain(), max(2, int(lines/10))
	if len(subtitle.Wrap(chart.subtitle, area.Width(), most+1)) > most {
		subtitle.Size, most = max(smallestText, 0.8*c.em), most+1
	}
	write(subtitle.Wrap(chart.subtitle, area.Width(), most), subtitle, c.soft)
	area.Top += 0.02 * area.Height()

	f, text := c.footnotes(notes, area.Width(), 0.34*area.Height())
	body := area
	area.Top = area.Bottom - (float64(len(text))*leading-(leading-1))*f.Size
	body.Bottom = area.Top - 0.025*area.Height() - min(0.9*c.em, 0.03*body.Height())
	write(text, f, c.soft)
	return body
}

// footnotes wraps the notes. If they are too tall it shrinks them, and then cuts the longest.
func (c *canvas) footnotes(notes []string, width, height float64) (picture.Font, []string) {
	var f picture.Font
	wrapped := make([][]string, len(notes))
	over := func() bool { return float64(len(slices.Concat(wrapped...)))*leading*f.Size > height }
	for _, size := range []float64{max(min(10, 0.8*c.em), 0.68*c.em), max(8, 0.56*c.em)} {
		f.Size = math.Round(2*size) / 2
		for i, note := range notes {
			wrapped[i] = f.Wrap(note, width, int(height/f.Size))
		}
		if !over() {
			break
		}
	}
	for over() {
		longest := 0
		for i := range wrapped {
			if len(wrapped[i]) >= len(wrapped[longest]) {
				longest = i
			}
		}
		if len(wrapped[longest]) == 1 {
			break
		}
		wrapped[longest] = f.Wrap(notes[longest], width, len(wrapped[longest])-1)
	}
	return f, slices.Concat(wrapped...)
}
