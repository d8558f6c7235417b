package referee

import (
	"errors"

	"deathsdoor/sim"
	"deathsdoor/sim/chain"
)

// A move is played with real dice, and not from a table, if its rolls can go more ways than mostWays, or if an
// amount in it is above mostAmount.
const mostWays, mostAmount = 5000, 2000

// row is all the ways that a move can end, in the order of the rolls that first lead to them. So a draw means
// much the same under two rulesets that differ a little.
type row struct {
	outcomes []outcome // nil if there are too many
	// These say which damage the ruleset asks for. If any, the row to use is a further one.
	readsDamage, readsDoubled bool
	further                   []*row // by an amount
}

type outcome struct {
	upTo float64 // the sum of the row's chances so far
	Result
}

// byHand is the row of a move that is not kept in a table.
var byHand = &row{}

// Play makes a move. It takes one draw whatever the ruleset rolls, which keeps cells with other rules in step.
func (r *Referee) Play(from *State, mv *Move, draw uint64) *Result {
	outcomes := r.rowOf(from, mv).outcomes
	if outcomes == nil {
		result, _ := r.playByHand(from, *mv, draw, false)
		return &result
	}
	share := float64(int64(draw>>11)) / (1 << 53)
	i := 0
	for i < len(outcomes)-1 && share >= outcomes[i].upTo {
		i++
	}
	return &outcomes[i].Result
}

// rowOf finds a move's row by its key, then by its amount, and then by any damage that the ruleset asks for.
func (r *Referee) rowOf(from *State, mv *Move) *row {
	found := r.further(r.rowOfKey(from, mv), mv.Amount, from, mv, false)
	readsDoubled := found.readsDoubled
	if found.readsDamage {
		found = r.further(found, mv.Damage, from, mv, !readsDoubled)
	}
	if readsDoubled && found != byHand {
		found = r.further(found, mv.Doubled, from, mv, true)
	}
	return found
}

// keyedRow is the row that holds those of all moves with one key.
type keyedRow struct {
	key uint64
	row
}

// rowOfKey finds a move's row by its key alone. A state has few of each kind, so a search is quicker than a map.
func (r *Referee) rowOfKey(from *State, mv *Move) *row {
	key, rows := mv.key(), &from.rows[mv.Kind-Fall]
	for i := range *rows {
		if found := &(*rows)[i]; found.key == key {
			return &found.row
		}
	}
	*rows = append(*rows, keyedRow{key: key})
	r.panel.bytes += rowBytes
	return &(*rows)[len(*rows)-1].row
}

// further returns the row under another for an amount, and makes it if it is the first. Last says that no row
// will come under this one.
func (r *Referee) further(of *row, amount int, from *State, mv *Move, last bool) *row {
	if amount < len(of.further) && of.further[amount] != nil {
		return of.further[amount]
	}
	if amount > mostAmount {
		return byHand
	}
	made := r.follow(from, *mv)
	if r.panel.Err != nil {
		return byHand
	}
	if sure := len(made.outcomes) == 1; sure && (last || (!made.readsDamage && !made.readsDoubled)) {
		made = r.share(made.outcomes)
	} else {
		r.panel.bytes += rowBytes + len(made.outcomes)*outcomeBytes
	}
	missing := max(0, amount+1-len(of.further))
	of.further = append(of.further, make([]*row, missing)...)
	of.further[amount] = made
	r.panel.bytes += missing * placeBytes
	return made
}

// share returns the one row that has just this outcome.
func (r *Referee) share(only []outcome) *row {
	if r.sure[only[0].Result] == nil {
		r.sure[only[0].Result] = &row{outcomes: only}
		r.panel.bytes += rowBytes + outcomeBytes
	}
	return r.sure[only[0].Result]
}

// follow goes every way through a move, and merges those that end alike.
func (r *Referee) follow(from *State, mv Move) *row {
	if r.panel.Err != nil {
		return byHand
	}
	made := &row{}
	var last Result
	place := map[Result]int{}
	move := func(t *sim.Table) { last = r.apply(t, from, &mv, made) }
	err := r.panel.mover.Follow(r.panel.ctx, mostWays, move, func(counts [chain.Counters]int32, chance float64) {
		last.count(counts)
		if _, seen := place[last]; !seen {
			place[last] = len(made.outcomes)
			made.outcomes = append(made.outcomes, outcome{Result: last})
		}
		made.outcomes[place[last]].upTo += chance
	})
	if err != nil {
		if _, tooBig := errors.AsType[*chain.TooBigError](err); !tooBig {
			r.panel.Err = err
		}
		return byHand
	}
	for i := 1; i < len(made.outcomes); i++ {
		made.outcomes[i].upTo += made.outcomes[i-1].upTo
	}
	return made
}
