package sample

import "deathsdoor/internal/aliastable"

// column is one column of an alias table: a uniform 64-bit coin under keep picks the high half of
// picks, and any other picks the low half.
type column struct{ keep, picks uint64 }

type aliaser struct{ aliastable.Builder }

// fill makes table pick base+i with a chance in proportion to chances[i]. The table may be longer
// than chances.
func (a *aliaser) fill(table []column, chances []float64, base int32) {
	a.Build(len(table), chances, func(i int32, keep uint64, under, over int32) {
		table[i] = column{keep, uint64(base+under)<<32 | uint64(base+over)}
	})
}
