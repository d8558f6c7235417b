package analysis_test

import (
	"encoding/json"
	"math"
	"os"
	"strings"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/scenarios"
)

// referenceCase is an answer from a separate exact solver, which a separate dice-by-dice program confirmed.
type referenceCase struct {
	Name, Ruleset string
	Set           map[string]json.RawMessage
	Measures      map[string]*float64
	Curves        map[string][]float64
}

func load(tb testing.TB, reference string, o scenarios.Options) *scenarios.Scenario {
	tb.Helper()
	s, err := scenarios.Load(reference, o)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func TestExactAnswersMatchTheReference(t *testing.T) {
	data, err := os.ReadFile("testdata/reference.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases []referenceCase
	if err := json.Unmarshal(data, &cases); err != nil || len(cases) != 61 {
		t.Fatalf("read %d cases: %v", len(cases), err)
	}
	for _, want := range cases {
		t.Run(want.Name, func(t *testing.T) {
			o := scenarios.Options{Rulesets: []string{want.Ruleset}}
			for key, value := range want.Set {
				o.Set = append(o.Set, key+"="+strings.Trim(string(value), `"`))
			}
			results, err := analysis.Odds(t.Context(), load(t, "", o), analysis.Options{})
			if err != nil {
				t.Fatal(err)
			}
			got := results.Cells[0]
			if len(want.Measures) > 1 && len(got.Measures) != len(want.Measures) {
				t.Errorf("%d measures, want %d", len(got.Measures), len(want.Measures))
			}
			for name, value := range want.Measures {
				m, ok := got.Measure(name)
				var exact analysis.Number
				if value != nil {
					exact = analysis.Number{Value: *value, Known: true}
				}
				if !ok || m.Exact.Known != exact.Known || math.Abs(m.Exact.Value-exact.Value) > 1e-9 {
					t.Errorf("%s = %+v, want %+v", name, m.Exact, exact)
				}
			}
			for name, points := range want.Curves {
				curve := got.Curve(name)
				if len(curve) < len(points) {
					t.Fatalf("%s has %d rounds, want at least %d", name, len(curve), len(points))
				}
				for round, value := range points {
					if math.Abs(curve[round].Exact.Value-value) > 1e-9 {
						t.Errorf("%s in round %d = %v, want %v", name, round, curve[round].Exact.Value, value)
					}
				}
			}
		})
	}
}
