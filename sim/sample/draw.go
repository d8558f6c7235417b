package sample

import (
	"math/bits"

	"deathsdoor/internal/wyrand"
)

// This file is the hot loop. It keeps two rules, so that the processor can overlap many draws:
//
//   - Nothing branches on a random number. A mispredicted branch costs more than a whole draw.
//   - No store's address waits for a lookup in an alias table, since later loads may have to wait
//     until it is known.

// below returns all ones if a < b, else 0.
func below(a, b uint64) uint64 {
	_, borrow := bits.Sub64(a, b, 0)
	return -borrow
}

// pathColumn is a column of the opening table. The low half of hits counts its draws, and the high
// half counts down for each that was under keep.
type pathColumn struct{ keep, hits uint64 }

// drawPaths draws the opening path of n sequences, each with a random number of its own. The
// number's low bits pick a column of the alias table, whose length is a power of two, and its high
// bits pick one of the column's two paths.
func drawPaths(state uint64, n int, table []pathColumn) uint64 {
	mask := uint64(len(table) - 1)
	_ = table[mask]
	draw := func() {
		random := wyrand.Next(&state)
		column := &table[random&mask]
		column.hits += below(random, column.keep)<<32 | 1
	}
	for ; n >= 4; n -= 4 { // a draw is so short that the loop's own upkeep shows
		draw()
		draw()
		draw()
		draw()
	}
	for ; n > 0; n-- {
		draw()
	}
	return state
}

// batchSize is how many walkers move together. A byte can number them, and count them.
const batchSize = 255

// batch is some walkers in the same round. Those who end stay in place, and leave the list.
type batch struct {
	walkers [batchSize + 1]walker
	list    [batchSize + 1]uint8
	goesOn  [batchSize + 1]uint8 // by place in the list
}

// advance moves the first n on the list one transition on, each with a random number of its own. It
// returns how many are still going, and how many showed in each slot of the curves, a byte for each.
func (b *batch) advance(state uint64, n int, t *Tables) (next uint64, going int, seen uint64) {
	steps, columns := t.steps, t.columns
	for i, number := range b.list[:n] {
		w := &b.walkers[number]
		random := wyrand.Next(&state)
		offset, coin := bits.Mul64(random, uint64(w.at.width))
		column := &columns[uint64(w.at.first)+offset]
		s := &steps[uint32(column.picks>>(below(coin, column.keep)&32))]
		w.at = s.to
		w.counts[0] += int64(s.counts[0])
		w.counts[1] += int64(s.counts[1])
		w.counts[2] += int64(s.counts[2])
		seen += s.seen
		b.goesOn[uint8(i)] = s.goesOn
	}
	for i, number := range b.list[:n] {
		b.list[uint8(going)] = number
		going += int(b.goesOn[uint8(i)])
	}
	return state, going, seen
}
