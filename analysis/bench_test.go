package analysis_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/scenarios"
)

func reportRate(b *testing.B, sequences int64) {
	b.ReportMetric(float64(sequences)*float64(b.N)/b.Elapsed().Seconds()/1e6, "Mseq/s")
}

// BenchmarkDiceLoop is what one would write instead of this program for the baseline job: 5e death
// saves with a +0 medic, die by die, tallying only fate and round.
func BenchmarkDiceLoop(b *testing.B) {
	const (
		dead = iota
		stable
		up
		treated
	)
	const sequences = 1_000_000
	random := rand.New(rand.NewPCG(1, 1))
	fall := func() (fate, round int) {
		for successes, failures := 0, 0; ; {
			round++
			switch face := random.IntN(20) + 1; {
			case face == 20:
				return up, round
			case face == 1:
				failures += 2
			case face < 10:
				failures++
			default:
				successes++
			}
			switch {
			case failures >= 3:
				return dead, round
			case successes >= 3:
				return stable, round
			case random.IntN(20)+1 >= 10:
				return treated, round
			}
		}
	}
	var tally [4][6]int
	for b.Loop() {
		for range sequences {
			fate, round := fall()
			tally[fate][round]++
		}
	}
	reportRate(b, sequences)
}

var baselineJob = scenarios.Options{
	Rulesets: []string{"5e"}, Set: []string{"character.con=0", "medic.bonus=0"}, Runs: "100M",
}

// BenchmarkRun compiles, solves and samples, with every measure and curve.
func BenchmarkRun(b *testing.B) {
	only := func(ruleset string) scenarios.Options { return scenarios.Options{Rulesets: []string{ruleset}} }
	played := baselineJob
	played.Runs = "200k"
	for _, job := range []struct {
		name     string
		scenario scenarios.Options
		o        analysis.Options
	}{
		{"baseline/1-worker", baselineJob, analysis.Options{Workers: 1}},
		{"baseline/2-workers", baselineJob, analysis.Options{Workers: 2}},
		{"baseline/played", played, analysis.Options{Workers: 1, MaxStates: 1}},
		{"severe-injury/1-worker", only("severe-injury"), analysis.Options{Workers: 1}},
		{"vf5e/1-worker", only("vf5e"), analysis.Options{Workers: 1}},
		{"compare/1-worker", scenarios.Options{}, analysis.Options{Workers: 1}},
		{"compare/2-workers", scenarios.Options{}, analysis.Options{Workers: 2}},
	} {
		b.Run(job.name, func(b *testing.B) {
			s := load(b, "compare", job.scenario)
			for b.Loop() {
				run(b, s, job.o)
			}
			reportRate(b, s.Runs*int64(len(s.Cells())))
		})
	}
}

// BenchmarkOdds solves every measure and curve of compare, with one worker.
func BenchmarkOdds(b *testing.B) {
	s := load(b, "compare", scenarios.Options{})
	b.ReportAllocs()
	for b.Loop() {
		if _, err := analysis.Odds(b.Context(), s, analysis.Options{Workers: 1}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1e3/float64(b.N*len(s.Cells())), "ms/cell")
}

// BenchmarkCampaigns plays and tallies the default campaign under 5e, curves included.
func BenchmarkCampaigns(b *testing.B) {
	s := load(b, "", scenarios.Options{Rulesets: []string{"5e"}, Set: []string{"party.level=5"}, Runs: "50k"})
	for workers := 1; workers <= 2; workers++ {
		b.Run(fmt.Sprintf("workers=%d", workers), func(b *testing.B) {
			for b.Loop() {
				run(b, s, analysis.Options{Workers: workers})
			}
			b.ReportMetric(float64(s.Runs)*float64(b.N)/b.Elapsed().Seconds(), "campaigns/s")
		})
	}
}
