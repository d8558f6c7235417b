package sim_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"deathsdoor/sim"
	"deathsdoor/sim/chain"
)

// streak is survived by rolling that many natural 20s in a row.
func streak(length int) sim.Model {
	return walk(func(t *sim.Table, at int) int {
		twenties := t.Check(sim.Check{}, func(natural, _ int) int { return natural / 20 })
		switch {
		case twenties == 0:
			return dead
		case at+1 == length:
			return alive
		default:
			return at + 1
		}
	}).model()
}

func isAlive(e chain.Ending) bool { return e.Alive }

func TestFindGivesASeedThatReplays(t *testing.T) {
	found, err := streak(2).Find(t.Context(), 1, isAlive)
	if err != nil || found == nil || found.Steered || !found.Ending.Alive {
		t.Fatalf("got %+v, %v", found, err)
	}
	again, err := streak(2).Player().Narrate(t.Context(), found.Seed, nil)
	if d := cmp.Diff(*found, again, cmpopts.IgnoreUnexported(again)); err != nil || d != "" {
		t.Error(err, d)
	}
}

func TestFindSteersToAVeryRareEnding(t *testing.T) {
	found, err := streak(30).Find(t.Context(), 1, isAlive)
	if err != nil || found == nil || !found.Steered || !found.Ending.Alive || len(found.Events) != 30 {
		t.Fatalf("got %+v, %v", found, err)
	}
	for _, e := range found.Events {
		if e.Roll.Natural != 20 {
			t.Errorf("a refused roll of %d is narrated", e.Roll.Natural)
		}
	}
}

func TestFindKnowsWhatCannotHappen(t *testing.T) {
	found, err := streak(2).Find(t.Context(), 1, func(e chain.Ending) bool { return e.Code == 9 })
	if found != nil || err != nil {
		t.Errorf("got %+v, %v", found, err)
	}
}
