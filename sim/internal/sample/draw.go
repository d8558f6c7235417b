package sample

import "math/bits"

// This file is the hot loop. Nothing in it branches on a random number, since a mispredicted branch
// costs more than a whole draw.

// wyrand is Wang Yi's generator, which passes BigCrush and PractRand: a counter, one wide multiply
// and a fold. No output waits for the one before, so the processor overlaps many draws.
func wyrand(state uint64) (next, random uint64) {
	state += 0xa0761d6478bd642f
	hi, lo := bits.Mul64(state, state^0xe7037ed1a0b428db)
	return state, hi ^ lo
}

// below returns 1 if a < b, else 0.
func below(a, b uint64) uint64 {
	_, borrow := bits.Sub64(a, b, 0)
	return borrow
}

// drawPaths draws the opening path of n sequences, each with a random number of its own. The
// number's low bits pick a column of the alias table, whose length is a power of two, and its high
// bits pick one of the column's two paths.
func drawPaths(state uint64, n int, table []pathColumn) uint64 {
	mask := uint64(len(table) - 1)
	_ = table[mask]
	for range n {
		var random uint64
		state, random = wyrand(state)
		column := &table[random&mask]
		column.hits[below(random, column.keep)&1]++
	}
	return state
}

// advance moves each walker one transition on. It packs those still going at the front of walkers,
// puts the others in ended, and returns how many are still going.
func advance(state uint64, t *Tables, walkers, ended []walker, seen []uint64) (next uint64, going int) {
	steps, columns := t.steps, t.columns
	for i := range walkers {
		w := &walkers[i]
		var random uint64
		state, random = wyrand(state)
		offset, coin := bits.Mul64(random, uint64(w.at.width))
		column := &columns[uint64(w.at.first)+offset]
		s := &steps[column.step[below(coin, column.keep)&1]]
		round := min(w.round+1, offCurves)
		seen[round*slots+s.slot]++
		a, b, c := w.counts[0]+int64(s.counts[0]), w.counts[1]+int64(s.counts[1]), w.counts[2]+int64(s.counts[2])
		// Write to both lists, and let only the right one grow.
		on, off := &walkers[going], &ended[i-going]
		on.at, on.round, on.counts[0], on.counts[1], on.counts[2] = s.to, round, a, b, c
		off.at, off.counts[0], off.counts[1], off.counts[2] = s.to, a, b, c
		going += int(below(0, uint64(s.to.width)))
	}
	return state, going
}
