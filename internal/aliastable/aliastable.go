// Package aliastable builds alias tables, which turn one uniform draw into one of many outcomes in constant time.
package aliastable

import "slices"

// Builder builds tables by Vose's method, reusing its scratch space.
type Builder struct {
	scaled       []float64
	small, large []int32
}

// Build shares the outcomes among so many columns, in proportion to their chances, and gives each column to set.
// A draw picks a column evenly, and then the outcome under if a uniform 64-bit coin is under keep, or else over.
// There may be more columns than outcomes.
func (b *Builder) Build(columns int, chances []float64, set func(column int32, keep uint64, under, over int32)) {
	total, likeliest := 0.0, int32(0)
	for i, p := range chances {
		total += p
		if p > chances[likeliest] {
			likeliest = int32(i)
		}
	}
	b.scaled = slices.Grow(b.scaled[:0], columns)[:columns]
	clear(b.scaled)
	for i, p := range chances {
		b.scaled[i] = p / total * float64(columns)
	}
	b.small, b.large = b.small[:0], b.large[:0]
	for i, p := range b.scaled {
		if p < 1 {
			b.small = append(b.small, int32(i))
		} else {
			b.large = append(b.large, int32(i))
		}
	}
	for len(b.small) > 0 {
		s, l := b.small[len(b.small)-1], likeliest // the fallback only takes up rounding error
		b.small = b.small[:len(b.small)-1]
		if n := len(b.large); n > 0 {
			l = b.large[n-1]
			b.scaled[l] -= 1 - b.scaled[s]
			if b.scaled[l] < 1 {
				b.large, b.small = b.large[:n-1], append(b.small, l)
			}
		}
		keep := uint64(max(0, b.scaled[s])*(1<<63)) << 1
		set(s, keep, min(s, int32(len(chances)-1)), l)
	}
	for _, l := range b.large {
		set(l, 0, l, l)
	}
}
