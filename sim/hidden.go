package sim

import "deathsdoor/internal/dice"

// mostHidden is the most results of a hidden check, all of which each look goes through.
const mostHidden = 400

// Hidden is a check that was rolled out of sight. It is for rules that cannot name their classes
// beforehand: each look splits the results only as far as that look needs.
type Hidden struct {
	table    *Table
	possible []hiddenResult // given the looks so far
}

type hiddenResult struct {
	natural, total int
	chance         float64
}

// Hide rolls a check out of sight, or returns nil if it must be rolled by [Table.Check]. It works only
// while a [Memo] learns a part. Anywhere else a choice may follow, and the chooser sees the dice.
func (t *Table) Hide(c Check) *Hidden {
	if !t.learning {
		return nil
	}
	if c.Die == nil {
		c.Die = d20
	}
	extra := c.extraOdds()
	n := len(c.Die.Odds().Chances) * len(extra.Chances)
	if n > mostHidden {
		return nil
	}
	h := &Hidden{table: t, possible: make([]hiddenResult, 0, n)}
	naturals := t.forks.naturals(&c)
	for i, p := range naturals.Chances {
		for j, q := range extra.Chances {
			natural := naturals.Min + i
			h.possible = append(h.possible, hiddenResult{natural, natural + extra.Min + j + c.Bonus, p * q})
		}
	}
	return h
}

// Look returns the class of the check's result.
func (h *Hidden) Look(class func(natural, total int) int) int {
	f := &h.table.forks
	if f.fresh() {
		sum := 0.0
		for _, r := range h.possible {
			sum += r.chance
		}
		for _, r := range h.possible {
			f.add(class(r.natural, r.total), r.chance/sum)
		}
	}
	seen, kept := f.take(), h.possible[:0]
	for _, r := range h.possible {
		if class(r.natural, r.total) == seen {
			kept = append(kept, r)
		}
	}
	h.possible = kept
	return seen
}

var nothingAdded = dice.Odds{Chances: []float64{1}}

func (c *Check) extraOdds() dice.Odds {
	if c.Extra == nil {
		return nothingAdded
	}
	return c.Extra.Odds()
}
