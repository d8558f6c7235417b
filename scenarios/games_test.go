package scenarios_test

import (
	"strings"
	"testing"

	"deathsdoor/scenarios"
)

func TestComparisonsAcrossGamesSayWhatTheyHoldEqual(t *testing.T) {
	for rulesets, want := range map[string]bool{
		"5e,pf2e": true, "pf1e,3.5e": true, "pf2e": false, "5e,5e-2024,vf5e,../examples/5e.star": false,
	} {
		s, err := scenarios.Load("", scenarios.Options{Rulesets: strings.Split(rulesets, ",")})
		if err != nil {
			t.Fatal(err)
		}
		if strings.Contains(s.Assumptions(), "the same size of hit") != want {
			t.Errorf("%s: %s", rulesets, s.Assumptions())
		}
	}
}

func TestAFileStandsBesideTheBuiltinOfItsName(t *testing.T) {
	s, err := scenarios.Load("", scenarios.Options{Rulesets: []string{"../examples/5e.star", "5e"}})
	if err != nil {
		t.Fatal(err)
	}
	saved, err := scenarios.Parse("saved", s.Text(), nil)
	if err != nil {
		t.Fatal(err)
	}
	if cells := saved.Cells(); cells[0].Ruleset.Name != "5e.star" || cells[1].Ruleset.Name != "5e" {
		t.Errorf("the cells are %v", cells)
	}
}
