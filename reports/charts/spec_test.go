package charts

import (
	"math/rand/v2"
	"strings"
	"testing"

	"deathsdoor/analysis"
)

func TestSpecs(t *testing.T) {
	for _, c := range []struct {
		spec      Spec
		name, alt string
	}{
		{Spec{}, "survival-by-con", "by CON modifier, with no medic"},
		{Spec{X: "round"}, "alive-by-round", "first fall, with CON +2 and no medic"},
		{Spec{Measure: "Dying"}, "dying-by-round", "being dying"},
		{Spec{Where: []string{"character.con=+4"}}, "survival-by-medic", "with CON +4"},
		{Spec{Where: []string{"medic.bonus=0..4"}}, "survival-by-medic", "with medic +4"},
		{Spec{By: "con"}, "survival-by-medic", "5e with CON -1 goes"},
		{Spec{X: "ruleset", By: "ruleset"}, "survival-by-ruleset", "with CON +2 and no medic: Severe Injury 72.3%"},
		{Spec{Where: []string{"con=0", "medic=none", "ruleset=5E"}}, "survival-by-ruleset", "no medic: D&D 5e 59.5%."},
		{Spec{Measure: "wound-rate", Where: []string{"ruleset=5e"}}, "wound-rate-by-con", "no wound rule"},
		{
			Spec{Measure: "wound_rate", X: "character.con", By: "ruleset", Where: []string{"medic.bonus=none"}},
			"wound-rate-by-con", "D&D 5e and Severe Injury: no wound rule",
		},
		{Spec{Kind: "Fates", Where: []string{"medic=4"}}, "fates", "with CON +2 and medic +4"},
		{Spec{Kind: "map", Measure: "death", X: "con"}, "death-map", "death by medic's bonus and CON modifier"},
		{Spec{Kind: "wounds", Where: []string{"con=5"}}, "wounds", "with CON +5 and no medic: Vanity Frankenstein 6.0%"},
		{Spec{Measure: "death,turns_acted"}, "death-turns-acted-by-ruleset", "D&D 5e 40.5% (Death), 0.00 (Turns acted)"},
	} {
		chart, err := One(compare(), c.spec)
		if err != nil || chart.Name != c.name {
			t.Errorf("%+v gave %+v, %v", c.spec, chart, err)
			continue
		}
		wantWords(t, chart.Alt, c.alt)
	}
}

func TestBadSpecs(t *testing.T) {
	for want, spec := range map[string]Spec{
		"did you mean survival?":              {Measure: "survivl"},
		"did you mean character.con?":         {X: "character.cn"},
		"use character.con, medic.bonus or":   {By: "falls"},
		"are both medic.bonus":                {X: "medic", By: "medic.bonus"},
		"death is not counted by round":       {Measure: "death", X: "round"},
		"stable is a curve":                   {Measure: "stable", X: "con"},
		"write KEY=VALUE":                     {Where: []string{"medic.bonus"}},
		"did you mean vf5e?":                  {Where: []string{"ruleset=vf5"}},
		"no medic.bonus of +3: they have":     {Where: []string{"medic.bonus=2,3"}},
		"--where \"con=lots\"":                {Where: []string{"con=lots"}},
		"gives character.con twice":           {Where: []string{"con=1", "character.con=2"}},
		"several values, and a chart never a": {X: "con", Where: []string{"medic=0,2"}},
		"did you mean fates?":                 {Kind: "fats"},
		"--kind fates takes no --against":     {Kind: "fates", Against: "5e"},
		"only bars show several measures":     {Kind: "lines", Measure: "death,survival"},
		"--x round goes with --kind curves":   {Kind: "bars", X: "round"},
		"a map needs two keys":                {Kind: "map", Where: []string{"con=1"}},
		"use value, name or given":            {Sort: "height"},
		"write NAME=TEXT":                     {Labels: []string{"5e"}},
		"no ruleset here is named":            {Labels: []string{"pf2e=Pathfinder"}},
		"vf5e is not drawn":                   {Where: []string{"ruleset=5e"}, Highlight: []string{"vf5e"}},
		"no other ruleset to compare":         {Where: []string{"ruleset=5e"}, Against: "5e"},
	} {
		if _, err := One(compare(), spec); err == nil {
			t.Errorf("%+v was accepted", spec)
		} else {
			wantWords(t, err.Error(), want)
		}
	}
	many := parse("rulesets: [5e]\nmedic.bonus: 0..16")
	bare := must(analysis.Odds(t.Context(), many, analysis.Options{NoCurves: true}))
	for _, spec := range []Spec{{X: "round"}, {By: "medic"}} {
		if _, err := One(bare, spec); err == nil {
			t.Errorf("%+v was accepted", spec)
		}
	}
}

func TestDiceRunInOrderOfTheirMean(t *testing.T) {
	results := solved(parse("rulesets: [5e]\ncharacter.death_save.bonus: [0, 1d4, -1d4]"))
	wantWords(t, must(One(results, Spec{})).Alt, "at -1d4 to 76.9% at +1d4")
}

// TestAnySpecGivesAChartOrAnError tries settings together at random, on results with every sort of gap.
func TestAnySpecGivesAChartOrAnError(t *testing.T) {
	const tries = 100
	random := rand.New(rand.NewPCG(1, 2))
	maybe := func(options ...string) string {
		if random.IntN(5) < 3 {
			return ""
		}
		return options[random.IntN(len(options))]
	}
	drawn := 0
	for _, r := range []*analysis.Results{
		campaign(),
		solved(parse("rulesets: [5e, pf2e]\nruns: 1\ncampaign.days: [1, 3]\nfoes.damage: [10%, 100%]")),
		solved(parse("rulesets: [5e, {name: own, base: vf5e, death_save.dc: 9..10}, 4e]\nfalls: 1..2\noverkill: [0, 100]")),
		solved(parse("rulesets: [5e, vf5e]\nrules.wounds.at_failures: [none, 2]\nfight.hit: [melee, area]")),
	} {
		names, measures := r.Scenario.Lineup(), append(analysis.MeasureNames(r.Scenario), "alive", "death,survival")
		axes, conditions := []string{"ruleset", "round", "day"}, []string{"ruleset=" + names[1]}
		for _, a := range r.Scenario.Axes() {
			axes, conditions = append(axes, a.Key.Name), append(conditions, a.Key.Name+"="+a.Values[len(a.Values)-1].String())
		}
		for range tries {
			spec := Spec{
				Kind: maybe(kindSetting.Choices(r)...), Measure: maybe(measures...), X: maybe(axes...), By: maybe(axes...),
				Where: strings.Fields(maybe(conditions...)), Against: maybe(names...), Highlight: strings.Fields(maybe(names...)),
				Sort: maybe("value", "name"), Intervals: maybe("on", "off"), Subtitle: maybe("Mine"),
			}
			c, err := One(r, spec)
			if err != nil {
				continue
			}
			drawn++
			checkLayout(t, c, c.Style)
			for _, row := range c.Table() {
				if len(row) != len(c.Table()[0]) {
					t.Errorf("%+v has a ragged table: %q", spec, c.Table())
				}
			}
			if t.Failed() {
				t.Fatalf("that was %+v", spec)
			}
		}
	}
	if drawn < tries {
		t.Errorf("only %d charts were drawn", drawn)
	}
}
