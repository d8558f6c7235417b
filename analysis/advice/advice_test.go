package advice_test

import (
	"slices"
	"testing"

	"deathsdoor/analysis/advice"
	"deathsdoor/analysis/analysistest"
	"deathsdoor/scenarios"
)

func TestACardShowsOtherFactsOnlyWhereTheyChangeTheAnswer(t *testing.T) {
	advise := func(s *scenarios.Scenario) advice.Advice {
		list, err := advice.Advise(t.Context(), s)
		if err != nil || len(list[0].Cards) != 1 {
			t.Fatal(list, err)
		}
		return list[0]
	}
	medic := advise(analysistest.Load(t, "severe-injury", "overkill=11", "medic.bonus=0"))
	if !analysistest.Near(medic.Survival, 0.8211384456295) || len(medic.Cards[0].Extra) != 0 {
		t.Errorf("%v, with %v", medic.Survival, medic.Cards[0].Extra)
	}
	for _, r := range medic.Cards[0].Rows {
		// At three failures only a repair helps: 5% for a natural 20 at DC 20.
		if slices.Equal(r.Tally, []int{2, 3}) &&
			(r.Do != "repair" || r.Survival["wait"].High != 0 || r.Survival["repair"].High > 0.05) {
			t.Errorf("%+v", r)
		}
	}
	card := advise(analysistest.Load(t, "vf5e", "falls=2", "character.hero_dice=1")).Cards[0]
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
