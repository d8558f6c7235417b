package sim

import (
	"cmp"
	"context"
	"errors"

	"deathsdoor/sim/chain"
)

// mostStates is the most states that a game may have for an exact answer.
const mostStates = 2_000_000

// Compiles of more than smallStates states take turns, so that memory does not grow with the workers.
const smallStates = 100_000

// usualStates is room enough for an everyday game.
const usualStates = 511

var bigCompile = make(chan struct{}, 1)

// CompileOptions adjusts a compile. The zero value is the usual one.
type CompileOptions struct {
	MaxStates int  // a lower limit than the package's
	Decisions bool // keep what best play does at each choice
}

// Compiled is a game as a Markov chain, with its choices settled. It is safe for concurrent use.
type Compiled struct {
	Solution  *chain.Solution
	Decisions []Decision // if asked for
	chain     *chain.Chain
	player    func() *Player
}

// Decision is one choice that can arise, and what each option is worth under best play afterwards.
type Decision struct {
	Name     string
	Facts    []Fact
	Options  []string
	Survival []float64 // by option
}

// Player returns a player who makes the best choices.
func (c *Compiled) Player() *Player { return c.player() }

// Curves returns the exact chance of each view at the end of rounds 0, 1, 2 and so on, until less
// than 1e-6 is still in play or round 1000 is reached.
func (c *Compiled) Curves() [][chain.Views + 1]float64 { return c.chain.Curves() }

// Size returns the number of transitions in the chain, which is what its memory grows with.
func (c *Compiled) Size() int { return len(c.chain.Links) }

func (m model[S]) Compile(ctx context.Context, o CompileOptions) (*Compiled, error) {
	c, _, _, err := m.compile(ctx, o)
	return c, err
}

func (m model[S]) compile(ctx context.Context, o CompileOptions) (*Compiled, *explorer[S], chain.Plan, error) {
	limit := cmp.Or(o.MaxStates, mostStates)
	game := m()
	x, err := explore(ctx, game, budget{
		maxStates: min(limit, smallStates), states: usualStates, links: 3 * usualStates, withFacts: o.Decisions,
	})
	_, big := errors.AsType[*tooManyStates](err)
	if big && limit > smallStates {
		select {
		case bigCompile <- struct{}{}:
			defer func() { <-bigCompile }()
		case <-ctx.Done():
			return nil, nil, nil, ctx.Err()
		}
		x, err = m.exploreBig(ctx, limit, o.Decisions)
	}
	if err != nil {
		return nil, nil, nil, err
	}
	c := &Compiled{}
	plan, err := m.settle(ctx, x, c)
	if err == nil {
		c.chain, err = x.graph.Fold(ctx, plan)
	}
	if err == nil {
		c.Solution, err = c.chain.Solve(ctx)
	}
	if loop, ok := errors.AsType[*chain.LoopError](err); ok {
		var states []S
		for _, node := range loop.Nodes {
			states = append(states, x.states[node])
		}
		err = EndlessError(game.Loop(states))
	}
	if err != nil {
		return nil, nil, nil, err
	}
	return c, x, plan, nil
}

// exploreBig counts before it keeps anything. A game past the limit is then refused in a third of the
// memory, and one within it gets arrays that never have to be copied.
func (m model[S]) exploreBig(ctx context.Context, limit int, withFacts bool) (*explorer[S], error) {
	const spare = 20_000 // for one step's states, or its links before they are merged
	counted, err := explore(ctx, m(), budget{maxStates: limit, states: limit + spare, countOnly: true})
	if err != nil {
		return nil, err
	}
	return explore(ctx, m(), budget{
		maxStates: limit, states: len(counted.states), links: counted.counted + spare, withFacts: withFacts,
	})
}

// settle finds the best plan, and gives c its player and its decisions.
func (m model[S]) settle(ctx context.Context, x *explorer[S], c *Compiled) (chain.Plan, error) {
	c.player = m.Player
	if len(x.choices) == 0 {
		return chain.Plan{}, nil
	}
	plan, worth, err := x.graph.Best(ctx)
	if err != nil {
		return nil, err
	}
	if x.withFacts {
		for _, ch := range x.choices {
			d := Decision{Name: ch.question.Name, Facts: ch.facts, Options: ch.question.Options}
			for _, option := range x.graph.Out(ch.node) {
				d.Survival = append(d.Survival, worth[option.To])
			}
			c.Decisions = append(c.Decisions, d)
		}
	}
	picks := x.picks(plan)
	c.player = func() *Player { return m.session(picks).player() }
	return plan, nil
}

// picks restates a plan for a player, who knows states and rolls but not the graph.
func (x *explorer[S]) picks(plan chain.Plan) map[choicePoint[S]]int {
	picks := make(map[choicePoint[S]]int, len(x.choices))
	for _, ch := range x.choices {
		picks[choicePoint[S]{x.states[ch.node], ch.trail}] = int(plan[ch.node])
	}
	return picks
}

// EndlessError reports a game that may never end, in the words of [Game.Loop].
type EndlessError string

func (e EndlessError) Error() string { return string(e) }
