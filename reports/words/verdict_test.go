package words_test

import (
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/reports/words"
)

// estimated returns a cell with these shares, each known to within a reach. Any other of a fight's is 0.
func estimated(reach float64, shares map[string]float64) *analysis.Answers {
	number := func(x float64) analysis.Number { return analysis.Number{Value: max(x, 0), Known: true} }
	c := &analysis.Answers{}
	for _, name := range []string{"any_fall", "any_death", "tpk", "any_defeat", "retreats"} {
		x := shares[name]
		value := analysis.Value{Estimate: number(x), Low: number(x - reach), High: number(x + reach), N: 1000}
		c.Measures = append(c.Measures, analysis.Measure{Name: name, Value: value})
	}
	return c
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct {
		want   string
		reach  float64
		shares map[string]float64
	}{
		{"safe", 0.001, map[string]float64{"any_fall": 0.2, "any_death": 0.005}},
		{"tense", 0.001, map[string]float64{"any_fall": 0.3}},
		{"risky", 0.001, map[string]float64{"any_death": 0.06}},
		{"risky", 0.001, map[string]float64{"any_defeat": 0.06, "retreats": 0.06}},
		{"deadly", 0.001, map[string]float64{"any_death": 0.1, "tpk": 0.06}},
		{"overwhelming", 0.001, map[string]float64{"retreats": 0.6}},
		{"tense to risky", 0.02, map[string]float64{"any_death": 0.04}},
		{"safe to deadly", 0.1, nil}, // a few runs in which nothing happened prove little
	} {
		if got := words.VerdictOf(estimated(c.reach, c.shares)).Word; got != c.want {
			t.Errorf("%v ±%g is %s, want %s", c.shares, c.reach, got, c.want)
		}
	}
}
