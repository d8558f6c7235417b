package sample

import (
	"math/bits"
	"slices"
)

const (
	// A leaf costs about as much to grow as a few dozen walkers' steps, so it must be drawn often to pay.
	runsPerLeaf = 128
	// Past this, the table falls out of the processor's nearer caches.
	mostLeaves = 16384
	// In a narrower table, draws close together would queue to count in the same column.
	leastColumns = 256
)

// path is a run of transitions from the start, and the walker who has taken them.
type path struct {
	walker
	parent int32
	round  int16 // the last one played
	slot   uint8
}

// growPaths builds the tree of opening paths. It opens every unfinished path above a threshold, and
// halves the threshold until the table is full: nearly likeliest first, without a heap.
func (t *Tables) growPaths(start place, linkChances []float64, runs int64) {
	room := 1 << (bits.Len64(uint64(min(max(runs/runsPerLeaf, 1), mostLeaves))) - 1)
	t.paths = append(slices.Grow(t.paths[:0], room+room/2), path{walker: walker{at: start}, round: -1})
	chances := append(slices.Grow(t.chances[:0], cap(t.paths)), 1)
	unfinished, leaves := append(t.unfinished[:0], 0), 1
	t.leaves = t.leaves[:0]
	for threshold := 0.5; len(unfinished) > 0 && leaves < room && threshold*float64(runs) > 1; threshold /= 2 {
		waiting := 0
		for i := 0; i < len(unfinished); i++ {
			number := unfinished[i]
			from := t.paths[number]
			more := int(from.at.width) - 1
			if chances[number] < threshold || leaves+more > room || len(t.paths) > 4*room {
				unfinished[waiting] = number
				waiting++
				continue
			}
			leaves += more
			for e := from.at.first; e < from.at.first+from.at.width; e++ {
				s := &t.steps[e]
				next := path{walker{s.to, from.counts}, number, min(from.round+1, offCurves), s.slot}
				for k, n := range s.counts {
					next.counts[k] += int64(n)
				}
				if s.to.width > 0 {
					unfinished = append(unfinished, int32(len(t.paths)))
				} else {
					t.leaves = append(t.leaves, int32(len(t.paths)))
				}
				t.paths, chances = append(t.paths, next), append(chances, chances[number]*linkChances[e])
			}
		}
		unfinished = unfinished[:waiting]
	}
	t.addByRound(unfinished)

	t.chances, t.unfinished, t.leafChances = chances, unfinished, t.leafChances[:0]
	for _, leaf := range t.leaves {
		t.leafChances = append(t.leafChances, chances[leaf])
	}
	t.opening = zeroed(t.opening, max(leastColumns, 1<<bits.Len(uint(len(t.leaves)-1))))
	t.aliaser.fill(t.opening, t.leafChances, 0)
}

// addByRound adds paths to the leaves. It sorts them by counting, as there are thousands and few rounds.
func (t *Tables) addByRound(numbers []int32) {
	var starts [offCurves + 3]int32
	for _, number := range numbers {
		starts[t.paths[number].round+2]++
	}
	for i := range starts[1:] {
		starts[i+1] += starts[i]
	}
	t.leaves = append(t.leaves, numbers...)
	sorted := t.leaves[len(t.leaves)-len(numbers):]
	for _, number := range numbers {
		at := &starts[t.paths[number].round+1]
		sorted[*at] = number
		*at++
	}
}
