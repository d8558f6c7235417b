package sim

import (
	"cmp"
	"context"

	"deathsdoor/sim/chain"
)

// Mover makes single moves, for a game too big to be a [Game] that keeps a loop of its own. It can follow
// every way through a move, or play one. One goroutine uses it at a time.
type Mover struct{ following, playing Table }

// NewMover returns a mover. It settles no choices: a move that asks one fails.
func NewMover() *Mover {
	m := &Mover{}
	m.following.learning, m.playing.hand = true, newHand()
	for _, t := range []*Table{&m.following, &m.playing} {
		t.choose = func(Question) int {
			t.Fail(errNoPlan)
			return 0
		}
	}
	return m
}

// Follow runs a move once for each way that its rolls can go, always in the same order, and after each run
// calls ended. It gives up with a [TooBigError] past the most ways.
func (m *Mover) Follow(
	ctx context.Context, most int, move func(*Table), ended func(counts [chain.Counters]int32, chance float64),
) error {
	t := &m.following
	t.stopped, t.err = ctx.Err, nil
	t.forks.reset()
	for range most {
		t.beginStep()
		move(t)
		if err := cmp.Or(t.err, ctx.Err()); err != nil {
			return err
		}
		_, chance := t.forks.sinceLastChoice(0, t.forks.depth)
		ended(t.counts, chance)
		if !t.forks.next() {
			return nil
		}
	}
	return &chain.TooBigError{Limit: "one move can go too many ways"}
}

// Supply gives the faces that the next d20s show, and returns how many of those given before were not rolled.
func (m *Mover) Supply(d20s []int) (unused int) {
	unused, m.playing.hand.d20s = len(m.playing.hand.d20s), d20s
	return unused
}

// Play makes a move with the real dice of a seed, and returns its counts, and its events if it is narrated.
func (m *Mover) Play(seed uint64, narrated bool, move func(*Table)) ([chain.Counters]int32, []Event, error) {
	t := &m.playing
	t.hand.seed(seed)
	t.hand.narrating, t.hand.events, t.err = narrated, nil, nil
	t.beginStep()
	move(t)
	return t.counts, t.hand.events, t.err
}
