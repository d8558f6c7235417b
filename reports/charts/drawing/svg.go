package drawing

import (
	"bufio"
	"fmt"
	"html"
	"image/color"
	"io"
	"math"
	"strconv"
	"strings"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/recorder"
)

const svgHead = `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img"` +
	` font-family="'Liberation Sans', Arial, Helvetica, sans-serif" stroke-linecap="round" stroke-linejoin="round">
<title>%s</title>
<desc>%s</desc>
<rect width="%[1]d" height="%[2]d"%[5]s/>
`

var anchors = map[text.XAlignment]string{text.XCenter: ` text-anchor="middle"`, text.XRight: ` text-anchor="end"`}

// SVG writes the sheet. It has no ids, classes or styles, so any number can share an HTML page.
// The library's vgsvg sets styles, and writes no title, description or fallback font.
func (s *Sheet) SVG(to io.Writer) error {
	w := bufio.NewWriter(to)
	fmt.Fprintf(w, svgHead, s.Width, s.Height, escape(s.Title), escape(s.Description), paint("fill", s.Paper))
	var colour color.Color
	var width vg.Length
	var dashes string
	for _, action := range s.Actions {
		switch a := action.(type) {
		case *recorder.SetColor:
			colour = a.Color
		case *recorder.SetLineWidth:
			width = a.Width
		case *recorder.SetLineDash:
			dashes = ""
			if len(a.Dashes) > 0 {
				dashes = ` stroke-dasharray="` + numbers(a.Dashes...) + `"`
			}
		case *recorder.Fill:
			fmt.Fprintf(w, "<%s%s/>\n", s.shape(a.Path), paint("fill", colour))
		case *recorder.Stroke:
			fmt.Fprintf(w, `<%s fill="none"%s stroke-width="%s"%s/>`+"\n",
				s.shape(a.Path), paint("stroke", colour), numbers(width), dashes)
		}
	}
	for _, t := range s.Texts {
		weight := ""
		if Font(t.Style.Font).isBold() {
			weight = ` font-weight="bold"`
		}
		fmt.Fprintf(w, `<text x="%s" y="%s" font-size="%s"%s%s%s>%s</text>`+"\n",
			numbers(t.At.X), numbers(s.fromTop(t.baseline())), numbers(t.Style.Font.Size),
			weight, anchors[t.Style.XAlign], paint("fill", t.Style.Color), escape(t.Words))
	}
	fmt.Fprintln(w, "</svg>")
	return w.Flush()
}

func (s *Sheet) fromTop(y vg.Length) vg.Length { return vg.Length(s.Height) - y }

// shape opens the element for a path. The only arcs that the plotters draw are whole circles.
func (s *Sheet) shape(path vg.Path) string {
	var steps strings.Builder
	for _, step := range path {
		x, y := step.Pos.X, s.fromTop(step.Pos.Y)
		switch step.Type {
		case vg.ArcComp:
			return fmt.Sprintf(`circle cx="%s" cy="%s" r="%s"`, numbers(x), numbers(y), numbers(step.Radius))
		case vg.MoveComp:
			steps.WriteString("M" + numbers(x, y))
		case vg.LineComp:
			steps.WriteString("L" + numbers(x, y))
		case vg.CloseComp:
			steps.WriteString("Z")
		}
	}
	return `path d="` + steps.String() + `"`
}

func escape(words string) string { return html.EscapeString(Clean(words)) }

func numbers(list ...vg.Length) string {
	texts := make([]string, len(list))
	for i, x := range list {
		texts[i] = strconv.FormatFloat(math.Round(float64(x)*100)/100, 'f', -1, 64)
	}
	return strings.Join(texts, " ")
}

func paint(attribute string, colour color.Color) string {
	c := color.NRGBAModel.Convert(colour).(color.NRGBA)
	words := fmt.Sprintf(` %s="#%02x%02x%02x"`, attribute, c.R, c.G, c.B)
	if c.A < 255 {
		words += fmt.Sprintf(` %s-opacity="%.2f"`, attribute, float64(c.A)/255)
	}
	return words
}
