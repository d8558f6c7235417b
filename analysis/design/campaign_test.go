package design_test

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/analysis/design"
	"deathsdoor/scenarios"
)

func parse(t *testing.T, lines ...string) *scenarios.Scenario {
	t.Helper()
	s, err := scenarios.Parse("test", strings.Join(lines, "\n"), nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTuneSpendsItsRunsNearTheTarget(t *testing.T) {
	const runs = 3000
	s := parse(t, "rulesets: [5e]", "party.level: 5", "runs: "+strconv.Itoa(runs))
	var played atomic.Int64
	request := design.TuneRequest{Vary: []string{dc + "=5..18"}, Targets: []string{"deaths=3.06"}, Top: 14}
	tuning, err := design.Tune(t.Context(), s, request, analysis.Options{Progress: func(n int) { played.Add(int64(n)) }})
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
	request := design.TuneRequest{
		Vary: []string{"foes.hindered=10%,30%"}, Targets: []string{"falls=" + strconv.FormatFloat(between, 'f', 6, 64)},
	}
	winners := 0
	for seed := range seeds {
		if tune(t, parse(t, append(lines, "runs: 300", "seed: "+strconv.Itoa(seed))...), request).Rankings[0].Tied == 0 {
			winners++
		}
	}
	if winners > 9 { // 3 are due, give or take 1.7
		t.Errorf("%d of %d searches told the two apart", winners, seeds)
	}
}

func TestACampaignCanAimAtAnotherRuleset(t *testing.T) {
	s := parse(t, "rulesets: [{name: mine, base: 5e, death_save.dc: 15}]", "campaign.days: 5", "runs: 1000")
	tuning := tune(t, s, design.TuneRequest{Vary: []string{dc + "=6..14 by 2"}, Targets: []string{"deaths=5e"}})
	best := tuning.Rankings[0].Candidates[0]
	if best.Cell.Value(dc).Int() != 10 || best.Off[0].Change.Value != 0 || tuning.WritesScenario() {
		t.Errorf("DC %s is off by %+v", best.Cell.Value(dc), best.Off[0])
	}
}

func TestTheWinningScenarioGivesTheWinnersNumbers(t *testing.T) {
	s := parse(t, "rulesets: [{name: mine, base: vf5e, medic.dc: 12}]",
		"party.members: {Brann: {role: rogue, ac: 12}, Sela: cleric}",
		"day: [2 wolves, short rest, high]", "campaign.days: 5", "runs: 400")
	tuning := tune(t, s, design.TuneRequest{
		Vary: []string{"foes.hindered=0%..60% by 30%", "party.members.brann.ac=12,20"}, Targets: []string{"falls=4"},
	})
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

func TestSensitivityOfACampaignRanksOnlyWhatIsClear(t *testing.T) {
	s := parse(t, "rulesets: [5e]", "campaign.days: 2", "party.members.fighter.ac: 18", "runs: 300")
	list, err := design.Sensitivities(t.Context(), s, "", analysis.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var tried []string
	unclear, before := 0, math.Inf(1)
	for _, e := range list[0].Effects {
		tried = append(tried, e.Key.Name)
		clear := slices.ContainsFunc(e.Moves, func(m design.Move) bool { return m.Change.Clear() })
		if clear != (e.Size > 0) || (clear && e.Unclear) || e.Size > before+1e-9 || e.Moves[0].Exact.Known {
			t.Errorf("%s: %+v", e.Key.Name, e)
		}
		before = e.Size
		if e.Unclear {
			unclear++
		}
	}
	if list[0].Measure != "deaths" || unclear == 0 || !slices.Contains(tried[:10], "rules.death_save.failures") ||
		!slices.Contains(tried, "party.members.fighter.ac") || slices.Contains(tried, "party.members.rogue.ac") {
		t.Errorf("%d are unclear, of %v", unclear, tried)
	}
}
