package analysis_test

import (
	"encoding/json"
	"math"
	"os"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/play/measure"
	"deathsdoor/scenarios"
)

// The cases were played dice by dice by a separate program. Each measure is a mean and its standard error.
func TestHouseRulesAgreeWithTheReference(t *testing.T) {
	data, err := os.ReadFile("testdata/reference-house-rules.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct {
		Name     string
		Scenario json.RawMessage
		N        float64
		Measures map[string]*[2]float64
	}
	if err := json.Unmarshal(data, &cases); err != nil || len(cases) != 55 {
		t.Fatalf("read %d cases: %v", len(cases), err)
	}
	for _, want := range cases {
		t.Run(want.Name, func(t *testing.T) {
			s, err := scenarios.Parse(want.Name, string(want.Scenario), nil)
			if err != nil {
				t.Fatal(err)
			}
			results, err := analysis.Odds(t.Context(), s, analysis.Options{NoCurves: true})
			if err != nil {
				t.Fatal(err)
			}
			for name, sampled := range want.Measures {
				got, ok := results.Cells[0].Measure(name)
				if !ok || got.Exact.Known != (sampled != nil) {
					t.Errorf("%s = %+v, want %v", name, got.Exact, sampled)
					continue
				}
				// Of 1,000 values, one is past 4.5 standard errors 1 time in 150. The rest allows for a
				// rare event that was never seen.
				if sampled != nil && math.Abs(got.Exact.Value-sampled[0]) > 4.5*sampled[1]+10/want.N {
					t.Errorf("%s = %v, want %v ± %v", name, got.Exact.Value, sampled[0], sampled[1])
				}
			}
		})
	}
}

func TestKnownChancesOfDeath(t *testing.T) {
	oneHit := []string{
		"character.max_hp=12", "overkill=0", "fight.damage=1d8+3", "fight.hit_chance=100%", "fight.rounds_left=1",
	}
	for _, c := range []struct {
		ruleset       string
		set           []string
		death, within float64
	}{
		{"5e+rising-dc", nil, 0.4479, 5e-5},
		{"5e+price-of-acting", []string{"character.holds_back_at=2"}, 0.6269, 5e-5},
		{"5e", []string{"rules.when.rest.exhaustion=1", "falls=3"}, 1 - 0.595125*0.595125*0.595125, 1e-12},
		{"5e", oneHit, 0.878906, 5e-7},
		{"5e", append([]string{"rules.hits.double_dice=false"}, oneHit...), 0.7875, 1e-12},
	} {
		s := load(t, "", scenarios.Options{Rulesets: []string{c.ruleset}, Set: c.set})
		results, err := analysis.Odds(t.Context(), s, analysis.Options{NoCurves: true})
		if err != nil {
			t.Fatal(err)
		}
		got := results.Cells[0].Get(measure.Death).Exact.Value
		if math.Abs(got-c.death) > c.within {
			t.Errorf("%s %v: death is %v, want %v", c.ruleset, c.set, got, c.death)
		}
	}
}
