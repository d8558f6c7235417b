package design_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/analysis/design"
	"deathsdoor/scenarios"
)

func load(t *testing.T, rulesets string, set ...string) *scenarios.Scenario {
	t.Helper()
	s, err := scenarios.Load("", scenarios.Options{Rulesets: strings.Split(rulesets, ","), Set: set})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func exact(t *testing.T, s *scenarios.Scenario, measure string) float64 {
	t.Helper()
	r, err := analysis.Odds(t.Context(), s, analysis.Options{})
	if err != nil {
		t.Fatal(err)
	}
	m, _ := r.Cells[0].Measure(measure)
	return m.Exact.Value
}

func tune(t *testing.T, s *scenarios.Scenario, request design.TuneRequest) *design.Tuning {
	t.Helper()
	tuning, err := design.Tune(t.Context(), s, request, analysis.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return tuning
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

const dc = "rules.death_save.dc"

func TestTuneFindsTheDCForEachRulesetAndAxisValue(t *testing.T) {
	tuning := tune(t, load(t, "5e,vf5e", "character.con=0,3"), design.TuneRequest{
		Vary: []string{dc + "=5..18"}, Targets: []string{"survival=50%"},
	})
	best := tuning.Rankings[0].Candidates[0]
	if len(tuning.Rankings) != 4 || len(tuning.Rankings[0].Candidates) != 5 || !tuning.Reached() {
		t.Errorf("%+v", tuning.Rankings)
	}
	if best.Cell.Value(dc).Int() != 11 || math.Abs(best.Exact[0].Value-0.5199) > 5e-5 {
		t.Errorf("DC %s gives %v", best.Cell.Value(dc), best.Exact)
	}
}

func TestTuneWeighsARepeatedValueMore(t *testing.T) {
	tuning := tune(t, load(t, "5e", "medic.bonus=0,0,4"), design.TuneRequest{
		Vary: []string{"rules.medic.dc=5..20"}, Targets: []string{"death=10%"}, Average: []string{"medic.bonus"},
	})
	best := tuning.Rankings[0].Candidates[0]
	at := "rules.medic.dc=" + best.Cell.Value("rules.medic.dc").String()
	death := func(medic string) float64 { return exact(t, load(t, "5e", at, "medic.bonus="+medic), "death") }
	want := (2*death("0") + death("4")) / 3
	if len(tuning.Rankings) != 1 || !near(best.Exact[0].Value, want) {
		t.Errorf("the mean is %v, want %v", best.Exact[0].Value, want)
	}
}

func TestTuneRanksSharesAbsolutelyAndMeansRelatively(t *testing.T) {
	tuning := tune(t, load(t, "severe-injury"), design.TuneRequest{
		Vary: []string{dc + "=5..18"}, Targets: []string{"survival=60%", "downtime_hours=50"}, Top: 99,
	})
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
		tuning := tune(t, load(t, rulesets, "medic.bonus=none,0"), design.TuneRequest{
			Vary: []string{dc + "=5..18"}, Targets: []string{"survival=5e"},
		})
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
	tuning := tune(t, load(t, "5e"), design.TuneRequest{
		Vary: []string{dc + "=10,15", "rules.medic.dc=5,6"}, Targets: []string{"survival=90%"},
	})
	r := tuning.Rankings[0]
	if tuning.Reached() || !near(r.OutOfReach[0].Low.Value, 0.257625) || !near(r.OutOfReach[0].High.Value, 0.595125) {
		t.Errorf("%+v", r.OutOfReach)
	}
	if len(r.Idle) != 1 || r.Idle[0].Key != "rules.medic.dc" || !strings.Contains(r.Idle[0].Why, "no medic") {
		t.Errorf("%+v", r.Idle)
	}
}

func TestTheWinnerHoldsOnlyWhatDiffers(t *testing.T) {
	request := design.TuneRequest{Vary: []string{dc + "=5..18"}, Targets: []string{"survival=50%"}}
	file, err := tune(t, load(t, "vf5e", "rules.massive_damage=no", "rules.medic.dc=10"), request).Winner("mine", nil)
	if want := "name: \"mine\"\nbase: vf5e\ndeath_save.dc: 11\nmassive_damage: false\n"; file != want {
		t.Errorf("%q (%v), want %q", file, err, want)
	}
	if _, err := tune(t, load(t, "5e,vf5e"), request).Winner("mine", nil); err == nil {
		t.Error("two rulesets gave one winner")
	}
}

func TestSensitivityMovesOnlyWhatBearsOnTheCell(t *testing.T) {
	list, err := design.Sensitivities(t.Context(), load(t, "5e"), "Survival", analysis.Options{})
	if err != nil {
		t.Fatal(err)
	}
	effects := map[string]design.Effect{}
	for i, e := range list[0].Effects {
		effects[e.Key.Name] = e
		if i > 0 && e.Size > list[0].Effects[i-1].Size+1e-9 {
			t.Errorf("%s is out of order", e.Key.Name)
		}
	}
	harder := exact(t, load(t, "5e", dc+"=11"), "survival")
	if moves := effects[dc].Moves; len(moves) != 2 || !near(moves[1].Exact.Value, harder) {
		t.Errorf("%+v", moves)
	}
	if effects["rules.medic.dc"].Key != nil || len(effects["rules.death_save.add_con"].Moves) != 1 {
		t.Error("a medic's DC was moved with no medic, or a switch was not flipped")
	}
}

func TestACardShowsOtherFactsOnlyWhereTheyChangeTheAnswer(t *testing.T) {
	advise := func(s *scenarios.Scenario) design.Advice {
		list, err := design.Advise(t.Context(), s)
		if err != nil || len(list[0].Cards) != 1 {
			t.Fatal(list, err)
		}
		return list[0]
	}
	medic := advise(load(t, "severe-injury", "overkill=11", "medic.bonus=0"))
	if !near(medic.Survival, 0.8211384456295) || len(medic.Cards[0].Extra) != 0 {
		t.Errorf("%v, with %v", medic.Survival, medic.Cards[0].Extra)
	}
	for _, r := range medic.Cards[0].Rows {
		// At three failures only a repair helps: 5% for a natural 20 at DC 20.
		if slices.Equal(r.Tally, []int{2, 3}) &&
			(r.Do != "repair" || r.Survival["wait"].High != 0 || r.Survival["repair"].High > 0.05) {
			t.Errorf("%+v", r)
		}
	}
	card := advise(load(t, "vf5e", "falls=2", "character.hero_dice=1")).Cards[0]
	answers := map[string]string{}
	for _, r := range card.Rows {
		if slices.Equal(r.Tally, []int{0, 1, 1}) || slices.Equal(r.Tally, []int{2, 2, 1}) {
			answers[r.When["fall"]] = r.Do
		}
	}
	if !slices.Equal(card.Extra, []string{"fall"}) ||
		answers["1"] != "keep" || answers["2"] != "spend" || answers[""] != "spend" {
		t.Errorf("%v: %v", card.Extra, answers)
	}
}

func TestTraceFindsAndReplays(t *testing.T) {
	s := load(t, "5e,severe-injury,vf5e", "medic.bonus=0")
	trace := func(s *scenarios.Scenario, r design.TraceRequest) (*design.Story, error) {
		return design.Trace(t.Context(), s, r, analysis.Options{})
	}
	for find, has := range map[string]func(analysis.Sequence) bool{
		"Medic Error": func(q analysis.Sequence) bool { return q.Fate == "medic_error" },
		"wound.scar":  func(q analysis.Sequence) bool { return q.Wound == "scar" },
		"relapse":     func(q analysis.Sequence) bool { return q.Relapsed },
	} {
		if story, err := trace(s, design.TraceRequest{Find: find}); err != nil || !has(story.Sequence) {
			t.Errorf("%s: %+v, %v", find, story, err)
		}
	}
	for _, find := range []string{"struck_down", "scar"} {
		if _, err := trace(load(t, "5e"), design.TraceRequest{Find: find}); !errors.Is(err, design.ErrCannotHappen) {
			t.Errorf("%s: %v", find, err)
		}
	}
	story, err := trace(s, design.TraceRequest{Rolls: "1, 2, 9"})
	if err != nil || story.Sequence.Fate != "bled_out" || story.Notes != nil {
		t.Errorf("%+v, %v", story, err)
	}
}
