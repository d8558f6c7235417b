package sim

import (
	"context"

	"deathsdoor/sim/chain"
)

// searchBudget is how many transitions Find may expect to play before it steers instead.
const searchBudget = 500_000

func (m model[S]) Find(ctx context.Context, seed uint64, want func(chain.Ending) bool) (*Sequence, error) {
	c, x, plan, err := m.compile(ctx, CompileOptions{})
	if err != nil {
		return nil, err
	}
	distance := x.graph.Distances(plan, want)
	if distance[0] < 0 {
		return nil, nil
	}
	chance := 0.0
	for _, e := range c.Solution.Endings {
		if want(e.Ending) {
			chance += e.Chance
		}
	}
	if c.Solution.Transitions < chance*searchBudget && c.Solution.Transitions < MaxTransitions {
		return c.Player().Search(ctx, seed, 1000*searchBudget, want)
	}

	// The ending is too rare to wait for, so each step is rolled again until it comes nearer.
	s := m.session(x.picks(plan))
	stepsLeft := func(state *S) int32 {
		stop := s.game.Stop(state)
		if stop.Kind == chain.End {
			return distance[x.endings[stop.Ending]]
		}
		return distance[*x.index.find(x.states, state)-1]
	}
	s.accept = func(from, to *S) bool { return stepsLeft(to) >= 0 && stepsLeft(to) < stepsLeft(from) }
	seq, err := s.player().Narrate(ctx, seed, nil)
	seq.Steered = true
	return &seq, err
}

// Search narrates the first sequence with a wanted ending, trying that many seeds from the one given.
// It returns nil if there is none among them.
func (p *Player) Search(ctx context.Context, seed uint64, tries int, want func(chain.Ending) bool) (*Sequence, error) {
	for i := range uint64(tries) {
		seq, err := p.Play(ctx, seed+i)
		if err == nil && want(seq.Ending) {
			seq, err = p.Narrate(ctx, seed+i, nil)
			return &seq, err
		}
		if err == nil {
			err = ctx.Err()
		}
		if err != nil {
			return nil, err
		}
	}
	return nil, nil
}
