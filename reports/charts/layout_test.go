package charts

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"deathsdoor/analysis"
)

func checkLayout(t *testing.T, c *Chart, s Style) {
	t.Helper()
	const slack = 0.01
	p := must(c.layOut(s))
	where := fmt.Sprintf("%s at %dx%d", c.Name, p.Width, p.Height)
	boxes := make([]vg.Rectangle, len(p.Texts))
	for i, text := range p.Texts {
		b := text.Style.Rectangle(text.Words).Add(text.At)
		boxes[i] = b
		if !(b.Min.X >= 0 && b.Min.Y >= 0 && b.Max.X <= vg.Length(p.Width) && b.Max.Y <= vg.Length(p.Height)) {
			t.Errorf("%s: %q leaves the picture", where, text.Words)
		}
		if text.Style.Font.Size < 8 || strings.HasPrefix(text.Words, "Too small") {
			t.Errorf("%s: %q at size %g", where, text.Words, text.Style.Font.Size)
		}
		for j, other := range boxes[:i] {
			across := min(b.Max.X, other.Max.X) - max(b.Min.X, other.Min.X)
			up := min(b.Max.Y, other.Max.Y) - max(b.Min.Y, other.Min.Y)
			if across > slack && up > slack {
				t.Errorf("%s: %q collides with %q", where, text.Words, p.Texts[j].Words)
				return
			}
		}
	}
	var svg bytes.Buffer
	err := p.SVG(&svg)
	if err != nil || bytes.Contains(svg.Bytes(), []byte("NaN")) || bytes.Contains(svg.Bytes(), []byte("Inf")) {
		t.Errorf("%s: a place is not a number, or writing failed: %v", where, err)
	}
}

func TestLabelsNeverCollideOrClip(t *testing.T) {
	standard := func(s func() *analysis.Results) func() []*Chart {
		return func() []*Chart { return Standard(s()) }
	}
	only5e := func(rest string) *analysis.Results { return solved(parse("rulesets: [5e]\n" + rest)) }
	cases := map[string]func() []*Chart{
		"compare":      standard(compare),
		"games":        standard(func() *analysis.Results { return solved(load("across-games", "medic.bonus=none,4")) }),
		"one cell":     standard(func() *analysis.Results { return only5e("") }),
		"no survivors": standard(func() *analysis.Results { return solved(load("", "overkill=100", "character.con=0,1")) }),
		"few runs":     standard(func() *analysis.Results { return sampled("20", 0) }),
		"one run":      standard(func() *analysis.Results { return sampled("1", 1) }),
		"long names": standard(func() *analysis.Results {
			return solved(crowd(11, "character.con: 0..1\nmedic.bonus: [none, 2]"))
		}),
		"many names": standard(func() *analysis.Results { return solved(crowd(40, "")) }),
		"many points": standard(func() *analysis.Results {
			return only5e("character.con: 0..1\nmedic.bonus: [none, -60..60]")
		}),
		"every CON": standard(func() *analysis.Results {
			return solved(crowd(1, "character.con: -5..10\nmedic.bonus: [none, 0]"))
		}),
		"odd axes": standard(func() *analysis.Results {
			return only5e("character.max_hp: [1000, 1, 2, 3]\nfight.damage: [1d4, 2d6+3, 10d10+100]\nfight.hit: [melee, area]")
		}),
		"asked for": func() []*Chart {
			return []*Chart{
				must(One(compare(), Spec{X: "con", By: "medic", Title: strings.Repeat("W", 300)})),
				must(One(compare(), Spec{X: "round", By: "con", Measure: "awake"})),
				must(One(compare(), Spec{X: "ruleset", By: "con", Measure: "wound.scar"})),
			}
		},
		"campaign": standard(campaign),
		"differences": func() []*Chart {
			return []*Chart{
				must(One(campaign(), Spec{Kind: "costs", Against: "5e", Byline: strings.Repeat("By me. ", 30)})),
				must(One(campaign(), Spec{Kind: "members", Against: "vf5e"})),
				must(One(campaign(), Spec{X: "day", Against: "5e", Highlight: []string{"vf5e"}})),
				must(One(compare(), Spec{Kind: "bars", Against: "severe-injury", Subtitle: strings.Repeat("Long. ", 60)})),
			}
		},
		"tornado": func() []*Chart {
			return []*Chart{must(tornadoOf(load(""), "survival")), must(tornadoOf(crowd(1, ""), "wound_rate"))}
		},
	}
	sizes := []Style{
		{}, wide, sizes["square"], sizes["phone"],
		usualSize, phone, sized(320, 240), sized(4000, 4000), sized(4000, 240), sized(320, 4000),
	}
	for name, build := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, c := range build() {
				for _, s := range sizes {
					checkLayout(t, c, s)
				}
			}
		})
	}
}

func TestPagesShowEverythingOfCompare(t *testing.T) {
	for _, c := range Standard(compare()) {
		for _, s := range []Style{{}, usualSize, phone} {
			words := wordsOf(c, s)
			wantWords(t, words, c.Title, "Severe Injury", "Vanity Frankenstein", "30 HP", "How I Run It")
			if credited := strings.Contains(words, "Rules: System Reference Document 5.1"); credited == (c.Name == "wounds") {
				t.Errorf("%s should credit 5e if it draws it, and only then: %s", c.Name, words)
			}
			if strings.Contains(words, "…") || strings.Contains(words, "Only the first") {
				t.Errorf("%s at %v leaves something out: %s", c.Name, s, words)
			}
		}
	}
}

func TestWhatDoesNotFitIsCounted(t *testing.T) {
	c := named(t, solved(crowd(40, "")), "fates")
	wantWords(t, wordsOf(c, phone), "Only the first", "of 40 rulesets fit.", "000", "001")
}

func TestPanelsStackWhenTall(t *testing.T) {
	places := func(s Style) (xs, ys []vg.Length) {
		for _, text := range must(named(t, compare(), "survival-map").layOut(s)).Texts {
			if slices.Contains([]string{"D&D 5e", "Severe Injury", "Vanity Frankenstein"}, text.Words) {
				xs, ys = append(xs, text.At.X), append(ys, text.At.Y)
			}
		}
		return slices.Compact(xs), slices.Compact(ys)
	}
	if xs, ys := places(phone); len(xs) != 1 || len(ys) != 3 {
		t.Errorf("on a phone the panels are at x %v, y %v", xs, ys)
	}
	if xs, ys := places(usualSize); len(xs) != 3 || len(ys) != 1 {
		t.Errorf("on a usualSize page the panels are at x %v, y %v", xs, ys)
	}
}
