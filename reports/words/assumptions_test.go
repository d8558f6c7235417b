package words_test

import (
	"strings"
	"testing"

	"deathsdoor/reports/words"
	"deathsdoor/scenarios"
)

func TestComparisonsAcrossGamesSayWhatTheyHoldEqual(t *testing.T) {
	for rulesets, want := range map[string]bool{
		"5e,pf2e": true, "pf1e,3.5e": true, "pf2e": false, "5e,5e-2024,vf5e,../../examples/5e.star": false,
	} {
		s, err := scenarios.Load("", scenarios.Options{Rulesets: strings.Split(rulesets, ",")})
		if err != nil {
			t.Fatal(err)
		}
		if strings.Contains(words.Assumptions(s), "the same size of hit") != want {
			t.Errorf("%s: %s", rulesets, words.Assumptions(s))
		}
	}
}
