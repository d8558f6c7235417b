package campaign_test

import (
	"encoding/json"
	"flag"
	"os"
	"testing"
)

var referenceRuns = flag.Int64("campaigns", 3000, "how many campaigns to play for each reference case")

// referenceCase was sampled by a separate program, and confirmed by another.
type referenceCase struct {
	Name     string
	Scenario json.RawMessage
	N        float64
	Measures map[string][2]float64 // the mean and its standard error
}

func referenceCases(t *testing.T) []referenceCase {
	t.Helper()
	text, err := os.ReadFile("testdata/reference.json")
	var cases []referenceCase
	if err == nil {
		err = json.Unmarshal(text, &cases)
	}
	if err != nil || len(cases) == 0 {
		t.Fatalf("no reference cases: %v", err)
	}
	return cases
}

func TestReferenceCampaigns(t *testing.T) {
	for _, want := range referenceCases(t) {
		t.Run(want.Name, func(t *testing.T) {
			c := parse(t, string(want.Scenario))
			got := sample(t, c, c.Player().Play, 1, campaigns(*referenceRuns))
			if len(got) != len(want.Measures) {
				t.Errorf("there are %d measures, want %d", len(got), len(want.Measures))
			}
			for name, w := range want.Measures {
				g := got[name]
				if !agree(g.value(), g.variance(), g.n, w[0], w[1]*w[1]*want.N, want.N) {
					t.Errorf("%s is %.5f, want %.5f ±%.5f", name, g.value(), w[0], w[1])
				}
			}
		})
	}
}

func TestTablesAgreeWithDiceByDice(t *testing.T) {
	for _, reference := range referenceCases(t) {
		t.Run(reference.Name, func(t *testing.T) {
			c := parse(t, string(reference.Scenario))
			n := campaigns(*referenceRuns) / int64(3*max(2, c.Days))
			fast := sample(t, c, c.Player().Play, 2, n)
			for name, slow := range sample(t, c, c.Player().PlayByHand, 3, n) {
				f := fast[name]
				if !agree(f.value(), f.variance(), f.n, slow.value(), slow.variance(), slow.n) {
					t.Errorf("%s is %.4f from tables, and %.4f dice by dice", name, f.value(), slow.value())
				}
			}
		})
	}
}
