package drawing

import (
	"image/color"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const leading = 1.28 // from one line to the next, in sizes of its font

// frame writes a figure's heading, notes and byline, and returns the room between them. It reports
// whether the notes are whole.
func (c *canvas) frame(f Figure) (body draw.Canvas, whole bool) {
	w, h := vg.Length(c.Width), vg.Length(c.Height)
	margin := min(2*c.em, h/20, w/32)
	area := draw.Crop(draw.NewCanvas(c.Sheet, w, h), margin, -margin, 0.6*margin, -0.8*margin)
	width, lines := area.Size().X, int(area.Size().Y/c.em)
	if f.Topic != "" && f.Topic != f.Title && lines >= 30 {
		topic := bold(max(10*c.dot, 0.75*c.em))
		c.write(&area, topic.Wrap(f.Topic, width, 2), topic, c.soft)
		area.Max.Y -= 0.2 * c.em
	}
	oneLine := width / bold(1).Width(Clean(f.Title))
	title := bold(round(max(1.25*c.em, min(1.65*c.em, oneLine)) - 0.5))
	c.write(&area, title.Wrap(f.Title, width, max(2, lines/10)), title, c.ink)
	subtitle, most := c.plain(), max(2, lines/10)
	if len(subtitle.Wrap(f.Subtitle, width, most+1)) > most {
		subtitle.Size, most = max(c.smallest(), 0.82*c.em), lines/5
	}
	c.write(&area, subtitle.Wrap(f.Subtitle, width, most), subtitle, c.soft)
	area.Max.Y -= min(0.7*c.em, 0.02*area.Size().Y)

	const leastBody = 13 // ems
	small, notes, whole := c.footnotes(f, width, min(0.45*area.Size().Y, area.Size().Y-leastBody*c.em))
	byline := bold(small.Size).Wrap(f.Byline, width, 2)
	foot := area
	foot.Max.Y = foot.Min.Y + (vg.Length(len(notes)+len(byline))*leading-(leading-1))*small.Size
	area.Min.Y = foot.Max.Y + min(0.9*c.em, 0.03*area.Size().Y)
	c.write(&foot, notes, small, c.soft)
	c.write(&foot, byline, bold(small.Size), c.ink)
	return area, whole
}

// write puts lines at the top of an area, and takes their room from it.
func (c *canvas) write(area *draw.Canvas, lines []string, f Font, colour color.Color) {
	for _, line := range lines {
		c.text(line, xy(area.Min.X, area.Max.Y-f.Size/2), text.XLeft, f, colour)
		area.Max.Y -= leading * f.Size
	}
}

// footnotes wraps the notes, and never cuts one short. If they are too tall it takes the short ones,
// then shrinks those, and then leaves out the last.
func (c *canvas) footnotes(f Figure, width, height vg.Length) (font Font, lines []string, whole bool) {
	usual := plain(halves(max(min(10*c.dot, 0.8*c.em), 0.68*c.em)))
	tiny := plain(halves(max(8*c.dot, 0.56*c.em)))
	wrap := func(notes []string, font Font) (lines []string, fit bool) {
		most := int(height / (leading * font.Size))
		for _, note := range notes {
			lines = append(lines, font.Wrap(note, width, most+1)...)
		}
		return lines, len(lines) <= most
	}
	for i, notes := range [][]string{f.Notes, f.ShortNotes} {
		lines, fit := wrap(notes, usual)
		if fit {
			return usual, lines, i == 0
		}
	}
	for n := len(f.ShortNotes); n > 0; n-- {
		lines, fit := wrap(f.ShortNotes[:n], tiny)
		if fit {
			return tiny, lines, false
		}
	}
	return tiny, nil, false
}
