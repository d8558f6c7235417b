package sim_test

import (
	"fmt"
	"math"
	"testing"

	"deathsdoor/sim"
	"deathsdoor/sim/chain"
)

// walk is a game whose state is a number. It starts at 0, and every state is a stop.
type walk func(t *sim.Table, at int) int

// States below 0 are endings, and all of them but dead are alive.
const (
	dead  = -1
	alive = -2
)

func (walk) Start(at *int)                { *at = 0 }
func (w walk) Step(t *sim.Table, at *int) { *at = w(t, *at) }
func (walk) Loop(states []int) string     { return fmt.Sprint("a loop of ", len(states)) }

func (walk) Stop(at *int) sim.Stop {
	if *at < 0 {
		return sim.Stop{Kind: chain.End, Ending: chain.Ending{Alive: *at != dead, Code: uint32(-*at)}}
	}
	return sim.Stop{Kind: chain.Round, View: 1}
}

func (w walk) model() sim.Model { return sim.NewModel(func() sim.Game[int] { return w }) }

func (w walk) compile(t *testing.T) *sim.Compiled {
	t.Helper()
	c, err := w.model().Compile(t.Context(), sim.CompileOptions{Decisions: true})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// either goes to a with chance p, and else to b.
func either(t *sim.Table, p float64, a, b int) int {
	if t.Chance(p) {
		return a
	}
	return b
}

// survivors returns the chance of ending alive, and the first counter's mean among those who do.
func survivors(c *sim.Compiled) (chance, mean float64) {
	for _, e := range c.Solution.Endings {
		if e.Alive {
			chance, mean = chance+e.Chance, mean+e.Counts[0]
		}
	}
	return chance, mean / chance
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-12*math.Abs(want)) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
