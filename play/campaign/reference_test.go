package campaign_test

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"testing"
)

var referenceRuns = flag.Int64("campaigns", 1500, "how many campaigns to play for each reference case")

// referenceCase was sampled by a separate program, and confirmed by another.
type referenceCase struct {
	Name     string
	Scenario json.RawMessage
	N        float64
	Measures map[string][2]float64 // the mean and its standard error
}

func referenceCases(t testing.TB) []referenceCase {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(moduleFolder, "play/campaign/testdata/reference.json"))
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
			got := sample(t, parse(t, string(want.Scenario)), campaigns(*referenceRuns))
			for name, w := range want.Measures {
				g, ok := got[name]
				if !ok || !agree(g.value(), g.variance(), g.n, w[0], w[1]*w[1]*want.N, want.N) {
					t.Errorf("%s is %.5f, want %.5f ±%.5f", name, g.value(), w[0], w[1])
				}
			}
		})
	}
}
