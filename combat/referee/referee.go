// Package referee asks a ruleset what happens to a member at 0 HP, and keeps the answers.
//
// The first time that a move comes up in some state, its rolls are followed every way, and the ways that it can
// end are kept as a row of a table. After that the move takes one draw, so a script plays as fast as keys.
package referee

import (
	"context"
	"errors"

	"deathsdoor/rules"
	"deathsdoor/rules/seam"
	"deathsdoor/sim"
	"deathsdoor/sim/chain"
)

const (
	// A move whose rolls can go more ways than this is played with real dice, and not from a table.
	mostWays = 5000
	// mostBytes bounds a panel's tables. Past it they are dropped, and made afresh as they come up.
	mostBytes = 8 << 20
	// Roughly what a state, a row and an outcome take.
	stateBytes, rowBytes, outcomeBytes = 600, 200, 64
)

// Panel is the referees of one party, who share an error and a limit on memory. One goroutine uses it at a time.
type Panel struct {
	// Err is the first error. After it every move kills, so that the fight soon ends.
	Err error

	ctx      context.Context
	mover    *sim.Mover
	referees []*Referee
	bytes    int
}

// NewPanel returns a panel that stops work when ctx is cancelled.
func NewPanel(ctx context.Context) *Panel { return &Panel{ctx: ctx, mover: sim.NewMover()} }

// Referee applies a ruleset to one member.
type Referee struct {
	panel *Panel
	book  rulebook
	fresh *State
}

// Referee returns the referee of a cell whose character is the member.
func (p *Panel) Referee(c rules.Cell) *Referee {
	r := &Referee{panel: p}
	if c.Ruleset.Scripted() {
		r.book = newBook(c.Scripted())
	} else {
		r.book = newBook(c.Keyed())
	}
	r.fresh = r.book.fresh()
	p.referees = append(p.referees, r)
	return r
}

// Tidy drops the tables if they have grown too big. No state from before may be used afterwards, except through
// the function that it returns, which is nil if nothing was dropped. No result changes.
func (p *Panel) Tidy() (renew func(r *Referee, s *State) *State) {
	if p.bytes <= mostBytes {
		return nil
	}
	old := map[*Referee]rulebook{}
	for _, r := range p.referees {
		old[r], r.book = r.book, r.book.emptied()
		r.fresh = r.book.fresh()
	}
	p.bytes = 0
	return func(r *Referee, s *State) *State { return r.book.adopt(old[r], s) }
}

// Fresh returns the state of a member who has just joined.
func (r *Referee) Fresh() *State { return r.fresh }

// Adopt returns the state that stands for another referee's, as when a member gains a level.
func (r *Referee) Adopt(other *Referee, s *State) *State { return r.book.adopt(other.book, s) }

// row is all the ways that a move can end, in the order of the rolls that first lead to them. So a draw means
// much the same under two rulesets that differ a little.
type row struct {
	key      Move
	outcomes []outcome // nil if there are too many
	// These say which damage the ruleset asks for. If any, the row to use is the one for that amount.
	readsDamage, readsDoubled bool
}

type outcome struct {
	upTo float64 // the sum of the row's chances so far
	Result
}

// Play makes a move. It takes one draw whatever the ruleset rolls, which keeps cells with other rules in step.
func (r *Referee) Play(from *State, mv *Move, draw uint64) *Result {
	key := *mv
	key.Damage, key.Doubled = 0, 0
	found := r.rowOf(from, &key, mv)
	if found.readsDamage {
		key.Damage = mv.Damage + 1 // so that 0 is not taken for the row above
	}
	if found.readsDoubled {
		key.Doubled = mv.Doubled + 1
	}
	if found.readsDamage || found.readsDoubled {
		found = r.rowOf(from, &key, mv)
	}
	if found.outcomes == nil {
		result, _ := r.playByHand(from, *mv, draw, false)
		return &result
	}
	share := float64(int64(draw>>11)) / (1 << 53)
	i := 0
	for i < len(found.outcomes)-1 && share >= found.outcomes[i].upTo {
		i++
	}
	return &found.outcomes[i].Result
}

func (r *Referee) rowOf(from *State, key, mv *Move) *row {
	last := &from.last[key.Kind-Fall]
	if *last != nil && (*last).key == *key {
		return *last
	}
	found := from.rows[*key]
	if found == nil {
		found = r.follow(from, *mv)
		if r.panel.Err != nil {
			return found
		}
		if from.rows == nil {
			from.rows = map[Move]*row{}
		}
		found.key, from.rows[*key] = *key, found
		r.panel.bytes += rowBytes + len(found.outcomes)*outcomeBytes
	}
	if key.Damage == 0 && key.Doubled == 0 {
		*last = found
	}
	return found
}

// follow goes every way through a move, and merges those that end alike.
func (r *Referee) follow(from *State, mv Move) *row {
	made := &row{}
	if r.panel.Err != nil {
		return made
	}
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
		return &row{}
	}
	for i := 1; i < len(made.outcomes); i++ {
		made.outcomes[i].upTo += made.outcomes[i-1].upTo
	}
	return made
}

// apply makes a move on a table, and notes in the row which damage the ruleset asked for.
func (r *Referee) apply(t *sim.Table, from *State, mv *Move, in *row) Result {
	moment := mv.moment(t, func(twice bool) int {
		damage, how := mv.Damage, ""
		if twice {
			damage, how = mv.Doubled, ", as a critical hit"
		}
		in.readsDoubled, in.readsDamage = in.readsDoubled || twice, in.readsDamage || !twice
		if t.Narrating() && mv.Kind == Blow {
			t.Sayf("Takes %d damage%s.", damage, how)
		}
		return int(damage)
	})
	before := r.book.size()
	to, more := r.book.apply(&moment, from, mv.Kind)
	r.panel.bytes += (r.book.size() - before) * stateBytes
	return Result{To: to, Result: moment.TakeResult(), MoreRest: more}
}

func (r *Result) count(counts [chain.Counters]int32) {
	r.DeathSaves, r.Hours = int(counts[seam.DeathSaves]), int(counts[seam.Hours])
}

// Pass makes one of the moves that roll no dice, and returns the state after it.
func (r *Referee) Pass(from *State, kind Kind) *State {
	if from.after[kind] != nil {
		return from.after[kind]
	}
	result, _ := r.playByHand(from, Move{Kind: kind, InFight: kind == EndRound}, 0, false)
	if r.panel.Err == nil {
		from.after[kind] = result.To
	}
	return result.To
}
