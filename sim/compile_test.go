package sim_test

import (
	"context"
	"errors"
	"math"
	"strings"
	"testing"

	"deathsdoor/internal/dice"
	"deathsdoor/sim"
	"deathsdoor/sim/chain"
)

func TestNearlyClosedLoopKeepsItsPrecision(t *testing.T) {
	// The leaks are too small to show in 1 minus the chance of staying.
	c := walk(func(t *sim.Table, at int) int {
		switch at {
		case 3:
			return either(t, 1e-20, alive, 4)
		case 7:
			return either(t, 3e-20, dead, 8)
		default:
			return either(t, 0.5, at, (at+1)%10)
		}
	}).compile(t)
	chance, _ := survivors(c)
	near(t, "survival", chance, 0.25)
	near(t, "the mean length", c.Solution.Transitions, 18/4e-20)
}

func TestMeanAmongSurvivorsLeavesOutWhatTheDeadCounted(t *testing.T) {
	// A fair walk between dead at 0 and alive at 10, from 3. Those who reach 10 take (10² - 3²)/3 steps.
	chance, mean := survivors(walk(func(t *sim.Table, at int) int {
		if at == 0 {
			return 3
		}
		t.Count(0, 1)
		switch next := either(t, 0.5, at+1, at-1); next {
		case 0:
			return dead
		case 10:
			return alive
		default:
			return next
		}
	}).compile(t))
	near(t, "survival", chance, 0.3)
	near(t, "the mean", mean, 91./3)
}

func TestCurvesRunUntilSettled(t *testing.T) {
	curves := walk(func(t *sim.Table, _ int) int { return either(t, 0.5, 1, dead) }).compile(t).Curves()
	if len(curves) != 20 {
		t.Errorf("%d rounds, want the 20 that leave under 1e-6 in play", len(curves))
	}
	for round, views := range curves {
		near(t, "the share in play", views[1], math.Pow(0.5, float64(round+1)))
	}
}

func ask(t *sim.Table, options ...string) string {
	return options[t.Choose(sim.Question{Name: "q", Options: options, Facts: func() []sim.Fact { return nil }})]
}

func TestChoiceKnowsEarlierRollsButNoLaterOnes(t *testing.T) {
	// A d6 that may be rerolled once, and then its face in six is the chance of living.
	d6, face := dice.Die(6), func(n int) int { return n }
	game := walk(func(t *sim.Table, _ int) int {
		n := t.Roll("first", d6, face)
		if ask(t, "keep", "reroll") == "reroll" {
			t.Count(0, 1)
			n = t.Roll("second", d6, face)
		}
		return either(t, float64(n)/6, alive, dead)
	})
	c := game.compile(t)
	chance, rerolls := survivors(c)
	near(t, "survival", chance, 4.25/6)
	near(t, "rerolls among survivors", rerolls, 1.75/4.25)
	if len(c.Decisions) != 6 {
		t.Fatalf("%d decisions, want one for each face", len(c.Decisions))
	}
	for i, d := range c.Decisions {
		near(t, "keeping", d.Survival[0], float64(i+1)/6)
		near(t, "rerolling", d.Survival[1], 3.5/6)
	}
	for seed := range uint64(50) {
		seq, err := c.Player().Narrate(t.Context(), seed, nil)
		if err != nil || (seq.Events[0].Roll.Total <= 3) != (seq.Counts[0] == 1) {
			t.Errorf("seed %d: %+v, %v", seed, seq, err)
		}
	}
	if _, err := game.model().Player().Play(t.Context(), 1); err == nil {
		t.Error("a player with no plan made a choice")
	}
}

func TestTiesGoToTheFirstOption(t *testing.T) {
	_, mean := survivors(walk(func(t *sim.Table, _ int) int {
		if ask(t, "first", "second") == "first" {
			t.Count(0, 1)
			return either(t, 0.5, alive, dead)
		}
		return either(t, 0.5+5e-13, alive, dead)
	}).compile(t))
	near(t, "the share who take the first", mean, 1)
}

func TestBestPlayDoesNotWaitForEver(t *testing.T) {
	chance, _ := survivors(walk(func(t *sim.Table, at int) int {
		if ask(t, "wait", "act") == "wait" {
			return at
		}
		return either(t, 0.3, alive, dead)
	}).compile(t))
	near(t, "survival", chance, 0.3)
}

func TestRefusals(t *testing.T) {
	for name, c := range map[string]struct {
		game   walk
		tooBig bool
		want   string
	}{
		"too many states": {func(t *sim.Table, at int) int {
			return either(t, 0.5, at+1, dead)
		}, true, "more than 5,000 states"},
		"too large a loop": {func(t *sim.Table, at int) int {
			return either(t, 0.5, (at+1)%2001, dead)
		}, true, "2001 of its states form one loop"},
		"a closed loop": {func(t *sim.Table, at int) int {
			if at == 0 {
				return either(t, 1e-9, 1, alive)
			}
			return at%3 + 1
		}, false, "a loop of 3"},
		"a step that fails": {func(t *sim.Table, _ int) int {
			t.Fail(errors.New("no good"))
			return 0
		}, false, "no good"},
	} {
		_, err := c.game.model().Compile(t.Context(), sim.CompileOptions{MaxStates: 5000})
		_, tooBig := errors.AsType[*chain.TooBigError](err)
		if err == nil || tooBig != c.tooBig || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestMemoInsideAMemo(t *testing.T) {
	var outer, inner sim.Memo[int, int]
	chance, _ := survivors(walk(func(t *sim.Table, at int) int {
		return outer.Do(t, at, func(t *sim.Table) int {
			return inner.Do(t, at, func(t *sim.Table) int { return either(t, 0.3, alive, dead) })
		})
	}).compile(t))
	near(t, "survival", chance, 0.3)
}

func TestCancellingStopsCompileAndPlay(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	model := walk(func(_ *sim.Table, at int) int { return at + 1 }).model()
	if _, err := model.Compile(ctx, sim.CompileOptions{}); !errors.Is(err, context.Canceled) {
		t.Errorf("compile: %v", err)
	}
	if _, err := model.Player().Play(ctx, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("play: %v", err)
	}
	if _, err := model.Player().Play(t.Context(), 1); !errors.Is(err, sim.ErrTooLong) {
		t.Errorf("endless play: %v", err)
	}
}
