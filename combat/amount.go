package combat

import (
	"math/bits"

	"deathsdoor/internal/aliastable"
	"deathsdoor/internal/dice"
)

// Amount is dice with an alias table of their totals, so that any roll takes one draw.
type Amount struct {
	table
	Dice    *dice.Dice
	Mean    float64
	doubled *Amount // made when the first critical hit needs it
}

// table has a column for each total, from the lowest.
type table struct {
	columns []column
	lowest  int
}

// column gives its own total for a coin under keep, and otherwise that of another.
type column struct {
	keep  uint32
	other int32
}

func newAmount(d *dice.Dice) *Amount {
	odds := d.Odds()
	columns := make([]column, len(odds.Chances))
	new(aliastable.Builder).Build(len(columns), odds.Chances, func(i int32, keep uint64, _, other int32) {
		columns[i] = column{uint32(keep >> 32), other}
	})
	return &Amount{table: table{columns, odds.Min}, Dice: d, Mean: d.Mean()}
}

func (t *table) at(draw uint64) int {
	own, coin := bits.Mul64(draw, uint64(len(t.columns)))
	c := t.columns[own]
	// Arithmetic picks the total, since no branch could foresee the coin.
	kept := oneIf(uint32(coin>>32) < c.keep)
	return t.lowest + int(c.other) + kept*(int(own)-int(c.other))
}

// rolled returns the amount itself, or for a critical hit the one whose dice are rolled twice.
func (a *Amount) rolled(twice bool) *Amount {
	if twice {
		return a.twice()
	}
	return a
}

//go:noinline
func (a *Amount) twice() *Amount {
	if a.doubled == nil {
		a.doubled = newAmount(a.Dice.Doubled())
	}
	return a.doubled
}

// Scale multiplies by a percentage, rounds halves up, and keeps at least 1.
func Scale(n, percent int) int { return max(1, (n*percent+50)/100) }
