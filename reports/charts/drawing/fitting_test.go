package drawing

import (
	"errors"
	"io"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/plot/vg"
)

func TestSpread(t *testing.T) {
	for _, c := range []struct{ wanted, placed []vg.Length }{
		{[]vg.Length{10, 50}, []vg.Length{10, 50}},
		{[]vg.Length{50, 50, 90}, []vg.Length{45, 55, 90}},
		{[]vg.Length{0, 1, 15}, []vg.Length{0, 10, 20}},
		{[]vg.Length{85, 100, 100}, []vg.Length{80, 90, 100}},
	} {
		if got := spread(c.wanted, 10, 0, 100); !slices.Equal(got, c.placed) {
			t.Errorf("%v became %v, want %v", c.wanted, got, c.placed)
		}
	}
}

func TestScalesCoverTheirExtent(t *testing.T) {
	extents := []Extent{{}, {High: 1e-7}, {Low: 0.586, High: 0.844}, {Low: 0.9, High: 1}, {High: 1 + 1e-15}, {High: 8760}}
	for _, e := range extents {
		for _, steps := range []vg.Length{-1, 2, 3.5, 50} {
			s := newScale(e, shares, steps)
			covers := s.low <= e.Low && s.high >= e.High-1e-9
			if !covers || math.Round((s.high-s.low)/s.step) > 6 || (e.High < 1.1 && s.high > 1+1e-9) {
				t.Errorf("%v in %g steps gives %v", e, steps, s)
			}
		}
	}
}

func TestFittingText(t *testing.T) {
	f := plain(10)
	got := f.Wrap("one two\nthree four five six", f.Width("three four…"), 2)
	if !slices.Equal(got, []string{"one two", "three four…"}) {
		t.Errorf("wrapped as %q", got)
	}
	const name = "Ünbroken死死name-that-goes-on-7"
	for width := vg.Length(0); width < 200; width++ {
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
	p := Sheet{Width: 10, Height: 10}
	if !errors.Is(p.SVG(closed), io.ErrClosedPipe) || !errors.Is(p.PNG(closed), io.ErrClosedPipe) {
		t.Error("an error was lost")
	}
}
