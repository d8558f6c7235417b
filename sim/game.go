// Package sim plays, compiles, samples and solves a game of dice.
//
// A [Game] is a small comparable state and a step function, which asks a [Table] for its rolls. That
// one text gives every answer:
//
//	game ──play────▶ one sequence with real dice, narrated
//	     └─compile─▶ a Markov chain ──sample─▶ millions of sequences on a pool of workers
//	                                └─solve──▶ the exact answer
//
// Products of chances are written float64(a*b), so that no processor fuses them with a sum and rounds
// otherwise. That is what makes a seed give the same samples everywhere.
//
// The package knows dice, states and rounds, and no rules. Only its messages call a sequence a day.
package sim

import (
	"context"

	"deathsdoor/sim/chain"
)

// Game is a set of rules over a state S. One goroutine uses it at a time.
type Game[S comparable] interface {
	// Start sets the state before the first step.
	Start(s *S)
	// Step makes one actor's move. It may depend only on the state and on what the table answers.
	Step(t *Table, s *S)
	// Stop says whether a transition ends in this state. Every cycle of states must have a stop on it.
	Stop(s *S) Stop
	// Loop explains why a sequence that reaches these stops never leaves them.
	Loop(states []S) string
}

// Stop describes a state to the engine. The zero value is a state in the middle of a transition.
type Stop struct {
	Kind chain.Kind
	// View, from 1 to 4, is how the state shows on the curves: for one round if Kind is Round, else
	// from then on. The curves follow a sequence until its first stop that is not a Round with a view.
	View   uint8
	Ending chain.Ending // if Kind is End
}

// Model is a game whose type of state is hidden. It is safe for concurrent use.
type Model interface {
	// Compile follows every roll of every step, settles the choices by best play, and solves the chain.
	Compile(ctx context.Context, o CompileOptions) (*Compiled, error)
	// Player returns a player for a game that asks no choices. For one that does, see [Compiled.Player].
	Player() *Player
	// Find narrates a sequence with a wanted ending, or returns nil if none can happen. It tries seeds
	// from the one given. An ending too rare for that is reached by rerolling, and marked Steered.
	Find(ctx context.Context, seed uint64, want func(chain.Ending) bool) (*Sequence, error)
}

// NewModel returns the model of the games that newGame makes, all of which must play alike.
func NewModel[S comparable](newGame func() Game[S]) Model { return model[S](newGame) }

type model[S comparable] func() Game[S]
