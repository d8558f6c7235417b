package sample

import (
	"math"
	"math/big"
	"math/bits"

	"deathsdoor/sim/chain"
)

const (
	// A slot is a view that holds for one round, or one that lasts. Slot 0 is off the curves.
	slots = 2*chain.Views + 1
	// offCurves stands for every round past the last that curves follow.
	offCurves = chain.LastRound + 1
)

func slot(kind chain.Kind, view uint8) uint8 {
	if view > 0 && kind != chain.Round {
		return view + chain.Views
	}
	return view
}

// Tally counts sequences. It holds only integers, so the order of adding makes no difference.
type Tally struct {
	Endings map[chain.Ending]*Sums
	seen    [][slots]uint64 // by round
}

// Sums counts some sequences, and sums their counters and the counters' squares.
type Sums struct {
	N             uint64
	sums, squares [chain.Counters]wide
}

// wide is a 128-bit sum: squared hours over billions of sequences overflow 64 bits.
type wide struct{ hi, lo uint64 }

func (w *wide) add(hi, lo uint64) {
	var carry uint64
	w.lo, carry = bits.Add64(w.lo, lo, 0)
	w.hi += hi + carry
}

func (w wide) big() *big.Int {
	n := new(big.Int).SetUint64(w.hi)
	return n.Lsh(n, 64).Add(n, new(big.Int).SetUint64(w.lo))
}

// add records n sequences with the same counts.
func (s *Sums) add(counts *[chain.Counters]int64, n uint64) {
	s.N += n
	for k, count := range counts {
		c := uint64(count)
		hi, lo := bits.Mul64(c, n)
		s.sums[k].add(hi, lo)
		carry, square := bits.Mul64(lo, c)
		s.squares[k].add(hi*c+carry, square)
	}
}

// addOne is add for one sequence, with half the multiplying.
func (s *Sums) addOne(counts *[chain.Counters]int64) {
	s.N++
	for k := range counts {
		c := uint64(counts[k])
		s.sums[k].add(0, c)
		s.squares[k].add(bits.Mul64(c, c))
	}
}

func (s *Sums) merge(other *Sums) {
	s.N += other.N
	for k := range s.sums {
		s.sums[k].add(other.sums[k].hi, other.sums[k].lo)
		s.squares[k].add(other.squares[k].hi, other.squares[k].lo)
	}
}

func (t *Tally) sums(e chain.Ending) *Sums {
	if t.Endings == nil {
		t.Endings = map[chain.Ending]*Sums{}
	}
	if t.Endings[e] == nil {
		t.Endings[e] = &Sums{}
	}
	return t.Endings[e]
}

func (t *Tally) see(round int, slot uint8, n uint64) {
	if slot == 0 || n == 0 || round > chain.LastRound {
		return
	}
	for len(t.seen) <= round {
		t.seen = append(t.seen, [slots]uint64{})
	}
	t.seen[round][slot] += n
}

// See records a played sequence's stop at the end of a round.
func (t *Tally) See(round int, kind chain.Kind, view uint8) { t.see(round, slot(kind, view), 1) }

// End records a played sequence's ending.
func (t *Tally) End(e chain.Ending, counts [chain.Counters]int64) { t.sums(e).addOne(&counts) }

// Merge adds another tally to this one.
func (t *Tally) Merge(other *Tally) {
	for e, s := range other.Endings {
		t.sums(e).merge(s)
	}
	for round, seen := range other.seen {
		for slot, n := range seen {
			t.see(round, uint8(slot), n)
		}
	}
}

// Mean returns a counter's mean and its standard error, over the n sequences whose ending is among
// those wanted. The mean needs one sequence and the error two; without them they are 0.
func (t *Tally) Mean(counter int, among func(chain.Ending) bool) (mean, standardError float64, n uint64) {
	var all Sums
	for e, s := range t.Endings {
		if among(e) {
			all.merge(s)
		}
	}
	if all.N == 0 {
		return 0, 0, 0
	}
	count, sum, spread := float64(all.N), all.sums[counter].big(), all.squares[counter].big()
	total, _ := sum.Float64()
	if all.N > 1 {
		// nΣx² - (Σx)², in integers, since the two nearly cancel when x hardly varies.
		spread.Mul(spread, new(big.Int).SetUint64(all.N)).Sub(spread, sum.Mul(sum, sum))
		s, _ := spread.Float64()
		standardError = math.Sqrt(s/(count-1)) / count
	}
	return total / count, standardError, all.N
}

// Curves returns how many sequences were in each view at the end of each round, for that many rounds.
func (t *Tally) Curves(rounds int) [][chain.Views + 1]uint64 {
	curves := make([][chain.Views + 1]uint64, rounds)
	var lasting [chain.Views + 1]uint64
	for round := range curves {
		var seen [slots]uint64
		if round < len(t.seen) {
			seen = t.seen[round]
		}
		for view := 1; view <= chain.Views; view++ {
			lasting[view] += seen[view+chain.Views]
			curves[round][view] = lasting[view] + seen[view]
		}
	}
	return curves
}

// Rounds returns how many rounds the curves need to show every sequence settled.
func (t *Tally) Rounds() int {
	rounds := max(len(t.seen), 1)
	if len(t.seen) > 0 && [chain.Views]uint64(t.seen[rounds-1][1:]) != [chain.Views]uint64{} {
		rounds++ // those still in play left the curves in the next round
	}
	return min(rounds, chain.LastRound+1)
}
