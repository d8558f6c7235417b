package campaign_test

import (
	"math"
	"path/filepath"
	"testing"

	"deathsdoor/play/campaign"
	"deathsdoor/play/measure"
	"deathsdoor/scenarios"
)

var moduleFolder, _ = filepath.Abs("../..")

// load returns the first cell of a scenario, which may name files from the module's folder.
func load(tb testing.TB, ruleset string, set ...string) scenarios.Cell {
	tb.Helper()
	tb.Chdir(moduleFolder)
	s, err := scenarios.Load("", scenarios.Options{Rulesets: []string{ruleset}, Set: set})
	if err != nil {
		tb.Fatal(err)
	}
	return s.Cells()[0]
}

func parse(tb testing.TB, text string) scenarios.Cell {
	tb.Helper()
	s, err := scenarios.Parse("test", text, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return s.Cells()[0]
}

func runnerOf(tb testing.TB, cell scenarios.Cell) *campaign.Runner {
	tb.Helper()
	c, err := cell.Campaign(tb.Context())
	if err != nil {
		tb.Fatal(err)
	}
	return c.Runner(tb.Context())
}

// play returns the counts of one campaign of seed 1.
func play(tb testing.TB, r *campaign.Runner, n int64) campaign.Counts {
	tb.Helper()
	var counts campaign.Counts
	if err := r.Play(1, n, &counts); err != nil {
		tb.Fatal(err)
	}
	return counts
}

// mean is a measure over some campaigns.
type mean struct{ n, sum, squares float64 }

func (m mean) with(x float64) mean { return mean{m.n + 1, m.sum + x, m.squares + x*x} }

func (m mean) value() float64 { return m.sum / m.n }

func (m mean) variance() float64 { return max(0, m.squares/m.n-m.value()*m.value()) }

// sample returns every measure by name.
func sample(tb testing.TB, cell scenarios.Cell, campaigns int64) map[string]mean {
	tb.Helper()
	r, measures := runnerOf(tb, cell), measure.OfCampaign.For(cell)
	means := make([]mean, len(measures))
	for n := range campaigns {
		counts := play(tb, r, n)
		for i, m := range measures {
			how := measure.InCampaign(m)
			x := float64(how.Count(&counts, how.Part))
			if how.OutOf != nil {
				x /= float64(how.OutOf(r.Campaign))
			}
			means[i] = means[i].with(x)
		}
	}
	byName := map[string]mean{}
	for i, m := range measures {
		byName[m.Name] = means[i]
	}
	return byName
}

// agree reports whether two means are within 5 standard errors, which some thousands of true comparisons all are
// but about one time in 500. If the two share one spread, the larger estimate of it is the safer; the last
// term allows a few sightings of what is too rare to have a spread.
func agree(a, varianceA, nA, b, varianceB, nB float64) bool {
	return math.Abs(a-b) <= 5*math.Sqrt(max(varianceA, varianceB)*(1/nA+1/nB))+3/min(nA, nB)
}

// campaigns returns how many to play, fewer in short tests.
func campaigns(n int64) int64 {
	if testing.Short() {
		return n / 10
	}
	return n
}
