package charts

import (
	"math"
	"strings"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/reports/charts/drawing"
)

func TestStandardFitsTheAxes(t *testing.T) {
	noCurves := must(analysis.Odds(t.Context(), load(""), analysis.Options{NoCurves: true}))
	of := func(text string) *analysis.Results { return solved(parse("rulesets: [5e]\n" + text)) }
	for want, r := range map[string]*analysis.Results{
		"curves by-con by-medic map wounds fates downtime turns-acted": compare(),
		"curves by-falls by-death-save-dc fates downtime":              of("falls: 1..2\nrules.death_save.dc: 9..10"),
		"curves by-wounds-at-failures wounds fates downtime":           of("rules.wounds.at_failures: [none, 2]"),
		"curves by-fall survival fates downtime":                       of("falls: 2"),
		"curves survival fates":                                        solved(parse("rulesets: [pf2e]")),
		"curves by-falls fates":                                        solved(load("popular-house-rules")),
		"survival wounds fates downtime turns-acted":                   noCurves,
	} {
		var names []string
		for _, c := range Standard(r) {
			names = append(names, strings.TrimPrefix(c.Name, "survival-"))
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestChartsSayWhatTheyShow(t *testing.T) {
	for name, wanted := range map[string][]string{
		"survival-curves":   {"first fall", "CON +2 and no medic", "5e: 59.5%", "5e and Vanity Frankenstein overlap"},
		"survival-by-con":   {"with no medic", "-1 +0 +1", "Frankenstein: 59.5%", "Exact values."},
		"survival-by-medic": {"with CON +2", "none +0 +2"},
		"survival-map":      {"Rows: CON", "59.5%"},
		"wounds":            {"5e and Severe Injury: no wound rule", "stand-in wound table", "lost limb", "scar"},
		"fates":             {"CON +2 and no medic", "bled out", "59.5% live", "40.5%"},
	} {
		wantWords(t, wordsOf(named(t, compare(), name), Style{}), wanted...)
	}
	wantWords(t, named(t, compare(), "survival-by-con").Alt, "5e stays at 59.5%", "with CON +5")
	wantWords(t, wordsOf(named(t, solved(parse("rulesets: [5e, pf2e]")), "downtime"), usualSize), "not modelled")
	wantWords(t, wordsOf(named(t, solved(crowd(3, "")), "wounds"), phone), "stand-in wound table")
}

func TestEveryPointIsItsCell(t *testing.T) {
	r := solved(load("", "medic.bonus=8,0,none", "character.con=3,-1"))
	c := must(One(r, Spec{X: "medic", Where: []string{"con=-1"}}))
	l := c.figure.Body.(*drawing.Lines)
	matched := 0
	for _, s := range l.Panels[0].Series {
		for i, stop := range l.Stops {
			for _, cell := range r.Cells {
				place := ", character.con=-1, medic.bonus=" + strings.TrimPrefix(stop.Label, "+")
				if cell.Ruleset.DisplayName() != s.Name || !strings.HasSuffix(cell.String(), place) {
					continue
				}
				matched++
				if s.Data[i].Value != cell.Exact("survival").Value {
					t.Errorf("%s is drawn at %v", cell.String(), s.Data[i].Value)
				}
			}
		}
	}
	if matched != 9 || l.Stops[0].Label != "+0" || l.Stops[2].Label != "none" {
		t.Errorf("%d of 9 points were found, along %v", matched, l.Stops)
	}
}

func TestPartsAddUp(t *testing.T) {
	sum := func(s drawing.Stack) float64 { return drawing.Stack{Blocks: s.Blocks}.Length() }
	for _, s := range named(t, compare(), "wounds").figure.Body.(*drawing.Columns).Panels[0].Stacks {
		if math.Abs(sum(s)-s.Total.Value) > 1e-9 || sum(s) == 0 {
			t.Errorf("at CON %s the wounds add up to %g, and the rate is %g", s.Name, sum(s), s.Total.Value)
		}
	}
	fates := named(t, solved(load("across-games", "medic.bonus=0")), "fates")
	for _, row := range fates.figure.Body.(*drawing.Bars).Rows {
		if total := sum(row.Stacks[0]); math.Abs(total-1) > 1e-9 {
			t.Errorf("the fates of %s add up to %g", row.Name, total)
		}
	}
}

func TestIntervalsShowWhereTheyMatter(t *testing.T) {
	wantWords(t, wordsOf(named(t, sampled("50", 0), "survival-by-con"), usualSize), "Exact values.")
	estimated := sampled("50", 1)
	wantWords(t, wordsOf(named(t, estimated, "survival-curves"), usualSize), "Estimates from 50 sequences", "bands")
	wantWords(t, wordsOf(named(t, estimated, "fates"), usualSize), "Estimates from 50 sequences", "whiskers")
	wantWords(t, wordsOf(named(t, estimated, "survival-map"), usualSize), "intervals within ±")
}

func TestAxisOfOneRuleset(t *testing.T) {
	r := solved(load("", "vf5e:death_save.dc=9..11"))
	wantWords(t, wordsOf(named(t, r, "survival-by-death-save-dc"), Style{}), "not varied for D&D 5e and Severe Injury")
	wantWords(t, wordsOf(named(t, r, "fates"), Style{}), "death save DC 10 (Vanity Frankenstein)")
}

func TestHeldValuesLetTheAxisMatter(t *testing.T) {
	r := solved(parse("rulesets: [5e]\nfight: {hit_chance: [0%, 50%], hit: [melee, ranged]}"))
	wantWords(t, named(t, r, "survival-by-fight-hit").Alt, "with a 50% chance of a hit")
}

func TestRulesetsKeepTheirLooks(t *testing.T) {
	r := solved(parse("rulesets: [pf2e, vf5e, 4e, 5e]\ncharacter.con: 0..1"))
	looks := map[string]drawing.Look{"D&D 5e": 0, "Vanity Frankenstein": 2, "Pathfinder 2e": 3, "D&D 4e": 4}
	for _, c := range []*Chart{named(t, r, "survival-curves"), must(One(r, Spec{Where: []string{"ruleset=4e,vf5e"}}))} {
		for _, s := range c.figure.Body.(*drawing.Lines).Panels[0].Series {
			if s.Look != looks[s.Name] {
				t.Errorf("in %s, %s has look %d", c.Name, s.Name, s.Look)
			}
		}
	}
}

func TestTornado(t *testing.T) {
	c := must(tornadoOf(parse("rulesets: [5e]"), "survival"))
	wantWords(t, wordsOf(c, Style{}), "5e at 59.5%", "death save DC (10)", "pp if 9", "pp if 11", "CC BY 4.0")
	c = must(tornadoOf(parse("rulesets: [5e, vf5e]"), "wound_rate"))
	wantWords(t, wordsOf(c, Style{}), "no wound rule", "stand-in")
	_, err := tornadoOf(parse("rulesets: [5e]\ncharacter.con: 0..4"), "survival")
	if err == nil || !strings.Contains(err.Error(), "at most 4") {
		t.Errorf("five cells gave %v", err)
	}
}
