// Package tally adds up what campaigns count, in integers, so that the order of the work changes nothing.
package tally

import (
	"iter"
	"math"
	"math/big"
	"math/bits"
	"slices"
)

// Batches is how many batches the campaigns are dealt into, like cards. Campaign n meets the same luck
// in every cell, so two cells can be compared batch by batch with no record of each campaign.
const Batches = 128

// Count is one measure over some campaigns.
type Count struct {
	N       int64     `json:"n"`
	OutOf   int64     `json:"out_of"` // what divides each campaign's count, such as the size of the party
	Sum     int64     `json:"sum"`
	Squares [2]uint64 `json:"squares"` // high word first; 0 in a mixture, which has only batches
	Batch   []int64   `json:"-"`       // the sum of each; nil while all are 0, or if not kept
}

// Add counts x for one campaign. It leaves N to the caller, since most counts are 0 most of the time.
func (c *Count) Add(x int64) {
	c.Sum += x
	c.addSquares(bits.Mul64(uint64(x), uint64(x)))
}

// AddInBatch is [Count.Add], and also keeps the sum of the campaign's batch.
func (c *Count) AddInBatch(campaign, x int64) {
	if x == 0 {
		return
	}
	if c.Batch == nil {
		c.Batch = make([]int64, Batches)
	}
	c.Batch[campaign%Batches] += x
	c.Add(x)
}

func (c *Count) addSquares(high, low uint64) {
	var carry uint64
	c.Squares[1], carry = bits.Add64(c.Squares[1], low, 0)
	c.Squares[0] += high + carry
}

// Merge adds the counts of other campaigns.
func (c *Count) Merge(other Count) {
	c.N += other.N
	c.addSquares(other.Squares[0], other.Squares[1])
	c.addSums(other, 1)
}

// Mix makes c part of the way to a weighted mean of counts of the same campaigns, all out of the same number.
func (c *Count) Mix(other Count, weight int64) {
	c.N = other.N
	c.OutOf += weight * other.OutOf
	c.addSums(other, weight)
}

// Rescaled returns the count out of another number, rounded batch by batch. It keeps no squares.
func (c Count) Rescaled(outOf int64) Count {
	scaled := Count{N: c.N, OutOf: outOf}
	scale := func(sum int64) int64 { return int64(math.Round(float64(sum) * float64(outOf) / float64(c.OutOf))) }
	if c.Batch == nil {
		scaled.Sum = scale(c.Sum)
	}
	for _, sum := range c.Batch {
		scaled.Sum, scaled.Batch = scaled.Sum+scale(sum), append(scaled.Batch, scale(sum))
	}
	return scaled
}

func (c *Count) addSums(other Count, weight int64) {
	c.Sum += weight * other.Sum
	if c.Batch == nil && other.Batch != nil {
		c.Batch = make([]int64, Batches)
	}
	for b, sum := range other.Batch {
		c.Batch[b] += weight * sum
	}
}

// Mean returns the mean for one campaign.
func (c Count) Mean() float64 { return float64(c.Sum) / (float64(c.N) * float64(c.OutOf)) }

// Error returns the standard error of the mean, from the spread between campaigns. It is 0 for one campaign.
func (c Count) Error() float64 {
	if c.N < 2 {
		return 0
	}
	if c.Squares == [2]uint64{} {
		return math.Sqrt(pairedVariance([]Term{{c, 1}}))
	}
	// n·Σx² - (Σx)² is worked out exactly, since in floats it would be lost to rounding.
	spread := new(big.Int).SetUint64(c.Squares[0])
	spread.Lsh(spread, 64).Or(spread, new(big.Int).SetUint64(c.Squares[1]))
	spread.Mul(spread, big.NewInt(c.N))
	sum := big.NewInt(c.Sum)
	exact, _ := spread.Sub(spread, sum.Mul(sum, sum)).Float64()
	return math.Sqrt(max(0, exact)/float64(c.N-1)) / (float64(c.N) * float64(c.OutOf))
}

// Term is a count's mean times a weight.
type Term struct {
	Count
	Weight float64
}

// Error returns the standard error of a sum of terms from one seed. Terms over the same campaigns are
// paired, so the luck that they share cancels. Any others are taken to be independent.
func Error(terms []Term) float64 {
	var variance float64
	var sizes []int64
	for _, t := range terms {
		switch {
		case !t.batched():
			alone := t.Weight * t.Error()
			variance += float64(alone * alone)
		case !slices.Contains(sizes, t.N):
			sizes = append(sizes, t.N)
			unpaired := func(other Term) bool { return other.N != t.N || !other.batched() }
			variance += pairedVariance(slices.DeleteFunc(slices.Clone(terms), unpaired))
		}
	}
	return math.Sqrt(variance)
}

func (c Count) batched() bool { return c.Batch != nil || c.Sum == 0 }

// pairedVariance returns the variance of a sum of means over the same n campaigns. With B batches, of
// which batch b has n(b) campaigns and strays from its due by d(b), it is Σ d(b)²/n(b) / (B-1) / n.
func pairedVariance(terms []Term) float64 {
	n := terms[0].N
	if n < 2 {
		return 0
	}
	var squares float64
	for size, stray := range strays(terms) {
		squares += stray * stray / size
	}
	return squares / float64(min(n, Batches)-1) / float64(n)
}

// strays yields each batch's number of campaigns, and how far its sum of the terms is from what their means give.
func strays(terms []Term) iter.Seq2[float64, float64] {
	return func(yield func(size, stray float64) bool) {
		n := terms[0].N
		for b := range min(n, Batches) {
			size := float64((n - b + Batches - 1) / Batches)
			var stray float64
			for _, t := range terms {
				if t.Batch != nil {
					stray += float64(t.Weight * (float64(t.Batch[b])/float64(t.OutOf) - float64(size*t.Mean())))
				}
			}
			if !yield(size, stray) {
				return
			}
		}
	}
}

// Tail returns the size of the events that make a sum of terms lopsided: its third moment over its variance. That is
// 1 for rare single events, and 10 for rare ones that count 10. It is 0 unless the terms are over the same
// campaigns and their batches are plainly skewed.
func Tail(terms []Term) float64 {
	const plainSkew = 0.5 // a skewness that 128 even batches seldom show, and that moves no interval much
	if len(terms) == 0 || slices.ContainsFunc(terms, func(t Term) bool { return t.N != terms[0].N }) {
		return 0
	}
	var batches, squares, cubes float64
	for _, stray := range strays(terms) {
		batches, squares, cubes = batches+1, squares+float64(stray*stray), cubes+float64(stray*stray*stray)
	}
	if squares == 0 || math.Abs(cubes/squares) < plainSkew*math.Sqrt(squares/batches) {
		return 0
	}
	return cubes / squares
}
