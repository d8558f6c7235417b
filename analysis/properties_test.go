package analysis_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/analysis/analysistest"
	"deathsdoor/play/measure"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

func TestAnyLegalKeysGiveSoundResults(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	mixes, solved := 250, 0
	if testing.Short() {
		mixes = 30
	}
	for range mixes {
		mix := randomMix(t, random, slices.Concat(rules.Family(), rules.Builtins()), 12, true)
		s := with(t, mix, scenarios.Options{Runs: "50"})
		r, err := analysis.Run(t.Context(), s, analysis.Options{MaxStates: 3000})
		if err != nil {
			if !strings.Contains(err.Error(), "never ends") && !strings.Contains(err.Error(), "best play needs") {
				t.Errorf("%v: %v", s.Arguments(), err)
			}
			continue
		}
		if r.Cells[0].Measures[0].Exact.Known {
			solved++
		}
		if fault := unsound(&r.Cells[0]); fault != "" {
			t.Errorf("%v: %s", s.Arguments(), fault)
		}
	}
	if solved < mixes/2 {
		t.Errorf("only %d of %d mixes were solved", solved, mixes)
	}
}

func unsound(c *analysis.Answers) string {
	sums := map[string]float64{}
	for _, m := range c.Measures {
		for _, n := range []analysis.Number{m.Exact, m.Estimate, m.Low, m.High} {
			if math.IsInf(n.Value, 0) || !(n.Value >= 0) || (m.Unit == measure.Share && n.Value > 1) {
				return m.Name + " is out of range"
			}
		}
		group, _, _ := strings.Cut(m.Name, ".")
		sums[group] += m.Best().Value
	}
	alive := c.Curve("alive")
	switch {
	case math.Abs(sums["fate"]-1) > 1e-9, math.Abs(sums["survival"]+sums["death"]-1) > 1e-9:
		return "the fates do not sum to 1"
	case math.Abs(sums["wound"]-sums["wounded"]) > 1e-9:
		return "the wounds do not sum to wounded"
	case alive[len(alive)-1].Best().Value < sums["survival"]-1e-9:
		return "more survive the day than the first fall"
	}
	for round, v := range alive {
		parts := c.Curve("dying")[round].Best().Value + c.Curve("stable")[round].Best().Value +
			c.Curve("up")[round].Best().Value
		if math.Abs(parts-v.Best().Value) > 1e-9 {
			return "alive is not the sum of its parts"
		}
		if round > 0 && (v.Best().Value > alive[round-1].Best().Value || v.Estimate.Value > alive[round-1].Estimate.Value) {
			return "alive rises"
		}
	}
	return ""
}

func TestMeasuresAmongNoSurvivorsAreNull(t *testing.T) {
	s := load(t, "", scenarios.Options{Rulesets: []string{"vf5e"}, Set: []string{"overkill=30"}, Runs: "100"})
	c := run(t, s, analysis.Options{}).Cells[0]
	for _, name := range []string{"wound_rate", "exhaustion", "downtime_hours"} {
		if m, ok := c.Measure(name); !ok || m.Value != (analysis.Value{}) {
			t.Errorf("%s = %+v", name, m)
		}
	}
}

func TestADayThatNearlyNeverEndsIsSolvedButNotSampled(t *testing.T) {
	s := load(t, "", scenarios.Options{Rulesets: []string{"vf5e"}, Set: []string{"rest.interrupted=99.9999%"}})
	if r, err := analysis.Odds(t.Context(), s, analysis.Options{}); err != nil || unsound(&r.Cells[0]) != "" {
		t.Errorf("Odds: %v", err)
	}
	for _, maxStates := range []int{0, 1} {
		_, err := analysis.Run(t.Context(), s, analysis.Options{MaxStates: maxStates})
		if err == nil || !strings.Contains(err.Error(), "more than 10,000") {
			t.Errorf("Run: %v", err)
		}
	}
}

func TestExactAnswersRefuseABigCellByName(t *testing.T) {
	_, err := analysis.Odds(t.Context(), analysistest.Parse(t, "rulesets: [vf5e]"), analysis.Options{MaxStates: 10})
	if err == nil || !strings.Contains(err.Error(), "the cell vf5e, character.con=2, medic.bonus=none is too big") {
		t.Error(err)
	}
}
