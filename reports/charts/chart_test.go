package charts

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image/png"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"
)

func TestUsersTextStaysText(t *testing.T) {
	const name = `</text><script>a("&")</script>]]>`
	const odd = "a\x00\x1b\xff\ufffe\u202e<b>"
	const file = "title: 'X'\nrulesets:\n  - {name: 'X', source: 'X', base: vf5e}\ncharacter.con: 0..1"
	r := solved(parse(strings.ReplaceAll(file, "X", name)))
	for _, c := range append(Standard(r), must(One(r, Spec{Title: odd, Subtitle: odd, Byline: odd}))) {
		var svg bytes.Buffer
		if err := c.SVG(&svg, Style{Width: 4000, Height: 1000}); err != nil {
			t.Fatal(err)
		}
		wantWords(t, svg.String(), `viewBox="0 0 4000 1000"`, `role="img"`, "sans-serif", "<title>", "<desc>")
		var text strings.Builder
		for decoder := xml.NewDecoder(&svg); ; {
			token, err := decoder.Token()
			if errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				t.Fatalf("%s: %v", c.Name, err)
			}
			switch token := token.(type) {
			case xml.CharData:
				text.Write(token)
			case xml.StartElement:
				shared := slices.ContainsFunc(token.Attr, func(a xml.Attr) bool {
					return a.Name.Local == "id" || a.Name.Local == "style"
				})
				harmless := []string{"svg", "title", "desc", "rect", "path", "circle", "text"}
				if shared || !slices.Contains(harmless, token.Name.Local) {
					t.Errorf("%s has %v", c.Name, token)
				}
			}
		}
		wantWords(t, text.String(), name)
	}
}

func TestSameBytesInParallel(t *testing.T) {
	write := func(list []*Chart) []byte {
		var b bytes.Buffer
		for _, c := range list {
			if err := errors.Join(c.SVG(&b, usualSize), c.PNG(&b, phone)); err != nil {
				t.Error(err)
			}
		}
		return b.Bytes()
	}
	want, shared := write(Standard(compare())), Standard(compare())
	var group sync.WaitGroup
	for range 2 {
		group.Go(func() {
			if !bytes.Equal(write(shared), want) {
				t.Error("the bytes differ")
			}
		})
	}
	group.Wait()
}

func TestSizesAndThemes(t *testing.T) {
	c := named(t, compare(), "survival-curves")
	var b bytes.Buffer
	if err := c.PNG(&b, Style{Dark: true}); err != nil {
		t.Fatal(err)
	}
	image := must(png.Decode(&b))
	if red, _, _, _ := image.At(0, 0).RGBA(); image.Bounds().Dx() != 1600 || image.Bounds().Dy() != 900 || red > 0x2000 {
		t.Errorf("the picture is %v, on %v", image.Bounds(), image.At(0, 0))
	}
	for _, s := range []Style{sized(319, 240), sized(320, 239), sized(4001, 900), sized(900, 0), sized(-1, -1)} {
		if c.SVG(&b, s) == nil || c.PNG(&b, s) == nil || b.Len() > 0 {
			t.Errorf("%v was accepted", s)
		}
	}
}

func TestMissingGlyphs(t *testing.T) {
	if got := named(t, compare(), "wounds").MissingGlyphs(); got != "" {
		t.Errorf("compare lacks %q", got)
	}
	r := solved(parse("rulesets:\n  - {name: Règle Ж 死死, base: 5e}"))
	if got := must(One(r, Spec{Title: "門"})).MissingGlyphs(); got != "門死" {
		t.Errorf("got %q", got)
	}
}

// BenchmarkCompare does what `simulate run` does for its eight charts.
func BenchmarkCompare(b *testing.B) {
	list := Standard(compare())
	b.Run("Standard", func(b *testing.B) {
		for b.Loop() {
			Standard(compare())
		}
	})
	for format, write := range map[string]func(*Chart, io.Writer, Style) error{"SVG": (*Chart).SVG, "PNG": (*Chart).PNG} {
		b.Run(format, func(b *testing.B) {
			for b.Loop() {
				for _, c := range list {
					if err := write(c, io.Discard, Style{}); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
