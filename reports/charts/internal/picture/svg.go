package picture

import (
	"bufio"
	"fmt"
	"html"
	"image/color"
	"io"
	"math"
	"strconv"

	"gonum.org/v1/plot/vg"
)

// SVG writes the picture. It has no ids, classes or styles, so any number can share an HTML page,
// even under a strict content security policy.
func (p *Picture) SVG(to io.Writer) error {
	w := svgWriter{bufio.NewWriter(to)}
	fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img"`+
		` font-family="'Liberation Sans', Arial, Helvetica, sans-serif" stroke-linecap="round" stroke-linejoin="round">`+
		"\n<title>%s</title>\n<desc>%s</desc>\n"+`<rect width="%[1]d" height="%[2]d"`,
		p.Width, p.Height, escape(p.Title), escape(p.Description))
	w.colour("fill", p.Paper)
	w.text("/>\n")
	for _, s := range p.shapes {
		w.shape(s)
	}
	for _, t := range p.Texts {
		w.label(t)
	}
	w.text("</svg>\n")
	return w.Flush()
}

func escape(text string) string { return html.EscapeString(Clean(text)) }

// svgWriter leaves errors to Flush.
type svgWriter struct{ *bufio.Writer }

func (w svgWriter) text(parts ...string) {
	for _, s := range parts {
		_, _ = w.WriteString(s)
	}
}

func (w svgWriter) number(x float64) {
	_, _ = w.Write(strconv.AppendFloat(w.AvailableBuffer(), math.Round(x*100)/100, 'f', -1, 64))
}

func (w svgWriter) attribute(name string, values ...float64) {
	w.text(" ", name, `="`)
	for i, x := range values {
		if i > 0 {
			w.text(" ")
		}
		w.number(x)
	}
	w.text(`"`)
}

func (w svgWriter) colour(name string, c color.NRGBA) {
	fmt.Fprintf(w, ` %s="#%02x%02x%02x"`, name, c.R, c.G, c.B)
	if c.A < 255 {
		w.attribute(name+"-opacity", float64(c.A)/255)
	}
}

func (w svgWriter) shape(s shape) {
	if first := s.path[0]; first.Type == vg.ArcComp {
		w.text("<circle")
		w.attribute("cx", float64(first.Pos.X))
		w.attribute("cy", float64(first.Pos.Y))
		w.attribute("r", float64(first.Radius))
	} else {
		w.path(s.path)
	}
	if s.Width == 0 {
		w.colour("fill", s.Colour)
	} else {
		w.text(` fill="none"`)
		w.colour("stroke", s.Colour)
		w.attribute("stroke-width", s.Width)
	}
	if s.Dashes != nil {
		w.attribute("stroke-dasharray", s.Dashes...)
	}
	w.text("/>\n")
}

func (w svgWriter) path(path vg.Path) {
	w.text(`<path d="`)
	for _, step := range path {
		switch step.Type {
		case vg.CloseComp:
			w.text("Z")
			continue
		case vg.MoveComp:
			w.text("M")
		default:
			w.text("L")
		}
		w.number(float64(step.Pos.X))
		w.text(" ")
		w.number(float64(step.Pos.Y))
	}
	w.text(`"`)
}

func (w svgWriter) label(t Text) {
	w.text("<text")
	w.attribute("x", t.At.X)
	w.attribute("y", t.baseline())
	w.attribute("font-size", t.Font.Size)
	if t.Font.Bold {
		w.text(` font-weight="bold"`)
	}
	switch t.Align {
	case Centre:
		w.text(` text-anchor="middle"`)
	case Right:
		w.text(` text-anchor="end"`)
	}
	w.colour("fill", t.Colour)
	w.text(">", html.EscapeString(t.Words), "</text>\n")
}
