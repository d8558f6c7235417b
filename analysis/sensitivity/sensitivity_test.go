package sensitivity_test

import (
	"fmt"
	"math"
	"slices"
	"sync/atomic"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/analysis/analysistest"
	"deathsdoor/analysis/sensitivity"
	"deathsdoor/play/measure"
	"deathsdoor/rules"
)

// skirmish is quick to play, and deadly enough for the rules of dying to show.
const skirmish = "party: {level: 1, members: {fighter: fighter, rogue: rogue}}\nday: [4 wolves]\ncampaign.days: 1"

const dc = "rules.death_save.dc"

func TestSensitivityMovesOnlyWhatBearsOnTheCell(t *testing.T) {
	list, err := sensitivity.Rank(t.Context(), analysistest.Load(t, "5e"), "Survival", analysis.Options{})
	if err != nil {
		t.Fatal(err)
	}
	effects := map[string]sensitivity.Effect{}
	for i, e := range list[0].Effects {
		effects[e.Key.Name] = e
		if i > 0 && e.Size > list[0].Effects[i-1].Size+1e-9 {
			t.Errorf("%s is out of order", e.Key.Name)
		}
	}
	harder := analysistest.Exact(t, analysistest.Load(t, "5e", dc+"=11"), "survival")
	if moves := effects[dc].Moves; len(moves) != 2 || !analysistest.Near(moves[1].Value.Exact.Value, harder) {
		t.Errorf("%+v", moves)
	}
	if effects["rules.medic.dc"].Key != nil || len(effects["rules.death_save.add_con"].Moves) != 1 {
		t.Error("a medic's DC was moved with no medic, or a switch was not flipped")
	}
}

func TestSensitivityOfACampaignRanksOnlyWhatIsClear(t *testing.T) {
	s := analysistest.Parse(t, "rulesets: [5e]", skirmish, "party.members.fighter.ac: 18", "runs: 1000")
	list, err := sensitivity.Rank(t.Context(), s, "", analysis.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var tried []string
	unclear, before := 0, math.Inf(1)
	for _, e := range list[0].Effects {
		tried = append(tried, e.Key.Name)
		clear := slices.ContainsFunc(e.Moves, func(m sensitivity.Move) bool { return m.Change.Clear() })
		if clear != (e.Size > 0) || (clear && e.Unclear) || e.Size > before+1e-9 || e.Moves[0].Value.Exact.Known {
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

func TestSensitivityKeepsToItsBudget(t *testing.T) {
	const runs = 3000
	s := analysistest.Parse(t, "rulesets: [5e]", skirmish, fmt.Sprint("runs: ", runs))
	var played atomic.Int64
	o := analysis.Options{Progress: func(n int) { played.Add(int64(n)) }}
	list, err := sensitivity.Rank(t.Context(), s, "falls", o)
	if err != nil {
		t.Fatal(err)
	}
	top, last := list[0].Effects[0].Moves[0], list[0].Effects[len(list[0].Effects)-1].Moves[0]
	if played.Load() > min(16*runs, sensitivity.MostRuns(s)) || top.Value.N <= last.Value.N || top.From.N != top.Value.N {
		t.Errorf("%d campaigns: %d for the first key, and %d for the last", played.Load(), top.Value.N, last.Value.N)
	}
}

func TestHouseRulesAreRankedWithTheirCost(t *testing.T) {
	c := analysistest.Load(t, "5e").Cells()[0]
	base, effects, err := sensitivity.HouseRules(t.Context(), c, measure.Survival, 1, 1, analysis.Options{})
	if err != nil || len(effects) != len(rules.Catalogue()) || effects[len(effects)-1].Untried == "" {
		t.Fatalf("%v: %+v", err, effects)
	}
	best := effects[0]
	gain := analysistest.Exact(t, analysistest.Load(t, "5e+"+best.Rule.Name), "survival") - base.Exact("survival").Value
	if gain <= 0 || !analysistest.Near(best.Change.Change.Value, gain) ||
		!analysistest.Near(best.Deaths.Change.Value, -gain) {
		t.Errorf("%s gains %v, and is given as %+v", best.Rule.Name, gain, best)
	}
}

func TestHouseRulesOfACampaignArePaired(t *testing.T) {
	s := analysistest.Parse(t, "rulesets: [5e]", skirmish, "runs: 400")
	_, effects, err := sensitivity.HouseRules(t.Context(), s.Cells()[0], measure.TurnsLost, 1, s.Runs, analysis.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if best := effects[0]; !best.Change.Clear() || best.Change.Change.Value > 0 || !best.Deaths.HasInterval() {
		t.Errorf("%+v", best)
	}
}

func TestHeroDiceAreSteppedFromTheGamesOwnNumber(t *testing.T) {
	list, err := sensitivity.Rank(t.Context(), analysistest.Load(t, "pf2e"), "", analysis.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if e := list[0].Effects[0]; e.Key.Name != "character.hero_dice" || e.From.Int() != 1 || e.Moves[0].To.Int() != 0 {
		t.Errorf("%s matters most, from %s", e.Key.Name, e.From)
	}
}
