package analysis_test

import (
	"fmt"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/analysis/analysistest"
)

func TestAnOrderHoldsOrSaysWhereItTurns(t *testing.T) {
	// Adding CON to death saves hurts below +0, and helps above it.
	s := analysistest.Parse(t, "rulesets: [5e, {name: hardy, death_save.add_con: true}, {name: harsh, death_save.dc: 18}]",
		"character.con: [-1, 0, 3]", "medic.bonus: [none, 0]", "runs: 1")
	orders := run(t, s, analysis.Options{}).Orders("character.con", "death")
	if len(orders) != 2 || orders[0].Holds() || len(orders[0].Turns()) != 1 || orders[0].Rulesets[2].Name != "harsh" {
		t.Fatalf("%+v", orders)
	}
	p := orders[0].Turns()[0]
	if got := fmt.Sprint(p.Lower.Name, p.Agree, p.Level, p.Reversed); got != "hardy[3] [0] [-1]" {
		t.Error(got)
	}
	if !orders[0].Pairs[1].Holds() || !orders[0].Pairs[2].Holds() {
		t.Errorf("harsh is not always the deadliest: %+v", orders[0].Pairs)
	}
}

func TestLuckNeverTurnsAnOrder(t *testing.T) {
	for seed := range 10 {
		s := analysistest.Parse(t, "rulesets: [5e, {name: harder, death_save.dc: 11}]", "foes.hindered: [0%, 10%, 20%]",
			skirmish, "campaign.days: 1", "runs: 100", fmt.Sprint("seed: ", seed))
		if orders := run(t, s, analysis.Options{}).Orders("foes.hindered", "deaths"); len(orders[0].Turns()) > 0 {
			t.Errorf("seed %d: %+v", seed, orders[0].Turns())
		}
	}
}
