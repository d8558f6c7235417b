package scene

import (
	"fmt"
	"math"

	"deathsdoor/combat"
	"deathsdoor/sim"
)

// dice is a [combat.ScriptedDice].
type dice struct {
	d20s, totals []int
	lots         []float64
	missing      bool // a d20 was needed and not given
	// inOrder makes each d20 far lower than the last, so that initiative keeps everyone as they were given.
	inOrder bool
	falling int
}

func next[T int | float64](list *[]T, otherwise T) T {
	if len(*list) == 0 {
		return otherwise
	}
	first := (*list)[0]
	*list = (*list)[1:]
	return first
}

func (d *dice) Face(sides int) int {
	switch {
	case sides != 20:
		return next(&d.totals, (sides+1)/2)
	case d.inOrder:
		d.falling -= 100
		return d.falling
	default:
		d.missing = d.missing || len(d.d20s) == 0
		return next(&d.d20s, 10)
	}
}

func (d *dice) Total(a *combat.Amount) int { return next(&d.totals, int(math.Floor(a.Mean))) }

func (d *dice) Share() float64 { return next(&d.lots, 0) }

// D20s adds a spare face, so that it shows when the ruleset rolls more than were given.
func (d *dice) D20s() []int { return append(d.d20s[:len(d.d20s):len(d.d20s)], 10) }

func (d *dice) Rolled(n int) {
	d.missing = d.missing || n > len(d.d20s)
	d.d20s = d.d20s[min(n, len(d.d20s)):]
}

// lineOf words an event. A ruleset's roll reads as in "death save: 8 + 3 = 11".
func lineOf(e sim.Event) string {
	if r := e.Roll; r != nil {
		return fmt.Sprintf("%s: %d + %d = %d", r.Name, r.Natural, r.Total-r.Natural, r.Total)
	}
	return e.Text
}
