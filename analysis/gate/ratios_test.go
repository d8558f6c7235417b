package gate

import (
	"fmt"
	"strings"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/scenarios"
)

func TestExactRatios(t *testing.T) {
	// Death is 14.75%, 20.10% and 26.28% at these DCs.
	const scenario = "rulesets: [5e]\nrules.death_save.dc: 6..8\n"
	r := repositoryOf(t, scenario)
	for expectation, want := range map[string]string{
		"measure: death, per: survival, min: 17%, max: 0.36":             "0 broken",
		"measure: death, per: survival, min: 18%, max: 35%":              "2 broken",
		"measure: fate.healed, per: fate.medic_error, min: 0, max: 1":    "3 broken",
		"measure: death, smooth_over: rules.death_save.dc, within: 1.37": "0 broken",
		"measure: death, smooth_over: rules.death_save.dc, within: 1.33": "1 broken",
		"measure: survival, smooth_over: rules.death_save.dc, within: 1": "2 broken",
		"measure: death, smooth_over: rules.death_save.dc, within: 0.5":  "1 or more",
		"measure: death, smooth_over: rules.death_save.dc":               "go together",
		"measure: death, smooth_over: falls, within: 2":                  "no two cells",
		"measure: death, per: survivl, max: 1":                           "survival",
		"measure: death, per: survival, max: 5pp":                        "a ratio",
		"measure: death, per: survival, rises_with: rules.death_save.dc": "only with min and max",
	} {
		r.write("balance.yaml", scenario+"check: {expect: [{"+expectation+"}]}")
		findings, err := r.check(false)
		got := fmt.Sprint(len(findings), " broken")
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: %s, want %s", expectation, got, want)
		}
	}
}

func TestARatioOfEstimatesHasAnInterval(t *testing.T) {
	const scenario = hardDay + "runs: 300\n"
	s, err := scenarios.Parse("s", scenario, nil)
	must(t, err)
	s.Runs *= mostMoreRuns
	long, err := analysis.Odds(t.Context(), s, analysis.Options{})
	must(t, err)
	ratio := long.Cells[0].Amount("deaths").Estimate.Value / long.Cells[0].Amount("falls").Estimate.Value
	r := repositoryOf(t, scenario)
	for bound, want := range map[float64]string{ratio / 2: "breaks", ratio * 1.01: "close", ratio * 2: "holds"} {
		r.write("balance.yaml", fmt.Sprintf("%scheck: {expect: [{measure: deaths, per: falls, max: %.6f}]}", scenario, bound))
		v := r.verdict(scenarios.Options{}, false)
		if got := outcome(v); got != want {
			t.Errorf("%v against at most %v: %s, want %s", ratio, bound, got, want)
		} else if got == "close" && (v.Close[0].Ratio.Estimate.Value != ratio || v.Close[0].Ratio.High.Value < bound) {
			t.Errorf("the ratio is given as %+v", v.Close[0].Ratio)
		}
	}
}
