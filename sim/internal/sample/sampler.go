package sample

import (
	"context"
	"slices"
)

// batch is how many walkers move together: enough to overlap their draws, few enough to stay in cache.
const batch = 256

// pathColumn is a column of the opening table, with how often each of its two leaves was drawn.
type pathColumn struct {
	keep uint64
	hits [2]uint32
}

// Sampler is one worker's scratch space and running tally. The zero value is ready for [Sampler.Use].
type Sampler struct {
	tables  *Tables
	opening []pathColumn
	drawn   []uint32 // by leaf, in this chunk
	taken   []uint64 // by path, in every chunk so far
	sums    []Sums   // by ending
	seen    [(offCurves + 1) * slots]uint64

	walkers, ended [batch]walker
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

func zeroed[T pathColumn | uint32 | uint64 | Sums](reuse []T, n int) []T {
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
		hits, leaves := &s.opening[i].hits, t.opening[i].step
		s.drawn[leaves[0]] += hits[0]
		s.drawn[leaves[1]] += hits[1]
		*hits = [2]uint32{}
	}
	going := 0
	for i, leaf := range t.leaves {
		s.taken[leaf] += uint64(s.drawn[i])
		w := &t.paths[leaf].walker
		if w.at.width == 0 {
			continue
		}
		for range s.drawn[i] {
			for going == batch {
				if err := ctx.Err(); err != nil {
					return err
				}
				stream, going = s.walk(stream, going)
			}
			s.walkers[going] = *w
			going++
		}
	}
	for going > 0 && ctx.Err() == nil {
		stream, going = s.walk(stream, going)
	}
	return ctx.Err()
}

// walk advances the first n walkers, and tallies those that end.
func (s *Sampler) walk(stream uint64, n int) (next uint64, going int) {
	stream, going = advance(stream, s.tables, s.walkers[:n], s.ended[:], s.seen[:])
	for i := range n - going {
		w := &s.ended[i]
		s.sums[w.at.first].add(&w.counts, 1)
	}
	return stream, going
}

// Flush adds all that was drawn since Use to a tally. Use must be called before drawing again.
func (s *Sampler) Flush(tally *Tally) {
	t := s.tables
	for i := len(t.paths) - 1; i > 0; i-- { // children come after their parents
		p, n := &t.paths[i], s.taken[i]
		s.taken[p.parent] += n
		s.seen[p.round*slots+p.slot] += n
		if p.at.width == 0 {
			s.sums[p.at.first].add(&p.counts, n)
		}
	}
	for i, ending := range t.endings {
		if s.sums[i].N > 0 {
			tally.sums(ending).merge(&s.sums[i])
		}
	}
	for i, n := range s.seen[:] {
		if n > 0 {
			tally.see(i/slots, int32(i%slots), n)
		}
	}
	s.tables = nil
}
