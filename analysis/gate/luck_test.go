package gate

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"deathsdoor/analysis"
	"deathsdoor/scenarios"
)

const twoMembers = "rulesets: [5e]\nparty: {level: 1, members: {Brann: fighter, Sela: rogue}}\ncampaign.days: 1\n"

// Short campaigns in which deaths are few, and some causes are seen in only a few samples.
const shortCampaign = twoMembers + "day: [2 wolves]\n"

const hardDay = twoMembers + "day: [4 wolves]\nfoes.hindered: 20%\nparty.flees_below: 0%\n"

func TestAnUnchangedCampaignFailsUnderOneTimeInAThousand(t *testing.T) {
	const seeds = 50 // which make 1,225 pairs
	s, err := scenarios.Parse("s", shortCampaign, nil)
	must(t, err)
	chosen, err := chosenMeasures(s)
	must(t, err)
	var baselines []*baseline
	for seed := range seeds {
		s.Seed, s.Runs = int64(seed), []int64{fewestRuns, 200, 200, 1000}[seed%4]
		r, err := analysis.Odds(t.Context(), s, analysis.Options{NoCurves: true})
		must(t, err)
		b, err := parseBaseline("b.csv", string(baselineOf(r, chosen).csv()), s)
		must(t, err)
		baselines = append(baselines, b)
	}
	// Each seed serves as the baseline of every later one.
	checks, failures := 0, 0
	for i, old := range baselines {
		for _, now := range baselines[i+1:] {
			var v Verdict
			must(t, v.compare(old, now, s, luckOver(now.size())))
			if v.Values != now.size() {
				t.Fatalf("%d values of %d were compared", v.Values, now.size())
			}
			checks, failures = checks+1, failures+min(1, len(v.Findings))
		}
	}
	if 1000*failures >= checks {
		t.Errorf("%d of %d checks failed", failures, checks)
	}
}

// The normal curve alone fails here: a sample with no event has no spread.
func TestRareCountsKeepToTheirShareOfFalseAlarms(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	sample := func(n int, chance float64) entry {
		counts := make([]float64, n)
		for i := range counts {
			if random.Float64() < chance {
				counts[i] = float64(1 + 3*random.IntN(2)) // one death, or the whole party
			}
		}
		mean, deviation := stat.MeanStdDev(counts, nil)
		number := analysis.Number{Value: mean, Known: true}
		return entry{Number: number, standardError: deviation / math.Sqrt(float64(n)), n: int64(n)}
	}
	const trials = 1000
	l := luck{tail: 0.005} // far above the real one, so that so few trials can show it
	for _, chance := range []float64{0.001, 0.01, 0.1} {
		for _, n := range []int{fewestRuns, 100, 1000} {
			alarms := 0
			for range trials {
				a, b := sample(n, chance), sample(1000, chance)
				if math.Abs(a.Value-b.Value) > l.between(a, b) {
					alarms++
				}
			}
			if expected := 2 * l.tail * trials; float64(alarms) > expected+3*math.Sqrt(expected) {
				t.Errorf("a chance of %v in %d campaigns: %d alarms", chance, n, alarms)
			}
		}
	}
}

func TestRaisingACampaignsDCFails(t *testing.T) {
	r := repositoryOf(t, hardDay+"runs: 2000\n")
	if !strings.HasPrefix(r.baseline(), "ruleset,measure,unit,estimate,error,n,format\n") {
		t.Errorf("the baseline begins %.60s", r.baseline())
	}
	v := r.verdict(scenarios.Options{Seed: "2"}, false)
	if len(v.Findings) > 0 || !strings.Contains(strings.Join(v.Notes, ""), "could be seen is about 0.") {
		t.Errorf("with another seed: %+v", v)
	}
	v = r.verdict(scenarios.Options{Seed: "2", Set: []string{"rules.death_save.dc=17"}}, false)
	if len(v.Findings) == 0 || v.Findings[0].Measure != "deaths" {
		t.Errorf("at DC 17: %+v", v)
	}
}

func TestANullNeverPassesForAnEstimate(t *testing.T) {
	r := repositoryOf(t, shortCampaign+"runs: 200\n")
	clean := r.baseline()
	const estimate = `(?m),[\d.]+,[\d.]+,200,3$`
	for name, change := range map[string]func(string) string{
		"one null":  replacing(`(?m)^(5e,deaths,count),.*`, "$1,,,,3"),
		"all nulls": replacing(estimate, ",,,,3"),
		"no error":  replacing(estimate, ",1,,200,3"),
		"no n":      replacing(`(?m),200,3$`, ",,3"),
		"nulls in the columns of exact values": func(text string) string {
			return strings.Replace(replacing(estimate, ",")(text), "estimate,error,n,format", "exact", 1)
		},
	} {
		r.write("balance.baseline.csv", change(clean))
		if findings, err := r.check(false); err == nil && len(findings) == 0 {
			t.Errorf("%s: it passes", name)
		}
	}
}

func TestExpectationsOfEstimates(t *testing.T) {
	const scenario = "rulesets: [5e, {name: twin}, {name: harsh, death_save.dc: 18}]\n" +
		"party: {level: 1, members: {Brann: fighter, Sela: rogue}}\nparty.members.Brann.ac: [10, 22]\n" +
		"campaign.days: 1\nday: [4 wolves]\nfoes.hindered: 20%\nruns: 500\n"
	r := repositoryOf(t, scenario)
	for expectation, want := range map[string]string{
		"{measure: deaths, max: 50}":                                        "holds",
		"{measure: deaths, min: 50}":                                        "breaks",
		"{measure: deaths, max: 0}":                                         "breaks",
		"{measure: deaths.bled_out, against: twin, max: -0.0001}":           "breaks",
		"{measure: any_death, min: 100%}":                                   "breaks",
		"{measure: deaths.medic_error, max: 0}":                             "close",
		"{measure: deaths.medic_error, max: 0.1}":                           "holds",
		"{ruleset: twin, measure: deaths, against: 5e, min: 0, max: 0}":     "holds",
		"{ruleset: harsh, measure: deaths, against: 5e, max: 0}":            "breaks",
		"{measure: member.brann.falls, falls_with: party.members.Brann.ac}": "holds",
		"{measure: member.Brann.falls, rises_with: party.members.Brann.ac}": "breaks",
	} {
		r.write("balance.yaml", scenario+"check: {expect: ["+expectation+"]}")
		v := r.verdict(scenarios.Options{}, false)
		if got := outcome(v); got != want || (want == "breaks" && len(v.Close) > 0) {
			t.Errorf("%s: %s, want %s", expectation, got, want)
		}
	}
}

func outcome(v Verdict) string {
	switch {
	case slices.ContainsFunc(v.Findings, func(f Finding) bool { return f.Kind == Broken }):
		return "breaks"
	case len(v.Close) > 0:
		return "close"
	default:
		return "holds"
	}
}

func TestTheRunsThatACloseExpectationAsksForWouldDecideIt(t *testing.T) {
	s, err := scenarios.Parse("s", shortCampaign, nil)
	must(t, err)
	falls := func(runs int64) interval {
		s.Runs = runs
		r, err := analysis.Odds(t.Context(), s, analysis.Options{})
		must(t, err)
		return luckOver(20).around([]analysis.Term{{Cell: &r.Cells[0], Measure: "falls", Weight: 1}})
	}
	first := falls(2000)
	gap := (first.high - first.Value) / 2
	then := falls(first.runsToClear(first.Value+gap, 2000))
	if reach := then.high - then.Value; reach >= gap || reach < gap/2 {
		t.Errorf("the bound was %v away, and the interval now reaches %v", gap, reach)
	}
}

func TestAnExpectationNearItsBoundIsSampledFurtherAndDecided(t *testing.T) {
	const runs = 300
	s, err := scenarios.Parse("s", fmt.Sprint(hardDay, "runs: ", mostMoreRuns*runs), nil)
	must(t, err)
	long, err := analysis.Odds(t.Context(), s, analysis.Options{})
	must(t, err)
	falls, standardError := long.Cells[0].Amount("falls").Estimate.Value, long.Cells[0].StandardError("falls").Value
	scenario := fmt.Sprint(hardDay, "runs: ", runs, "\n")
	r := repositoryOf(t, scenario)
	baseline := r.baseline()
	// At first the interval reaches about 18 of these standard errors, and at last about 4.5.
	for errors, want := range map[float64]struct{ broken, close bool }{
		-8: {true, false}, -1: {true, true}, 1: {false, true}, 8: {false, false},
	} {
		r.write("balance.yaml", fmt.Sprintf("%scheck: {expect: [{measure: falls, max: %.6f}]}",
			scenario, falls+errors*standardError))
		v := r.verdict(scenarios.Options{}, true)
		if len(v.Findings) > 0 != want.broken || len(v.Close) > 0 != want.close || r.baseline() != baseline {
			t.Errorf("with the bound %v standard errors away: %+v, and close: %+v", errors, v.Findings, v.Close)
		}
		if want.close && v.Close[0].After.N != mostMoreRuns*runs {
			t.Errorf("it was called close after %d campaigns", v.Close[0].After.N)
		}
	}
}

func TestOnlyAnOlderBaselineThatFailsSaysThatTheFightsAreReal(t *testing.T) {
	r := repositoryOf(t, hardDay+"runs: 200\n")
	current := r.baseline()
	older := replacing(`(?m),(3|format)$`, "")
	moved := replacing(`(?m)^(5e,falls,count),[\d.]+`, "$1,99")
	for text, want := range map[string][2]bool{
		older(current): {false, false}, moved(current): {true, false}, older(moved(current)): {true, true},
	} {
		r.write("balance.baseline.csv", text)
		v := r.verdict(scenarios.Options{}, false)
		notes := strings.Join(v.Notes, " ")
		said := strings.Contains(notes, "fights are now real") && strings.Contains(notes, "check --update")
		if got := [2]bool{len(v.Findings) > 0, said}; got != want {
			t.Errorf("failed and said so: %v, want %v", got, want)
		}
	}
}
