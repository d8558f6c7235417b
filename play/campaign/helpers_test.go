package campaign_test

import (
	"context"
	"math"
	"path/filepath"
	"testing"

	"deathsdoor/play/campaign"
	"deathsdoor/scenarios"
)

var moduleFolder, _ = filepath.Abs("../..")

// load returns the campaign of the first cell of a scenario, which may name files from the module's folder.
func load(tb testing.TB, ruleset string, set ...string) *campaign.Campaign {
	tb.Helper()
	tb.Chdir(moduleFolder)
	s, err := scenarios.Load("", scenarios.Options{Rulesets: []string{ruleset}, Set: set})
	return campaignOf(tb, s, err)
}

func parse(tb testing.TB, text string) *campaign.Campaign {
	tb.Helper()
	s, err := scenarios.Parse("test", text, nil)
	return campaignOf(tb, s, err)
}

func campaignOf(tb testing.TB, s *scenarios.Scenario, err error) *campaign.Campaign {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
	c, err := s.Cells()[0].Campaign(tb.Context())
	if err != nil {
		tb.Fatal(err)
	}
	return c
}

// mean is a measure over some campaigns.
type mean struct{ n, sum, squares float64 }

func (m mean) value() float64 { return m.sum / m.n }

func (m mean) variance() float64 { return max(0, m.squares/m.n-m.value()*m.value()) }

type playFunc func(ctx context.Context, seed uint64, n int64, counts *campaign.Counts) error

// sample returns every measure by name.
func sample(tb testing.TB, c *campaign.Campaign, play playFunc, seed uint64, campaigns int64) map[string]mean {
	tb.Helper()
	var counts campaign.Counts
	var names []string
	var means []mean
	for n := range campaigns {
		if err := play(tb.Context(), seed, n, &counts); err != nil {
			tb.Fatal(err)
		}
		i := 0
		eachMeasure(c, &counts, func(x float64, prefix, part, suffix string) {
			if n == 0 {
				names, means = append(names, prefix+part+suffix), append(means, mean{})
			}
			means[i] = mean{means[i].n + 1, means[i].sum + x, means[i].squares + x*x}
			i++
		})
	}
	byName := map[string]mean{}
	for i, name := range names {
		byName[name] = means[i]
	}
	return byName
}

func eachMeasure(c *campaign.Campaign, counts *campaign.Counts, add func(x float64, prefix, part, suffix string)) {
	count := func(name string, n int64) { add(float64(n), name, "", "") }
	count("deaths", counts.Deaths)
	count("any_death", min(1, counts.Deaths))
	count("defeats", counts.Defeats)
	count("falls", counts.Falls)
	count("repeat_falls", counts.RepeatFalls)
	count("turns_lost", counts.TurnsLost)
	count("rounds", counts.Rounds)
	count("death_saves", counts.DeathSaves)
	count("wounds", counts.Wounds)
	count("downtime_hours", counts.DowntimeHours)
	count("early_rests", counts.EarlyRests)
	for i, cause := range c.Causes {
		add(float64(counts.ByCause[i]), "deaths.", cause, "")
	}
	for i, wound := range c.Wounds {
		add(float64(counts.ByWound[i]), "wounds.", wound, "")
	}
	died := 0.0
	for i, member := range c.Members {
		add(float64(counts.MemberDeaths[i]), "member.", member, ".deaths")
		add(float64(counts.MemberFalls[i]), "member.", member, ".falls")
		died += float64(min(1, counts.DiedOn[i]))
	}
	add(died/float64(len(c.Members)), "death", "", "")
	add(1-died/float64(len(c.Members)), "survival", "", "")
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
