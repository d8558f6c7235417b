package analysis

import (
	"context"
	"errors"
	"iter"

	"deathsdoor/internal/pool"
	"deathsdoor/play"
	"deathsdoor/play/day"
	"deathsdoor/rules/seam"
	"deathsdoor/scenarios"
	"deathsdoor/sim"
)

// Sequence is one day, played dice by dice.
type Sequence struct {
	Seed       int64 // replays it, in the same cell
	Alive      bool
	Fate       string
	Wound      string // the worst of a survivor's; "" for none
	Relapsed   bool
	Rounds     int64 // in all its falls, not counting rounds 0
	DeathSaves int64
	TurnsActed int64
	Exhaustion int64 // a survivor's lasting levels
	Hours      int64 // of rest
}

// Summarize reads a played sequence of a cell.
func Summarize(c play.Cell, s sim.Sequence) Sequence {
	o := day.OutcomeOf(s.Ending)
	seq := Sequence{
		Seed: int64(s.Seed), Alive: o.Alive, Fate: c.Fates()[o.Fate].Name, Relapsed: o.Relapsed, Rounds: int64(s.Rounds),
		DeathSaves: s.Counts[seam.DeathSaves], TurnsActed: s.Counts[seam.TurnsActed], Hours: s.Counts[seam.Hours],
		Exhaustion: int64(o.Exhaustion),
	}
	if o.Wound > 0 {
		seq.Wound = c.Wounds()[o.Wound-1]
	}
	return seq
}

// Players returns a source of players for a cell, who follow any plan of `best`.
func Players(ctx context.Context, c scenarios.Cell, o Options) (func() *sim.Player, error) {
	if !c.Kind.Exact {
		return nil, errors.New("a campaign has no single sequences to play")
	}
	newPlayer, err := c.Players(ctx, o.MaxStates)
	if err != nil {
		return nil, Blame(c, err)
	}
	return newPlayer, nil
}

const (
	keepBatch = 4096
	// Seeds of 49 bits have at most 15 digits, and so survive spreadsheets and JavaScript.
	keptSeedBits = 49
)

// Play plays n sequences of one of a scenario's cells, and yields them in order, a batch at a time.
// A batch holds until the next is asked for.
func Play(
	ctx context.Context, s *scenarios.Scenario, c scenarios.Cell, n int64, o Options,
) iter.Seq2[[]Sequence, error] {
	return func(yield func([]Sequence, error) bool) {
		newPlayer, err := Players(ctx, c, o)
		if err != nil {
			yield(nil, err)
			return
		}
		players := make([]*sim.Player, min(int64(pool.Size(o.Workers)), 1+n/256))
		for i := range players {
			players[i] = newPlayer()
		}
		stream := sim.NewStream(uint64(s.Seed), "kept\n"+c.Identity())
		batch := make([]Sequence, min(n, keepBatch))
		for done := int64(0); done < n; done += int64(len(batch)) {
			batch = batch[:min(n-done, keepBatch)]
			err := pool.Each(ctx, len(players), len(players), func(ctx context.Context, _, w int) error {
				from, to := w*len(batch)/len(players), (w+1)*len(batch)/len(players)
				for i := from; i < to && ctx.Err() == nil; i++ {
					played, err := players[w].Play(ctx, stream.Seed(done+int64(i))>>(64-keptSeedBits))
					if err != nil {
						return err
					}
					batch[i] = Summarize(c.Cell, played)
				}
				return nil
			})
			if !yield(batch, Blame(c, err)) || err != nil {
				return
			}
		}
	}
}
