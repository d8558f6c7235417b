package sim

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"iter"
	"math/bits"
	"sync"

	"deathsdoor/internal/pool"
	"deathsdoor/sim/sample"
)

// Stream names an endless row of independent seeds.
type Stream [sha256.Size]byte

// NewStream derives a stream from a seed and from text that tells this game from others.
func NewStream(seed uint64, identity string) Stream {
	return sha256.Sum256(binary.BigEndian.AppendUint64([]byte(identity), seed))
}

// Seed returns the stream's nth seed.
func (s Stream) Seed(n int64) uint64 {
	var message [sha256.Size + 8]byte
	binary.BigEndian.PutUint64(message[copy(message[:], s[:]):], uint64(n))
	sum := sha256.Sum256(message[:])
	return binary.BigEndian.Uint64(sum[:])
}

// Job is one game to sample.
type Job struct {
	Model  Model
	Stream Stream
	// Compiled gives the chain to draw from. If it is nil, the model is played dice by dice.
	Compiled func(ctx context.Context) (*Compiled, error)
	// Done receives the tally, or the error that stopped the job. An error that it returns stops the pool.
	Done func(t *sample.Tally, err error) error
}

// Sample draws runs sequences of each job on a pool of workers. A job is cut into chunks whose sizes
// and seeds depend on neither the workers nor the other jobs, so neither changes its tally.
// Workers call progress with the size of each chunk done.
func Sample(ctx context.Context, jobs []Job, runs int64, workers int, progress func(sequences int)) error {
	tasks, chunks := make([]task, len(jobs)), make([]int64, len(jobs))
	for i := range jobs {
		t := &tasks[i]
		t.Job, t.runs, t.chunk = jobs[i], runs, chunkSize(runs, jobs[i].Compiled == nil)
		chunks[i] = (runs + t.chunk - 1) / t.chunk
	}
	samplers := make([]sample.Sampler, pool.Size(workers))
	return pool.Chunks(ctx, workers, chunks, func(ctx context.Context, worker, i int, chunks iter.Seq[int64]) error {
		return tasks[i].join(ctx, chunks, &samplers[worker], progress)
	})
}

// chunkSize gives even a small run several chunks to share, and a big one chunks that repay their set-up.
func chunkSize(runs int64, played bool) int64 {
	if played {
		return 1 << 10
	}
	return min(max(int64(1)<<bits.Len64(uint64(runs/4)), 1<<10), 1<<20)
}

type task struct {
	Job
	runs, chunk int64

	mu     sync.Mutex
	tables *sample.Tables
	tally  sample.Tally
	done   int64 // sequences
}

// join draws chunks of a task. Whoever adds the last of them reports the tally.
func (t *task) join(ctx context.Context, chunks iter.Seq[int64], sampler *sample.Sampler, progress func(int)) error {
	source, err := t.source(ctx, sampler)
	if err != nil {
		return t.Done(nil, err)
	}
	drawn := int64(0)
	for chunk := range chunks {
		n := min(t.chunk, t.runs-chunk*t.chunk)
		if err := source.Draw(ctx, t.Stream.Seed(chunk), int(n)); err != nil {
			return t.Done(nil, err)
		}
		drawn += n
		progress(int(n))
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	source.Flush(&t.tally)
	t.done += drawn
	if t.done < t.runs {
		return nil
	}
	tally := t.tally
	if t.tables != nil {
		t.tables.Release()
	}
	t.tables, t.tally = nil, sample.Tally{}
	return t.Done(&tally, nil)
}

// source is one worker's way of drawing a task's sequences.
type source interface {
	Draw(ctx context.Context, seed uint64, n int) error
	Flush(into *sample.Tally)
}

func (t *task) source(ctx context.Context, sampler *sample.Sampler) (source, error) {
	if t.Compiled == nil {
		return &playedSource{player: t.Model.Player()}, nil
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.tables == nil {
		c, err := t.Compiled(ctx)
		if err != nil {
			return nil, err
		}
		t.tables = sample.New(c.chain, t.runs)
	}
	sampler.Use(t.tables)
	return sampler, nil
}

type playedSource struct {
	player *Player
	tally  sample.Tally
}

func (s *playedSource) Draw(ctx context.Context, seed uint64, n int) error {
	s.player.hand.seed(seed)
	transitions := 0
	for i := range n {
		seq, err := s.player.play(ctx, &s.tally)
		if err != nil {
			return err
		}
		// The allowance keeps a few long sequences at the start from passing for the mean.
		transitions += seq.transitions
		if transitions > (i+1)*MaxTransitions+longestPlay {
			return ErrTooLong
		}
		s.tally.End(seq.Ending, seq.Counts)
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

func (s *playedSource) Flush(into *sample.Tally) { into.Merge(&s.tally) }
