package sample

import (
	"context"
	"slices"
)

// Sampler is one worker's scratch space and running tally. The zero value is ready for [Sampler.Use].
type Sampler struct {
	tables  *Tables
	opening []pathColumn
	drawn   []uint32 // by leaf, in this chunk
	taken   []uint64 // by path, in every chunk so far
	sums    []Sums   // by ending
	seen    [offCurves + 1][slots]uint64
	batch   batch
}

// Use begins a new tally, drawn from these tables.
func (s *Sampler) Use(t *Tables) {
	s.tables = t
	s.opening = zeroed(s.opening, len(t.opening))
	for i, c := range t.opening {
		s.opening[i].keep = c.keep
	}
	s.drawn = zeroed(s.drawn, len(t.leaves))
	s.taken = zeroed(s.taken, len(t.paths))
	s.sums = zeroed(s.sums, len(t.endings))
	clear(s.seen[:])
}

func zeroed[T pathColumn | column | float64 | uint32 | uint64 | Sums](reuse []T, n int) []T {
	reuse = slices.Grow(reuse[:0], n)[:n]
	clear(reuse)
	return reuse
}

// Draw draws n sequences, fewer than 2³², from one stream.
func (s *Sampler) Draw(ctx context.Context, stream uint64, n int) error {
	t := s.tables
	stream = drawPaths(stream, n, s.opening)
	clear(s.drawn)
	for i := range s.opening {
		hits, picks := s.opening[i].hits, t.opening[i].picks
		under := -uint32(hits >> 32)
		s.drawn[picks>>32] += under
		s.drawn[uint32(picks)] += uint32(hits) - under
		s.opening[i].hits = 0
	}
	gathered, round := 0, int16(0)
	for i, leaf := range t.leaves {
		s.taken[leaf] += uint64(s.drawn[i])
		p := &t.paths[leaf]
		for left := int(s.drawn[i]); left > 0 && p.at.width > 0; {
			if gathered == batchSize || p.round != round {
				stream = s.walk(ctx, stream, gathered, round)
				if ctx.Err() != nil {
					return ctx.Err()
				}
				gathered, round = 0, p.round
			}
			joining := s.batch.walkers[gathered:min(gathered+left, batchSize)]
			for j := range joining {
				joining[j] = p.walker
			}
			gathered, left = gathered+len(joining), left-len(joining)
		}
	}
	s.walk(ctx, stream, gathered, round)
	return ctx.Err()
}

// walk takes the batch's first n walkers from the end of a round to their endings, and tallies them.
func (s *Sampler) walk(ctx context.Context, stream uint64, n int, round int16) uint64 {
	b := &s.batch
	for i := range n {
		b.list[i] = uint8(i)
	}
	for going := n; going > 0; {
		round = min(round+1, offCurves)
		if round == offCurves && ctx.Err() != nil {
			return stream
		}
		var seen uint64
		stream, going, seen = b.advance(stream, going, s.tables)
		for slot := 1; seen != 0; slot, seen = slot+1, seen>>8 {
			s.seen[round][slot] += seen & 0xff
		}
	}
	for i := range n {
		s.sums[b.walkers[i].at.first].addOne(&b.walkers[i].counts)
	}
	return stream
}

// Flush adds all that was drawn since Use to a tally. Use must be called before drawing again.
func (s *Sampler) Flush(tally *Tally) {
	t := s.tables
	for i := len(t.paths) - 1; i > 0; i-- { // children come after their parents
		p, n := &t.paths[i], s.taken[i]
		s.taken[p.parent] += n
		s.seen[p.round][p.slot] += n
		if p.at.width == 0 {
			s.sums[p.at.first].add(&p.counts, n)
		}
	}
	for i, ending := range t.endings {
		if s.sums[i].N > 0 {
			tally.sums(ending).merge(&s.sums[i])
		}
	}
	// No sequence is on the curves in a round unless it was in the round before.
	for round := 0; round < offCurves && slices.Max(s.seen[round][1:]) > 0; round++ {
		for slot, n := range s.seen[round] {
			tally.see(round, uint8(slot), n)
		}
	}
	s.tables = nil
}
