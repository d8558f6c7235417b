package drawing

import (
	"image"
	"image/png"
	"io"

	"git.sr.ht/~sbinet/gg"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgimg"
)

// PNG writes the sheet as an image.
func (s *Sheet) PNG(w io.Writer) error {
	pixels := image.NewRGBA(image.Rect(0, 0, s.Width, s.Height))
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
		t.paint(c)
	}
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, pixels)
}

// paint places each character itself. Given a whole line, the rasteriser kerns every size as if it
// were 32 pixels, and small letters run together.
func (t Text) paint(c vg.Canvas) {
	face := font.DefaultCache.Lookup(t.Style.Font, t.Style.Font.Size)
	at := xy(t.At.X+vg.Length(t.Style.XAlign)*face.Width(t.Words), round(t.baseline()))
	c.SetColor(t.Style.Color)
	previous := ""
	for _, r := range t.Words {
		at.X += face.Width(previous+string(r)) - face.Width(string(r))
		previous = string(r)
		c.FillString(face, at, previous)
	}
}
