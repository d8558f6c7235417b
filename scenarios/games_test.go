package scenarios_test

import (
	"testing"

	"deathsdoor/scenarios"
)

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
