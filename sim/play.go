package sim

import (
	"context"
	"errors"

	"deathsdoor/sim/chain"
	"deathsdoor/sim/sample"
)

// MaxTransitions is the highest mean number of transitions that sampled sequences may have.
const MaxTransitions = 10_000

// longestPlay is where one played sequence is given up. At the highest mean allowed, a sequence
// gets this far about once in e^50.
const longestPlay = 50 * MaxTransitions

// mostEvents is where a narration breaks off. The sequence is still played to its end.
const mostEvents = 20_000

// ErrTooLong reports sequences that go on too long to be played or sampled.
var ErrTooLong = errors.New(
	"the day never ends, or nearly never: its sequences average more than 10,000 rounds and blocks of rest")

var errNoPlan = errors.New("best play needs an exact answer, and there is none")

// Sequence is one game played to its end.
type Sequence struct {
	Seed   uint64
	Ending chain.Ending
	Counts [chain.Counters]int64
	Rounds int
	Events []Event // if narrated
	// Steered marks a sequence whose dice were rerolled towards its ending. Its seed does not replay it.
	Steered bool
	// SpareD20s is how many supplied d20s were not needed, and DrawnD20s how many had to be rolled.
	SpareD20s, DrawnD20s int

	transitions int
}

// Player plays sequences with real dice. One goroutine uses it at a time.
type Player struct {
	hand *hand
	play func(ctx context.Context, tally *sample.Tally) (Sequence, error)
}

// Play plays the sequence of a seed.
func (p *Player) Play(ctx context.Context, seed uint64) (Sequence, error) {
	p.hand.seed(seed)
	s, err := p.play(ctx, nil)
	s.Seed = seed
	return s, err
}

// Narrate plays the sequence of a seed, with its events. Any d20s given are used before dice are rolled.
func (p *Player) Narrate(ctx context.Context, seed uint64, d20s []int) (Sequence, error) {
	h := p.hand
	h.narrating, h.d20s, h.drawn = true, d20s, 0
	s, err := p.Play(ctx, seed)
	s.Events, s.SpareD20s, s.DrawnD20s = h.events, len(h.d20s), h.drawn
	h.narrating, h.d20s, h.events = false, nil, nil
	return s, err
}

// choicePoint identifies a choice: the state its step began in, and what the step has rolled and chosen.
type choicePoint[S comparable] struct {
	state S
	trail string
}

// session is a game in play.
type session[S comparable] struct {
	game          Game[S]
	table         Table
	before, state S
	// accept, if set, may refuse the state that a step reached. The step is then rolled again.
	accept func(from, to *S) bool
}

func (m model[S]) Player() *Player { return m.session(nil).player() }

func (m model[S]) session(picks map[choicePoint[S]]int) *session[S] {
	s := &session[S]{game: m()}
	s.table.hand = newHand()
	s.table.choose = func(Question) int {
		pick, ok := picks[choicePoint[S]{s.before, trailKey(s.table.trail)}]
		if !ok {
			s.table.Fail(errNoPlan)
		}
		return pick
	}
	return s
}

func (s *session[S]) player() *Player { return &Player{hand: s.table.hand, play: s.play} }

func (s *session[S]) play(ctx context.Context, tally *sample.Tally) (Sequence, error) {
	var seq Sequence
	h := s.table.hand
	s.game.Start(&s.state)
	for {
		s.before = s.state
		if s.accept == nil {
			s.table.beginStep()
			s.game.Step(&s.table, &s.state)
		} else {
			s.table.Fail(s.steer(ctx))
		}
		if s.table.err != nil {
			return seq, s.table.err
		}
		if s.table.counts != (chain.Counts{}) {
			for k := range seq.Counts {
				seq.Counts[k] += int64(s.table.counts[k])
			}
		}
		if h.narrating && len(h.events) > mostEvents {
			s.table.Say("The rest is too long to tell.")
			h.narrating = false
		}
		stop := s.game.Stop(&s.state)
		if stop.Kind == chain.Passing {
			continue
		}
		if tally != nil {
			tally.See(seq.transitions, stop.Kind, stop.View)
		}
		seq.transitions++
		switch {
		case stop.Kind == chain.End:
			seq.Ending = stop.Ending
			return seq, nil
		case seq.transitions > longestPlay:
			return seq, ErrTooLong
		case seq.transitions%64 == 0 && ctx.Err() != nil:
			return seq, ctx.Err()
		case stop.Kind == chain.Round:
			seq.Rounds++
		}
	}
}

// steer plays a step again and again, until the state that it reaches is accepted.
func (s *session[S]) steer(ctx context.Context) error {
	const mostTries = 5_000_000
	h := s.table.hand
	told := len(h.events)
	for range mostTries {
		s.table.beginStep()
		s.game.Step(&s.table, &s.state)
		if s.table.err != nil || s.accept(&s.before, &s.state) {
			return s.table.err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		s.state, h.events = s.before, h.events[:told]
	}
	return errors.New("it can happen, but needs a roll too rare to show")
}
