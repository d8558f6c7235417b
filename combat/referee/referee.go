// Package referee asks a ruleset what happens to a member at 0 HP, and keeps the answers.
//
// The first time that a move comes up in some state, its rolls are followed every way, and the ways that it can
// end are kept as a row of a table. After that the move takes one draw, so a script plays as fast as keys.
package referee

import (
	"context"

	"deathsdoor/internal/keys"
	"deathsdoor/rules"
	"deathsdoor/rules/seam"
	"deathsdoor/sim"
	"deathsdoor/sim/chain"
)

const (
	// mostBytes bounds a panel's tables. Past it they are dropped, and made afresh as they come up.
	mostBytes = 8 << 20
	// Roughly what a state, a row, an outcome and a place for a row take.
	stateBytes, rowBytes, outcomeBytes, placeBytes = 600, 100, 64, 8
)

// Panel is the referees of one party, who share an error and a limit on memory. One goroutine uses it at a time.
type Panel struct {
	// Err is the first error. After it every move kills, so that the fight soon ends.
	Err error

	ctx      context.Context
	mover    *sim.Mover
	referees []*Referee
	medics   []*Medic
	bytes    int
}

// NewPanel returns a panel that stops work when ctx is cancelled.
func NewPanel(ctx context.Context) *Panel { return &Panel{ctx: ctx, mover: sim.NewMover()} }

// Referee applies a ruleset to one member.
type Referee struct {
	panel *Panel
	book  rulebook
	fresh *State
	sure  map[Result]*row // the rows of one outcome, which many moves share
}

// Referee returns the referee of a cell whose character is the member.
func (p *Panel) Referee(c rules.Cell) *Referee {
	r := &Referee{panel: p, sure: map[Result]*row{}}
	if c.Ruleset.Scripted() {
		r.book = newBook(c.Scripted())
	} else {
		r.book = newBook(c.Keyed())
	}
	r.fresh = r.book.fresh()
	p.referees = append(p.referees, r)
	return r
}

// Medic returns the medic of a bonus.
func (p *Panel) Medic(bonus keys.Value) *Medic {
	for _, m := range p.medics {
		if m.Bonus.String() == bonus.String() {
			return m
		}
	}
	p.medics = append(p.medics, &Medic{bonus, bonus.Magnitude(), len(p.medics) + 1})
	return p.medics[len(p.medics)-1]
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
		r.fresh, r.sure = r.book.fresh(), map[Result]*row{}
	}
	p.bytes = 0
	return func(r *Referee, s *State) *State { return r.book.adopt(old[r], s) }
}

// Fresh returns the state of a member who has just joined.
func (r *Referee) Fresh() *State { return r.fresh }

// Adopt returns the state that stands for another referee's, as when a member gains a level.
func (r *Referee) Adopt(other *Referee, s *State) *State { return r.book.adopt(other.book, s) }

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
		return damage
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
