package drawing

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// Font is Liberation Sans, whose widths Arial and Helvetica share.
type Font font.Font

func plain(size vg.Length) Font { return Font{Typeface: "Liberation", Variant: "Sans", Size: size} }

func bold(size vg.Length) Font {
	f := plain(size)
	f.Weight = xfont.WeightBold
	return f
}

func (f Font) isBold() bool { return f.Weight == xfont.WeightBold }

func (f Font) has(r rune) bool {
	index, _ := font.DefaultCache.Lookup(font.Font(f), 1).Face.GlyphIndex(nil, r) // 0 on any failure
	return index != 0
}

// measure returns a character's width at size 1.
func (f Font) measure(r rune) vg.Length {
	switch {
	case f.has(r):
		face := font.DefaultCache.Lookup(font.Font(f), 1)
		return face.Width(string(r))
	case r > 0xffff || unicode.IsSymbol(r): // a browser will find these in another font
		return 1.3
	default:
		return 1
	}
}

// asciiWidths are kept, since layout measures the same words many times.
var asciiWidths = sync.OnceValue(func() *[128]struct{ plain, bold vg.Length } {
	widths := new([128]struct{ plain, bold vg.Length })
	for r := range widths {
		widths[r].plain, widths[r].bold = plain(1).measure(rune(r)), bold(1).measure(rune(r))
	}
	return widths
})

func (f Font) advance(r rune) vg.Length {
	switch {
	case r > unicode.MaxASCII:
		return f.Size * f.measure(r)
	case f.isBold():
		return f.Size * asciiWidths()[r].bold
	default:
		return f.Size * asciiWidths()[r].plain
	}
}

// Width measures text. It leaves out kerning, which differs between viewers and mostly narrows.
func (f Font) Width(text string) (width vg.Length) {
	for _, r := range text {
		width += f.advance(r)
	}
	return width
}

// Widest returns the greatest width among texts.
func (f Font) Widest(texts []string) (width vg.Length) {
	for _, text := range texts {
		width = max(width, f.Width(text))
	}
	return width
}

// fitting returns how many bytes of text fit in a width.
func (f Font) fitting(text string, width vg.Length) int {
	for i, r := range text {
		width -= f.advance(r)
		if width < -1e-6 {
			return i
		}
	}
	return len(text)
}

// Cut drops the end of text that is too wide.
func (f Font) Cut(text string, width vg.Length) string {
	if f.fitting(text, width) == len(text) {
		return text
	}
	width -= f.Width("…")
	if width < 0 {
		return ""
	}
	return strings.TrimRight(text[:f.fitting(text, width)], " ,;") + "…"
}

// Shorten drops the middle of a name that is too wide, since long names often differ only at the end.
func (f Font) Shorten(name string, width vg.Length) string {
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
func (f Font) Wrap(text string, width vg.Length, most int) []string {
	var lines []string
	for text = Clean(text); text != ""; {
		n := f.fitting(text, width)
		if n == len(text) || n == 0 || len(lines) >= most-1 {
			return append(lines, f.Cut(text, width))
		}
		space := strings.LastIndexByte(text[:n+1], ' ')
		if space > 0 {
			n = space
		}
		lines, text = append(lines, text[:n]), strings.TrimLeft(text[n:], " ")
	}
	return lines
}

// Clean makes text one line that XML can hold, without controls that would reorder its neighbours.
func Clean(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		reorders := r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r)
		if unicode.IsControl(r) || reorders || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text)), " ")
}

// Missing returns, once each, the characters of text that a PNG shows as empty boxes.
func Missing(text string) string {
	var missing []rune
	for _, r := range Clean(text) {
		if r > unicode.MaxASCII && !slices.Contains(missing, r) && !(plain(1).has(r) && bold(1).has(r)) {
			missing = append(missing, r)
		}
	}
	return string(missing)
}

// Sentences joins those that are not empty.
func Sentences(list ...string) string { return Clean(strings.Join(list, " ")) }

func (f Font) sized(size vg.Length) Font {
	f.Size = size
	return f
}
