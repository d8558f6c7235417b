package handout

import (
	"bytes"
	_ "embed"
	"html/template"
	"math"
	"sync"
)

//go:embed sheet.html
var sheetText string

var sheet = sync.OnceValue(func() *template.Template { return template.Must(template.New("").Parse(sheetText)) })

// HTML returns the handout as a page that needs no other file, and prints on one sheet.
func (h *Handout) HTML() ([]byte, error) {
	var page bytes.Buffer
	err := sheet().Execute(&page, struct {
		*Handout
		Mark, Dropped string
		Points        float64
	}{h, Mark, Dropped, h.typeSize()})
	return page.Bytes(), err
}

// typeSize returns the size in points at which the rules fill no more than a sheet of A4 or Letter.
func (h *Handout) typeSize() float64 {
	const (
		largest   = 10.5
		room      = 4100 // characters that fit at the largest size
		lineWaste = 30   // characters that a line's end leaves empty, on average
	)
	length := len(h.Summary) + len(h.Assumptions) + len(h.Credit) + 2*lineWaste*len(h.Odds)
	for _, p := range h.Passages {
		length += 3 * lineWaste
		for _, line := range p.Lines {
			length += len(line.Text) + lineWaste*(1+2*len(line.Table))
		}
	}
	// The area of text grows with the square of its size.
	return math.Floor(10*largest*min(1, math.Sqrt(room/float64(length)))) / 10
}
