package drawing

import (
	"image"
	"image/png"
	"io"
	"slices"

	"git.sr.ht/~sbinet/gg"
	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgimg"
)

// spare keeps the pixels of finished pictures for the next to be drawn over, since they are most of a run's
// memory. A sync.Pool would lose them to the collector, and between processors.
var spare = make(chan []byte, 2)

// newImage returns an image with anything on it, and a function that gives it back.
func newImage(width, height int) (pixels *image.RGBA, done func()) {
	var data []byte
	select {
	case data = <-spare:
	default:
	}
	size := 4 * width * height
	pixels = &image.RGBA{Pix: slices.Grow(data, size)[:size], Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
	return pixels, func() {
		select {
		case spare <- pixels.Pix[:0]:
		default:
		}
	}
}

// PNG writes the sheet as an image.
func (s *Sheet) PNG(w io.Writer) error {
	pixels, done := newImage(s.Width, s.Height)
	defer done()
	// A context of our own keeps the round ends of lines, which vgimg would cut square.
	context := gg.NewContextForRGBA(pixels)
	context.InvertY()
	c := vgimg.NewWith(vgimg.UseImageWithContext(pixels, context), vgimg.UseDPI(int(vg.Inch)))
	context.SetColor(s.Paper)
	context.Clear()
	if err := s.ReplayOn(c); err != nil {
		return err
	}
	for _, t := range s.Texts {
		t.paint(pixels)
	}
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, pixels)
}

// paint kerns the characters itself. Given a whole line, the rasteriser kerns every size as if it
// were 32 pixels, and small letters run together.
func (t Text) paint(pixels *image.RGBA) {
	face := font.DefaultCache.Lookup(t.Style.Font, t.Style.Font.Size)
	pen := xfont.Drawer{Dst: pixels, Src: image.NewUniform(t.Style.Color), Face: face.FontFace(float64(vg.Inch))}
	left := t.At.X + vg.Length(t.Style.XAlign)*face.Width(t.Words)
	pen.Dot = fixed.Point26_6{X: fixed.Int26_6(64 * left), Y: fixed.I(pixels.Rect.Dy() - int(round(t.baseline())))}
	var buffer sfnt.Buffer
	var previous sfnt.GlyphIndex
	for _, r := range t.Words {
		glyph, _ := face.Face.GlyphIndex(&buffer, r) // 0 on any failure, and so is the kerning
		kerning, _ := face.Face.Kern(&buffer, previous, glyph, fixed.Int26_6(64*t.Style.Font.Size), xfont.HintingNone)
		pen.Dot.X += kerning
		pen.DrawString(string(r))
		previous = glyph
	}
}
