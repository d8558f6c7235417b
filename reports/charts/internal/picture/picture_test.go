package picture

import (
	"bytes"
	"errors"
	"image/color"
	"image/png"
	"io"
	"slices"
	"testing"
)

var (
	white = color.NRGBA{255, 255, 255, 255}
	black = color.NRGBA{0, 0, 0, 255}
)

func TestPixels(t *testing.T) {
	p := Picture{Width: 100, Height: 100, Paper: white}
	p.Fill(black, Box{-5, -5, 10, 10})
	p.Fill(color.NRGBA{0, 0, 0, 128}, Box{90, 90, 200, 200})
	p.Disc(black, Point{50, 10}, 5)
	p.Line(Pen{black, 2, []float64{10, 10}}, Point{0, 30}, Point{15, 30}, Point{15, 30}, Point{100, 30})
	text := Text{"Hill", Point{50, 60}, Centre, Font{20, true}, black}
	p.Write(text)
	var b bytes.Buffer
	if err := p.PNG(&b); err != nil {
		t.Fatal(err)
	}
	image, err := png.Decode(&b)
	if err != nil {
		t.Fatal(err)
	}
	grey := func(x, y int) uint8 { return color.GrayModel.Convert(image.At(x, y)).(color.Gray).Y }
	for _, c := range [][3]int{{0, 0, 0}, {9, 9, 0}, {10, 9, 255}, {99, 99, 127}, {50, 10, 0}, {54, 14, 255}, {5, 30, 0}, {15, 30, 255}, {25, 30, 0}, {35, 30, 255}} {
		if got := grey(c[0], c[1]); int(got) != c[2] {
			t.Errorf("pixel %d,%d is %d, want %d", c[0], c[1], got, c[2])
		}
	}
	inked, box := 0, text.Box()
	for y := 40; y < 85; y++ {
		for x := range 100 {
			if grey(x, y) == 255 {
				continue
			}
			if inked++; float64(x+1) < box.Left || float64(x) > box.Right || float64(y+1) < box.Top || float64(y) > box.Bottom {
				t.Fatalf("ink at %d,%d is outside %v", x, y, box)
			}
		}
	}
	if inked < 100 {
		t.Errorf("the text inked %d pixels", inked)
	}
}

func TestFittingText(t *testing.T) {
	f := Font{Size: 10}
	if got := f.Wrap("one two\nthree four five six", f.Width("three four…"), 2); !slices.Equal(got, []string{"one two", "three four…"}) {
		t.Errorf("wrapped as %q", got)
	}
	const name = "Ünbroken死死name-that-goes-on-7"
	for width := 0.0; width < 200; width++ {
		for _, line := range append(f.Wrap(name, width, 3), f.Cut(name, width), f.Shorten(name, width)) {
			if f.Width(line) > width+1e-6 {
				t.Errorf("%q is wider than %g", line, width)
			}
		}
	}
}

func TestWriteErrorsAreReturned(t *testing.T) {
	_, closed := io.Pipe()
	if err := closed.Close(); err != nil {
		t.Fatal(err)
	}
	p := Picture{Width: 10, Height: 10}
	if !errors.Is(p.SVG(closed), io.ErrClosedPipe) || !errors.Is(p.PNG(closed), io.ErrClosedPipe) {
		t.Error("an error was lost")
	}
}
