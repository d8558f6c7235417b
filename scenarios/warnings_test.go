package scenarios_test

import (
	"strings"
	"testing"

	"deathsdoor/scenarios"
)

func TestABonusThatHoldsTheD20GetsAWarning(t *testing.T) {
	for bonus, want := range map[string]string{
		"1d20+2": "did you mean 2?", "2 + d20": "did you mean 2?", "d20": "did you mean 0?", "1d20-1": "did you mean -1?",
		"d20+1d4+1": "did you mean 1d4+1?", "1d4+2": "", "-1d20": "",
	} {
		s, err := scenarios.Load("", scenarios.Options{Set: []string{"character.death_save.bonus=" + bonus}})
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(s.Ignored(), " "); !strings.HasSuffix(got, want) || (want == "") != (got == "") {
			t.Errorf("%s: got %q, want %q", bonus, got, want)
		}
	}
}
