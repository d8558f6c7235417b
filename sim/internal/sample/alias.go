package sample

// column is one column of an alias table: a uniform 64-bit coin under keep picks the high half of
// picks, and any other picks the low half.
type column struct{ keep, picks uint64 }

func newColumn(keep uint64, under, over int32) column {
	return column{keep, uint64(under)<<32 | uint64(over)}
}

// aliaser builds alias tables by Vose's method, reusing its scratch space.
type aliaser struct {
	scaled       []float64
	small, large []int32
}

// fill makes table pick base+i with a chance in proportion to chances[i]. The table may be longer
// than chances; its spare columns are never picked for themselves.
func (a *aliaser) fill(table []column, chances []float64, base int32) {
	total, likeliest := 0.0, int32(0)
	for i, p := range chances {
		total += p
		if p > chances[likeliest] {
			likeliest = int32(i)
		}
	}
	a.scaled = zeroed(a.scaled, len(table))
	for i, p := range chances {
		a.scaled[i] = p / total * float64(len(table))
	}
	a.small, a.large = a.small[:0], a.large[:0]
	for i, p := range a.scaled {
		if p < 1 {
			a.small = append(a.small, int32(i))
		} else {
			a.large = append(a.large, int32(i))
		}
	}
	for len(a.small) > 0 {
		s, l := a.small[len(a.small)-1], likeliest // the fallback only takes up rounding error
		a.small = a.small[:len(a.small)-1]
		if n := len(a.large); n > 0 {
			l = a.large[n-1]
			a.scaled[l] -= 1 - a.scaled[s]
			if a.scaled[l] < 1 {
				a.large, a.small = a.large[:n-1], append(a.small, l)
			}
		}
		keep := uint64(max(0, a.scaled[s])*(1<<63)) << 1
		table[s] = newColumn(keep, base+min(s, int32(len(chances)-1)), base+l)
	}
	for _, l := range a.large {
		table[l] = newColumn(0, base+l, base+l)
	}
}
