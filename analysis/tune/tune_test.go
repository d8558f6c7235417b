package tune_test

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/analysis/tune"
	"deathsdoor/scenarios"
)

const dc = "rules.death_save.dc"

func exact(t *testing.T, s *scenarios.Scenario, measure string) float64 {
	t.Helper()
	r, err := analysis.Odds(t.Context(), s, analysis.Options{})
	if err != nil {
		t.Fatal(err)
	}
	m, _ := r.Cells[0].Measure(measure)
	return m.Exact.Value
}

func search(t *testing.T, s *scenarios.Scenario, request tune.Request, targets ...string) *tune.Tuning {
	t.Helper()
	parsed, err := tune.ParseTargets(s, request, targets)
	if err != nil {
		t.Fatal(err)
	}
	request.Targets = append(request.Targets, parsed...)
	tuning, err := tune.Search(t.Context(), s, request, analysis.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return tuning
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func parse(t *testing.T, lines ...string) *scenarios.Scenario {
	t.Helper()
	s, err := scenarios.Parse("test", strings.Join(lines, "\n"), nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func load(t *testing.T, rulesets string, set ...string) *scenarios.Scenario {
	t.Helper()
	s, err := scenarios.Load("", scenarios.Options{Rulesets: strings.Split(rulesets, ","), Set: set})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTuneFindsTheDCForEachRulesetAndAxisValue(t *testing.T) {
	tuning := search(t, load(t, "5e,vf5e", "character.con=0,3"), tune.Request{
		Vary: []string{dc + "=5..18"},
	}, "survival=50%")
	best := tuning.Rankings[0].Candidates[0]
	if len(tuning.Rankings) != 4 || len(tuning.Rankings[0].Candidates) != 5 || !tuning.Reached() {
		t.Errorf("%+v", tuning.Rankings)
	}
	if best.Cell.Value(dc).Int() != 11 || math.Abs(best.Exact[0].Value-0.5199) > 5e-5 {
		t.Errorf("DC %s gives %v", best.Cell.Value(dc), best.Exact)
	}
}

func TestTuneWeighsARepeatedValueMore(t *testing.T) {
	tuning := search(t, load(t, "5e", "medic.bonus=0,0,4"), tune.Request{
		Vary: []string{"rules.medic.dc=5..20"}, Average: []string{"medic.bonus"},
	}, "death=10%")
	best := tuning.Rankings[0].Candidates[0]
	at := "rules.medic.dc=" + best.Cell.Value("rules.medic.dc").String()
	death := func(medic string) float64 { return exact(t, load(t, "5e", at, "medic.bonus="+medic), "death") }
	want := (2*death("0") + death("4")) / 3
	if len(tuning.Rankings) != 1 || !near(best.Exact[0].Value, want) {
		t.Errorf("the mean is %v, want %v", best.Exact[0].Value, want)
	}
}

func TestTuneRanksSharesAbsolutelyAndMeansRelatively(t *testing.T) {
	tuning := search(t, load(t, "severe-injury"), tune.Request{
		Vary: []string{dc + "=5..18"}, Top: 99,
	}, "survival=60%", "downtime_hours=50")
	var misses []float64
	for _, c := range tuning.Rankings[0].Candidates {
		misses = append(misses, math.Hypot(c.Exact[0].Value-0.6, c.Exact[1].Value/50-1))
	}
	if len(misses) != 14 || !slices.IsSorted(misses) {
		t.Error(misses)
	}
}

func TestARulesetAsTargetIsNotVaried(t *testing.T) {
	for _, rulesets := range []string{"severe-injury", "5e,severe-injury"} {
		tuning := search(t, load(t, rulesets, "medic.bonus=none,0"), tune.Request{
			Vary: []string{dc + "=5..18"},
		}, "survival=5e")
		for i, want := range []float64{0.595125, 0.940513965625} {
			for _, c := range tuning.Rankings[i].Candidates {
				if c.Cell.Ruleset.Name != "severe-injury" || !near(c.Wanted[0], want) {
					t.Errorf("%s aims at %v, want %v", c.Cell, c.Wanted[0], want)
				}
			}
		}
	}
}

func TestTuneSaysWhatCannotBeReachedAndWhy(t *testing.T) {
	tuning := search(t, load(t, "5e"), tune.Request{
		Vary: []string{dc + "=10,15", "rules.medic.dc=5,6"},
	}, "survival=90%")
	r := tuning.Rankings[0]
	if tuning.Reached() || !near(r.OutOfReach[0].Low.Value, 0.257625) || !near(r.OutOfReach[0].High.Value, 0.595125) {
		t.Errorf("%+v", r.OutOfReach)
	}
	if len(r.Idle) != 1 || r.Idle[0].Key != "rules.medic.dc" || !strings.Contains(r.Idle[0].Why, "no medic") {
		t.Errorf("%+v", r.Idle)
	}
}

func TestTheWinnerHoldsOnlyWhatDiffers(t *testing.T) {
	request := tune.Request{Vary: []string{dc + "=5..18"}, Targets: []tune.Target{{Measure: "survival", Value: 0.5}}}
	file, err := search(t, load(t, "vf5e", "rules.massive_damage=no", "rules.medic.dc=10"), request).Winner("mine", nil)
	if want := "name: \"mine\"\nbase: vf5e\ndeath_save.dc: 11\nmassive_damage: false\n"; file != want {
		t.Errorf("%q (%v), want %q", file, err, want)
	}
	if _, err := search(t, load(t, "5e,vf5e"), request).Winner("mine", nil); err == nil {
		t.Error("two rulesets gave one winner")
	}
}

func TestTuneSpendsItsRunsNearTheTarget(t *testing.T) {
	const runs = 3000
	s := parse(t, "rulesets: [5e]", "party.level: 5", "runs: "+strconv.Itoa(runs))
	var played atomic.Int64
	request := tune.Request{Vary: []string{dc + "=5..18"}, Targets: []tune.Target{{Measure: "deaths", Value: 3.06}}, Top: 14}
	tuning, err := tune.Search(t.Context(), s, request, analysis.Options{Progress: func(n int) { played.Add(int64(n)) }})
	if err != nil {
		t.Fatal(err)
	}
	list := tuning.Rankings[0].Candidates
	best, worst := list[0], list[len(list)-1]
	if best.Cell.Value(dc).Int() != 13 || best.Exact[0].Known || !tuning.Reached() || played.Load() > 3*runs {
		t.Errorf("DC %s won, after %d campaigns", best.Cell.Value(dc), played.Load())
	}
	if n := worst.Answers.Amount("deaths").N; worst.Tied || n > runs/10 || best.Answers.Amount("deaths").N < 5*n {
		t.Errorf("the worst played %d, and the best %d", n, best.Answers.Amount("deaths").N)
	}
}

func TestTuneSeldomNamesAWinnerOfATrueTie(t *testing.T) {
	if testing.Short() {
		t.Skip("slow under the race detector")
	}
	const seeds = 60
	lines := []string{"rulesets: [5e]", "campaign.days: 1"}
	long := parse(t, append(lines, "foes.hindered: [10%, 30%]", "runs: 100k", "seed: 1M")...)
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
		if search(t, parse(t, append(lines, "runs: 300", "seed: "+strconv.Itoa(seed))...), request).Rankings[0].Tied == 0 {
			winners++
		}
	}
	if winners > 9 { // 3 are due, give or take 1.7
		t.Errorf("%d of %d searches told the two apart", winners, seeds)
	}
}

func TestACampaignCanAimAtAnotherRuleset(t *testing.T) {
	s := parse(t, "rulesets: [{name: mine, base: 5e, death_save.dc: 15}]", "campaign.days: 5", "runs: 1000")
	tuning := search(t, s, tune.Request{Vary: []string{dc + "=6..14 by 2"}}, "deaths=5e")
	best := tuning.Rankings[0].Candidates[0]
	if best.Cell.Value(dc).Int() != 10 || best.Off[0].Change.Value != 0 || tuning.WritesScenario() {
		t.Errorf("DC %s is off by %+v", best.Cell.Value(dc), best.Off[0])
	}
}

func TestTheWinningScenarioGivesTheWinnersNumbers(t *testing.T) {
	s := parse(t, "rulesets: [{name: mine, base: vf5e, medic.dc: 12}]",
		"party.members: {Brann: {role: rogue, ac: 12}, Sela: cleric}",
		"day: [2 wolves, short rest, high]", "campaign.days: 5", "runs: 400")
	tuning := search(t, s, tune.Request{
		Vary: []string{"foes.hindered=0%..60% by 30%", "party.members.brann.ac=12,20"},
	}, "falls=4")
	winner, err := tuning.WinningScenario()
	if err != nil || !tuning.WritesScenario() {
		t.Fatal(err)
	}
	again := parse(t, winner.File(nil))
	want := tuning.Rankings[0].Candidates[0].Answers.Amount("falls")
	again.Runs = want.N
	r, err := analysis.Odds(t.Context(), again, analysis.Options{})
	if err != nil || len(r.Cells) != 1 || r.Cells[0].Amount("falls") != want {
		t.Errorf("%v, from\n%s", err, winner.File(nil))
	}
}
