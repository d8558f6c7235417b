package combat

import (
	"math/bits"

	"deathsdoor/internal/aliastable"
	"deathsdoor/internal/dice"
)

// Amount is dice with an alias table of their totals, so that any roll takes one draw.
type Amount struct {
	columns []column
	Dice    *dice.Dice
	Mean    float64
	doubled *Amount // made when the first critical hit needs it
}

// column holds two totals: the first for a coin at or over keep, and the second for one under it.
type column struct {
	keep   uint64
	totals [2]int32
}

func newAmount(d *dice.Dice) *Amount {
	odds := d.Odds()
	a := &Amount{Dice: d, Mean: d.Mean(), columns: make([]column, len(odds.Chances))}
	lowest := int32(odds.Min)
	new(aliastable.Builder).Build(len(a.columns), odds.Chances, func(i int32, keep uint64, under, over int32) {
		a.columns[i] = column{keep, [2]int32{lowest + over, lowest + under}}
	})
	return a
}

func (a *Amount) at(draw uint64) int {
	i, coin := bits.Mul64(draw, uint64(len(a.columns)))
	c := &a.columns[i]
	return int(c.totals[oneIf(coin < c.keep)])
}

// twice returns the amount of a critical hit.
func (a *Amount) twice() *Amount {
	if a.doubled == nil {
		a.doubled = newAmount(a.Dice.Doubled())
	}
	return a.doubled
}

// Scale multiplies by a percentage, rounds halves up, and keeps at least 1.
func Scale(n, percent int) int { return max(1, (n*percent+50)/100) }
