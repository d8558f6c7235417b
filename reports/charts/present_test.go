package charts

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"deathsdoor/reports/charts/drawing"
)

func TestOrderOfBars(t *testing.T) {
	picked := []string{"ruleset=vf5e,severe-injury,5e"}
	for _, c := range []struct {
		spec Spec
		want string
	}{
		{Spec{}, "Severe Injury, D&D 5e, Vanity Frankenstein"},
		{Spec{Measure: "death"}, "Vanity Frankenstein, D&D 5e, Severe Injury"},
		{Spec{Sort: "given"}, "D&D 5e, Severe Injury, Vanity Frankenstein"},
		{Spec{Sort: "Name", Labels: []string{"vf5e=a = b"}}, "a = b, D&D 5e, Severe Injury"},
		{Spec{Where: picked}, "Vanity Frankenstein, Severe Injury, D&D 5e"},
		{Spec{Where: picked, Sort: "value"}, "Severe Injury, D&D 5e, Vanity Frankenstein"},
		{
			Spec{Where: []string{"ruleset=5e", "medic=8,none,0"}, X: "medic"},
			"D&D 5e, medic +8, D&D 5e, no medic, D&D 5e, medic +0",
		},
	} {
		c.spec.Kind = "bars"
		if got := rowsOf(must(One(compare(), c.spec))); got != c.want {
			t.Errorf("%+v gave %s", c.spec, got)
		}
	}
}

func TestNamesWithEqualsSigns(t *testing.T) {
	r := solved(parse(`rulesets: [5e, vf5e, {name: dc=12}]`))
	spec := Spec{Where: []string{"ruleset=dc=12,5e"}, Labels: []string{"dc=12=Twelve"}}
	if got := rowsOf(must(One(r, spec))); got != "Twelve, D&D 5e" {
		t.Errorf("the rows are %s", got)
	}
}

func TestHighlightGreysTheOthers(t *testing.T) {
	for _, c := range []struct {
		spec Spec
		lit  string
	}{
		{Spec{Highlight: []string{"vf5e"}}, "Vanity Frankenstein"},
		{Spec{Highlight: []string{"4"}, By: "medic", Where: []string{"ruleset=5e"}}, "medic +4"},
	} {
		lines := must(One(compare(), c.spec)).figure.Body.(*drawing.Lines).Panels[0].Series
		lit := slices.DeleteFunc(slices.Clone(lines), func(s drawing.Series) bool { return s.Look == drawing.Muted })
		if len(lines) < 3 || len(lit) != 1 || lit[0].Name != c.lit {
			t.Errorf("%+v lit %v of %d", c.spec, lit, len(lines))
		}
	}
}

func TestExactDifferences(t *testing.T) {
	c := must(One(compare(), Spec{Kind: "bars", Against: "5e"}))
	wantWords(t, wordsOf(c, Style{}), "difference from D&D 5e", "+12.8pp", "-0.1pp", "Under D&D 5e it is 59.5%")
	wantNone(t, wordsOf(c, Style{}), "cannot tell")
	rows := c.figure.Body.(*drawing.Bars).Rows
	if len(rows) != 2 || rows[0].Stacks[0].Look != drawing.Better || rows[1].Stacks[0].Look != drawing.Worse {
		t.Errorf("the bars are %v", rows)
	}
	wantWords(t, must(One(compare(), Spec{Against: "5e"})).Alt, "from +4.2pp with CON -1 to +24.9pp with CON +5")
	wantWords(t, must(One(compare(), Spec{Against: "5e", X: "round"})).Alt, "to +12.8pp in the end")
}

func TestIntervalsOnRequest(t *testing.T) {
	width := func(c *Chart) float64 {
		total := c.figure.Body.(*drawing.Bars).Rows[0].Stacks[0].Total
		return total.High - total.Low
	}
	exact, estimated := sampled("50", 0), sampled("50", 1)
	for intervals, want := range map[string][2]bool{"auto": {false, true}, "on": {true, true}, "off": {false, false}} {
		spec := Spec{Kind: "bars", Intervals: intervals}
		got := [2]bool{width(must(One(exact, spec))) > 0, width(must(One(estimated, spec))) > 0}
		if got != want {
			t.Errorf("with intervals %s, an exact value and an estimate have whiskers: %v", intervals, got)
		}
	}
	wantWords(t, wordsOf(must(One(estimated, Spec{Intervals: "off"})), Style{}), "intervals within ±")
}

func TestOwnWords(t *testing.T) {
	spec := Spec{Kind: "fates", Title: "Mine", Subtitle: "My point", Byline: "By Sam"}
	wantWords(t, wordsOf(must(One(compare(), spec)), Style{}), "Mine My point", "CON +2 and no medic", "CC BY", "By Sam")
	spec.Notes = "short"
	short := wordsOf(must(One(compare(), spec)), Style{})
	wantWords(t, short, "CON +2 and no medic", "30 HP", "By Sam")
	wantNone(t, short, "Rules:", "Wizards")
	wantWords(t, short, "System Reference Document 5.1, under CC BY 4.0")
	spec.Notes = "none"
	bare := must(One(compare(), spec))
	wantNone(t, wordsOf(bare, Style{}), "30 HP")
	var svg bytes.Buffer
	if err := bare.SVG(&svg, Style{}); err != nil {
		t.Fatal(err)
	}
	wantWords(t, svg.String(), "By Sam</text>", "How I Run It.</desc>")
}

func TestEveryStandardChartCanBeAskedFor(t *testing.T) {
	for _, r := range append(bundled(), campaign()) {
		for _, c := range Standard(r) {
			again, err := One(r, Spec{Kind: c.Name})
			if err != nil || again.Name != c.Name || wordsOf(again, Style{}) != wordsOf(c, Style{}) {
				t.Errorf("%s of %q came out differently: %v", c.Name, r.Scenario.Title, err)
			}
		}
	}
}

func TestNamedSizesAreReadableAndWhole(t *testing.T) {
	for _, r := range append(bundled(), campaign()) {
		for _, c := range Standard(r) {
			for name, size := range sizes {
				checkLayout(t, c, size)
				for _, text := range must(c.layOut(size)).Texts {
					shown := text.Style.Font.Size * vg.Length(size.Shown) / vg.Length(size.Width)
					if shown < 8 || strings.Contains(text.Words, "…") || strings.HasPrefix(text.Words, "Only the first") {
						t.Errorf("%s of %q, %s: %q at %.1f pixels", c.Name, r.Scenario.Title, name, text.Words, shown)
					}
				}
			}
		}
	}
}

func TestNotesAreNeverCutShort(t *testing.T) {
	c := must(One(solved(load("across-games", "medic.bonus=0")), Spec{Where: []string{"ruleset=5e,pf2e,4e,3.5e,vf5e"}}))
	for _, s := range []Style{sized(320, 240), sized(400, 300), sized(500, 400)} {
		wantNone(t, wordsOf(c, s), "…")
	}
	wantWords(t, wordsOf(c, Style{}), "Paizo")
	wantNone(t, wordsOf(c, Style{}), "Shadowdark")
	blessed := solved(parse("rulesets: [5e, pf2e]\ncharacter.hero_dice: 1\ncharacter.shield: magic"))
	wantWords(t, wordsOf(must(One(blessed, Spec{})), Style{}), "ignored by pf2e")
	wantNone(t, wordsOf(must(One(blessed, Spec{Where: []string{"ruleset=5e"}})), Style{}), "pf2e", "Paizo")
}

func TestChangedRulesNeverPassForTheirSource(t *testing.T) {
	mine := solved(parse("rulesets:\n  - {name: mine, death_save: {dc: 15, failures: 1}}"))
	words := wordsOf(named(t, mine, "fates"), Style{})
	wantWords(t, words, "Changed from D&D 5e (System Reference", "mine (Death save DC: 10 → 15; Failures to die: 3 → 1)")
	wantNone(t, words, "Rules: System")
	flagged := solved(load("", "5e:death_save.dc=18"))
	wantWords(t, wordsOf(named(t, flagged, "fates"), Style{}), "D&D 5e (changed)", "10 → 18")
}

func TestNamesOfHouseRules(t *testing.T) {
	for rulesets, want := range map[string]string{
		"[5e, 5e+meat-grinder, 5e+con-counts]":       "D&D 5e, Meat grinder, CON counts",
		"[5e, 5e+meat-grinder, vf5e]":                "D&D 5e, D&D 5e + Meat grinder, Vanity Frankenstein",
		"[{name: a, label: X}, {name: b, label: X}]": "a, b",
	} {
		if got := rowsOf(must(One(solved(parse("rulesets: "+rulesets)), Spec{Sort: "given"}))); got != want {
			t.Errorf("%s are shown as %s", rulesets, got)
		}
	}
}

func TestAnIdleHouseRuleSaysSo(t *testing.T) {
	const rulesets, note = "rulesets: [5e, 5e+failures-persist]\n", "“Failures persist” can change nothing here"
	wantWords(t, wordsOf(named(t, solved(parse(rulesets)), "fates"), Style{}), note)
	wantNone(t, wordsOf(named(t, solved(parse(rulesets+"falls: 2")), "fates"), Style{}), note)
}

func TestManyRulesetsGetAFormThatSuitsThem(t *testing.T) {
	r := solved(load("across-games"))
	table := named(t, r, "survival-by-medic").Table()
	if got := strings.Join(table[0], ", "); got != "Ruleset, No medic, Medic +0, Medic +4, Medic +8" {
		t.Errorf("the columns are %s", got)
	}
	const want = "D&D 5e 59.5% 94.1% 98.0% 99.8%"
	if !slices.ContainsFunc(table, func(row []string) bool { return strings.Join(row, " ") == want }) {
		t.Errorf("5e is not in %v", table)
	}
	if panels := named(t, r, "survival-curves").figure.Body.(*drawing.Lines).Panels; len(panels) != len(table)-1 {
		t.Errorf("%d rulesets have %d panels", len(table)-1, len(panels))
	}
	if panels := must(One(r, Spec{Kind: "lines"})).figure.Body.(*drawing.Lines).Panels; len(panels) != 1 {
		t.Errorf("lines were asked for, and came in %d panels", len(panels))
	}
}

func TestABandIsShadedBehindLines(t *testing.T) {
	c := must(One(compare(), Spec{X: "con", Band: "real tables=20%..30%"}))
	lines := c.figure.Body.(*drawing.Lines)
	if *lines.Range != (drawing.Range{Label: "real tables", Low: 0.2, High: 0.3}) || lines.Extent().Low > 0.2 {
		t.Errorf("the band is %+v, in %+v", lines.Range, lines.Extent())
	}
	wantWords(t, c.Alt, "Shaded: real tables, 20% to 30%.")
	for _, spec := range []Spec{{Band: "2..3"}, {Band: "30%..20%"}, {Band: "1%..200%"}, {Band: "1%..2%", Kind: "fates"}} {
		if _, err := One(compare(), spec); err == nil {
			t.Errorf("%+v was drawn", spec)
		}
	}
}
