package words_test

import (
	"strings"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/play/measure"
	"deathsdoor/reports/words"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

func TestAConclusionHoldsOrTurns(t *testing.T) {
	s, err := scenarios.Parse("test", "rulesets: [5e, vf5e]\nfoes.play: [kind, usual, ruthless]", nil)
	if err != nil {
		t.Fatal(err)
	}
	for want, deaths := range map[string][]float64{
		"Yes: the order by deaths (lowest first: vf5e, 5e) is the same with kind, usual and ruthless": {2, 3, 9, 1, 2, 8},
		"higher under vf5e than under 5e with ruthless foes, but lower with kind and usual foes.":     {2, 3, 4, 1, 2, 9},
		"never reverses. We cannot tell apart 5e and vf5e with kind foes.":                            {1, 2, 3, 0.99, 3, 4},
		"We cannot tell apart the rulesets":                                                           {1, 2, 3, 1, 2, 3.01},
	} {
		r := analysis.Blank(s)
		for i, x := range deaths {
			number := func(x float64) analysis.Number { return analysis.Number{Value: x, Known: true} }
			value := analysis.Value{Estimate: number(x), Low: number(x - 0.1), High: number(x + 0.1), N: 1000}
			r.Cells[i].Measures = []analysis.Measure{{Name: measure.Deaths.Name, Value: value}}
		}
		got := words.Conclusion(r, measure.Deaths, func(r *rules.Ruleset) string { return r.Name })
		if len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("%v gave %q, want %q", deaths, got, want)
		}
	}
}
