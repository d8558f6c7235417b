package picture

import (
	"image/color"
	"slices"
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font/sfnt"
	"gonum.org/v1/plot/font"
)

// Font is Liberation Sans, whose widths Arial and Helvetica share, at a size in pixels.
type Font struct {
	Size float64
	Bold bool
}

// Align is the share of a text's width that lies left of its place.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Text is one line. At.Y is the height of its middle.
type Text struct {
	Words  string
	At     Point
	Align  Align
	Font   Font
	Colour color.NRGBA
}

// Box returns the room that the text takes.
func (t Text) Box() Box {
	w := t.Font.Width(t.Words)
	left := t.At.X - w*float64(t.Align)
	return Box{left, t.At.Y - t.Font.Size/2, left + w, t.At.Y + t.Font.Size/2}
}

// baseline centres digits and capitals on At.Y.
func (t Text) baseline() float64 { return t.At.Y + 0.34*t.Font.Size }

// typeface keeps the widths of ASCII, since layout measures the same words many times.
type typeface struct {
	font.Face
	ascii [128]float64
}

var (
	regular = sync.OnceValue(func() *typeface { return parse(liberationsansregular.TTF) })
	bold    = sync.OnceValue(func() *typeface { return parse(liberationsansbold.TTF) })
)

func parse(ttf []byte) *typeface {
	outlines, err := sfnt.Parse(ttf)
	if err != nil {
		panic(err) // the font is part of the program
	}
	t := &typeface{Face: font.Face{Font: font.Font{Size: 1}, Face: outlines}}
	for r := range t.ascii {
		t.ascii[r] = t.measure(rune(r))
	}
	return t
}

func (t *typeface) glyph(r rune) sfnt.GlyphIndex {
	index, _ := t.Face.Face.GlyphIndex(nil, r) // 0, the empty box, on any failure
	return index
}

func (t *typeface) measure(r rune) float64 {
	switch {
	case t.glyph(r) != 0:
		return float64(t.Width(string(r)))
	case r > 0xffff || unicode.IsSymbol(r): // a browser will find these in another font
		return 1.3
	default:
		return 1
	}
}

func (t *typeface) advance(r rune) float64 {
	if int(r) < len(t.ascii) {
		return t.ascii[r]
	}
	return t.measure(r)
}

func (f Font) typeface() *typeface {
	if f.Bold {
		return bold()
	}
	return regular()
}

// Width measures text. It leaves out kerning, which differs between viewers and mostly narrows.
func (f Font) Width(text string) float64 {
	t, w := f.typeface(), 0.0
	for _, r := range text {
		w += t.advance(r)
	}
	return w * f.Size
}

// Widest returns the greatest width among texts.
func (f Font) Widest(texts []string) float64 {
	w := 0.0
	for _, text := range texts {
		w = max(w, f.Width(text))
	}
	return w
}

// fitting returns how many bytes of text fit in a width.
func (f Font) fitting(text string, width float64) int {
	t := f.typeface()
	for i, r := range text {
		if width -= t.advance(r) * f.Size; width < -1e-6 {
			return i
		}
	}
	return len(text)
}

// Cut drops the end of text that is too wide.
func (f Font) Cut(text string, width float64) string {
	if f.fitting(text, width) == len(text) {
		return text
	}
	if width -= f.Width("…"); width < 0 {
		return ""
	}
	return strings.TrimRight(text[:f.fitting(text, width)], " ,;") + "…"
}

// Shorten drops the middle of a name that is too wide, since long names often differ only at the end.
func (f Font) Shorten(name string, width float64) string {
	if f.fitting(name, width) == len(name) {
		return name
	}
	runes := []rune(name)
	slices.Reverse(runes)
	backwards := string(runes)
	tail := []rune(backwards[:f.fitting(backwards, (width-f.Width("…"))*0.45)])
	slices.Reverse(tail)
	return f.Cut(name, width-f.Width(string(tail))) + string(tail)
}

// Wrap breaks text into at most so many lines, and cuts the last if it must.
func (f Font) Wrap(text string, width float64, most int) []string {
	var lines []string
	for text = Clean(text); text != ""; {
		n := f.fitting(text, width)
		if n == len(text) || n == 0 || len(lines) >= most-1 {
			return append(lines, f.Cut(text, width))
		}
		if space := strings.LastIndexByte(text[:n+1], ' '); space > 0 {
			n = space
		}
		lines, text = append(lines, text[:n]), strings.TrimLeft(text[n:], " ")
	}
	return lines
}

// Clean makes text one line that XML can hold, without controls that would reorder its neighbours.
func Clean(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xfffe || r == 0xffff || (r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r)) {
			return ' '
		}
		return r
	}, text)), " ")
}

// Missing returns, once each, the characters of text that a PNG shows as empty boxes.
func Missing(text string) string {
	var missing []rune
	for _, r := range Clean(text) {
		if r > unicode.MaxASCII && !slices.Contains(missing, r) && (regular().glyph(r) == 0 || bold().glyph(r) == 0) {
			missing = append(missing, r)
		}
	}
	return string(missing)
}
