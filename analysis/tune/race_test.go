package tune_test

import (
	"slices"
	"strconv"
	"sync/atomic"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/analysis/analysistest"
	"deathsdoor/analysis/tune"
	"deathsdoor/scenarios"
)

func estimate(t *testing.T, s *scenarios.Scenario, measure string) float64 {
	t.Helper()
	r, err := analysis.Odds(t.Context(), s, analysis.Options{NoCurves: true})
	if err != nil {
		t.Fatal(err)
	}
	return r.Cells[0].Amount(measure).Estimate.Value
}

// hardDay is short, and deadly enough for the death save DC to show.
const hardDay = "rulesets: [5e]\nparty: {level: 1, members: {Brann: fighter, Sela: rogue}}\n" +
	"campaign.days: 1\nday: [4 wolves]"

func TestTuneSpendsItsRunsNearTheTarget(t *testing.T) {
	const runs = 8000
	s := analysistest.Parse(t, hardDay, "runs: "+strconv.Itoa(runs))
	wanted := estimate(t, analysistest.Parse(t, hardDay, "runs: "+strconv.Itoa(runs), dc+": 13"), "deaths")
	var played atomic.Int64
	request := tune.Request{
		Vary: []string{dc + "=5..18"}, Targets: []tune.Target{{Measure: "deaths", Value: wanted}}, Top: 14,
	}
	tuning, err := tune.Search(t.Context(), s, request, analysis.Options{Progress: func(n int) { played.Add(int64(n)) }})
	if err != nil {
		t.Fatal(err)
	}
	list := tuning.Rankings[0].Candidates
	best, worst := list[0], list[len(list)-1]
	if off := best.Cell.Value(dc).Int() - 13; off*off > 1 || !tuning.Reached() || played.Load() > 4*runs {
		t.Errorf("DC %s won, after %d campaigns", best.Cell.Value(dc), played.Load())
	}
	if worst.Tied || worst.Runs > runs/10 || best.Runs != runs || best.Answers.Amount("deaths").N != runs {
		t.Errorf("the worst played %d, and the best %d", worst.Runs, best.Runs)
	}
}

func TestAWideSearchNeverPicksOnAFewRuns(t *testing.T) {
	request := tune.Request{Vary: []string{dc + "=5..16", "rules.medic.dc=6..10"}, Top: 60}
	list := search(t, analysistest.Parse(t, hardDay, "runs: 700"), request, "death=25%", "falls=1").Rankings[0].Candidates
	if list[0].Runs != 700 || slices.ContainsFunc(list, func(c tune.Candidate) bool { return c.Runs < 200 }) {
		t.Errorf("the winner played %d, and the last %d", list[0].Runs, list[59].Runs)
	}
}

func TestALimitOnAnEstimateIsMetMissedOrClose(t *testing.T) {
	s := analysistest.Parse(t, hardDay, "runs: 1000")
	falls := estimate(t, analysistest.Parse(t, hardDay, "runs: 1000", "foes.hindered: 30%"), "falls")
	for bound, want := range map[float64][2]bool{
		2 * falls: {true, false}, falls + 0.001: {true, true}, falls - 0.001: {false, true}, falls / 2: {false, false},
	} {
		tuning := search(t, s, tune.Request{
			Vary: []string{"foes.hindered=0%,30%"}, Targets: []tune.Target{{Measure: "falls", Limit: tune.AtMost, Value: bound}},
		})
		best := tuning.Rankings[0].Candidates[0]
		if got := [2]bool{tuning.Reached(), best.Close()}; got != want || best.Runs != 1000 {
			t.Errorf("%v falls against at most %v: reached and close are %v", falls, bound, got)
		}
	}
}

func TestTuneSeldomNamesAWinnerOfATrueTie(t *testing.T) {
	if testing.Short() {
		t.Skip("slow under the race detector")
	}
	const seeds = 60
	lines := []string{hardDay}
	long := analysistest.Parse(t, append(lines, "foes.hindered: [10%, 30%]", "runs: 20k", "seed: 1M")...)
	ends, err := analysis.Odds(t.Context(), long, analysis.Options{})
	if err != nil {
		t.Fatal(err)
	}
	between := (ends.Cells[0].Amount("falls").Estimate.Value + ends.Cells[1].Amount("falls").Estimate.Value) / 2
	request := tune.Request{
		Vary: []string{"foes.hindered=10%,30%"}, Targets: []tune.Target{{Measure: "falls", Value: between}},
	}
	winners := 0
	for seed := range seeds {
		s := analysistest.Parse(t, append(lines, "runs: 200", "seed: "+strconv.Itoa(seed))...)
		if search(t, s, request).Rankings[0].Tied == 0 {
			winners++
		}
	}
	if winners > 9 { // 3 are due, give or take 1.7
		t.Errorf("%d of %d searches told the two apart", winners, seeds)
	}
}

func TestACampaignCanAimAtAnotherRuleset(t *testing.T) {
	s := analysistest.Parse(t, "rulesets: [{name: mine, base: 5e, death_save.dc: 15}]",
		"party.level: 2", "day: [high, high]",
		"campaign.days: 2", "runs: 1000")
	tuning := search(t, s, tune.Request{Vary: []string{dc + "=6..14 by 2"}}, "deaths=5e")
	best := tuning.Rankings[0].Candidates[0]
	if best.Cell.Value(dc).Int() != 10 || best.Off[0].Change.Value != 0 || tuning.WritesScenario() {
		t.Errorf("DC %s is off by %+v", best.Cell.Value(dc), best.Off[0])
	}
}

func TestTheWinningScenarioGivesTheWinnersNumbers(t *testing.T) {
	s := analysistest.Parse(t, "rulesets: [{name: mine, base: vf5e, medic.dc: 12}]",
		"party.members: {Brann: {role: rogue, ac: 12}, Sela: cleric}",
		"day: [2 wolves, short rest, high]", "campaign.days: 5", "runs: 400")
	tuning := search(t, s, tune.Request{
		Vary: []string{"foes.hindered=0%..60% by 30%", "party.members.brann.ac=12,20"},
	}, "falls=4")
	winner, err := tuning.WinningScenario()
	if err != nil || !tuning.WritesScenario() {
		t.Fatal(err)
	}
	again := analysistest.Parse(t, winner.File(nil))
	want := tuning.Rankings[0].Candidates[0].Answers.Amount("falls")
	again.Runs = want.N
	r, err := analysis.Odds(t.Context(), again, analysis.Options{})
	if err != nil || len(r.Cells) != 1 || r.Cells[0].Amount("falls") != want {
		t.Errorf("%v, from\n%s", err, winner.File(nil))
	}
}
