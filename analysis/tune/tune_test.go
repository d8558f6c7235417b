package tune_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/analysis/analysistest"
	"deathsdoor/analysis/tune"
	"deathsdoor/scenarios"
)

const dc = "rules.death_save.dc"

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

func TestTuneFindsTheDCForEachRulesetAndAxisValue(t *testing.T) {
	tuning := search(t, analysistest.Load(t, "5e,vf5e", "character.con=0,3"), tune.Request{
		Vary: []string{dc + "=5..18"},
	}, "survival=50%")
	best := tuning.Rankings[0].Candidates[0]
	if len(tuning.Rankings) != 4 || len(tuning.Rankings[0].Candidates) != 5 || !tuning.Reached() {
		t.Errorf("%+v", tuning.Rankings)
	}
	if best.Cell.Value(dc).Int() != 11 || math.Abs(best.Answers.Exact("survival").Value-0.5199) > 5e-5 {
		t.Errorf("DC %s gives %v", best.Cell.Value(dc), best.Answers.Exact("survival"))
	}
}

func TestTuneWeighsARepeatedValueMore(t *testing.T) {
	tuning := search(t, analysistest.Load(t, "5e", "medic.bonus=0,0,4"), tune.Request{
		Vary: []string{"rules.medic.dc=5..20"}, Average: []string{"medic.bonus"},
	}, "death=10%")
	best := tuning.Rankings[0].Candidates[0]
	at := "rules.medic.dc=" + best.Cell.Value("rules.medic.dc").String()
	death := func(medic string) float64 {
		return analysistest.Exact(t, analysistest.Load(t, "5e", at, "medic.bonus="+medic), "death")
	}
	want := (2*death("0") + death("4")) / 3
	if len(tuning.Rankings) != 1 || !analysistest.Near(best.Answers.Exact("death").Value, want) {
		t.Errorf("the mean is %v, want %v", best.Answers.Exact("death").Value, want)
	}
}

func TestARulesetAsTargetIsNotVaried(t *testing.T) {
	for _, rulesets := range []string{"severe-injury", "5e,severe-injury"} {
		tuning := search(t, analysistest.Load(t, rulesets, "medic.bonus=none,0"), tune.Request{
			Vary: []string{dc + "=5..18"},
		}, "survival=5e")
		for i, want := range []float64{0.595125, 0.940513965625} {
			for _, c := range tuning.Rankings[i].Candidates {
				if c.Cell.Ruleset.Name != "severe-injury" || !analysistest.Near(c.Wanted[0], want) {
					t.Errorf("%s aims at %v, want %v", c.Cell, c.Wanted[0], want)
				}
			}
		}
	}
}

func TestTuneSaysWhatCannotBeReachedAndWhy(t *testing.T) {
	tuning := search(t, analysistest.Load(t, "5e"), tune.Request{
		Vary: []string{dc + "=10,15", "rules.medic.dc=5,6"},
	}, "survival=90%")
	r := tuning.Rankings[0]
	if tuning.Reached() || !analysistest.Near(r.OutOfReach[0].Least.Exact.Value, 0.257625) ||
		!analysistest.Near(r.OutOfReach[0].Most.Exact.Value, 0.595125) {
		t.Errorf("%+v", r.OutOfReach)
	}
	if len(r.Idle) != 1 || r.Idle[0].Key != "rules.medic.dc" || !strings.Contains(r.Idle[0].Why, "no medic") {
		t.Errorf("%+v", r.Idle)
	}
}

func TestTheWinnerHoldsOnlyWhatDiffers(t *testing.T) {
	request := tune.Request{Vary: []string{dc + "=5..18"}, Targets: []tune.Target{{Measure: "survival", Value: 0.5}}}
	changed := analysistest.Load(t, "vf5e", "rules.massive_damage=no", "rules.medic.dc=10")
	file, err := search(t, changed, request).Winner("mine", nil)
	if want := "name: \"mine\"\nbase: vf5e\ndeath_save.dc: 11\nmassive_damage: false\n"; file != want {
		t.Errorf("%q (%v), want %q", file, err, want)
	}
	if _, err := search(t, analysistest.Load(t, "5e,vf5e"), request).Winner("mine", nil); err == nil {
		t.Error("two rulesets gave one winner")
	}
}

func valuesOf(tuning *tune.Tuning, measure string) (values []float64) {
	for _, c := range tuning.Rankings[0].Candidates {
		values = append(values, c.Answers.Exact(measure).Value)
	}
	return values
}

func TestTargetsCountInTheOrderGiven(t *testing.T) {
	s := analysistest.Load(t, "vf5e")
	request := tune.Request{Vary: []string{dc + "=5..15", "rules.wounds.at_failures=1..3"}, Top: 99}
	deathFirst := search(t, s, request, "death=25%", "wound_rate=60%")
	var beyond []float64
	for _, death := range valuesOf(deathFirst, "death") {
		beyond = append(beyond, math.Round(1e9*max(0, math.Abs(death/0.25-1)-tune.NearEnough)))
	}
	if !slices.IsSorted(beyond) {
		t.Errorf("a wound target outweighed the deaths: %v", valuesOf(deathFirst, "death"))
	}
	woundsFirst := search(t, s, request, "wound_rate=60%", "death=25%")
	if valuesOf(woundsFirst, "wound_rate")[0] <= valuesOf(deathFirst, "wound_rate")[0] {
		t.Error("the order of the targets changed nothing")
	}
	bySurvival := search(t, s, request, "survival=75%", "wound_rate=60%")
	if !slices.Equal(valuesOf(bySurvival, "death"), valuesOf(deathFirst, "death")) {
		t.Error("a survival of 75% is not the same target as a death of 25%")
	}
}

func TestCandidatesThatMeetEveryLimitComeFirst(t *testing.T) {
	s, request := analysistest.Load(t, "5e"), tune.Request{Vary: []string{dc + "=5..18"}, Top: 99}
	for targets, want := range map[string]string{
		"death=20%..35%":              "8 9 7",
		"death = 20-35%":              "8 9 7",
		"death<=20%":                  "5 6",
		"survival ≥ 80%;survival=50%": "6 5",
		"death>=20%;death<35%":        "8 9 7",
		"death<=5e;death=100%":        "10 9 8 7 6 5",
		"death=27%..28%":              "",
		"death<=20%;death_saves>=100": "",
		"death<=20%;survival=0%..0.5": "",
	} {
		tuning := search(t, s, request, strings.Split(targets, ";")...)
		var first []string
		for _, c := range tuning.Rankings[0].Candidates {
			if !c.MeetsLimits() {
				break
			}
			first = append(first, c.Cell.Value(dc).String())
		}
		if got := strings.Join(first, " "); got != want || want == "" && tuning.Reached() {
			t.Errorf("%s: DC %s meet them, want %s", targets, got, want)
		}
	}
}

func TestABadTargetIsRefusedWithItsCause(t *testing.T) {
	for typed, want := range map[string]string{
		"death": "quotes", "death=30%..20%": "backwards", "death<=20%..30%": "plain =", "death=20..30": "ambiguous",
		"death=0.5..2%": "ambiguous", "death=..30%": "two ends", "death_saves<=10%": "a mean", "deth<=1%": "death",
	} {
		_, err := tune.ParseTargets(analysistest.Load(t, "5e"), tune.Request{}, []string{typed})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", typed, err)
		}
	}
}
