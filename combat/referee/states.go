package referee

import (
	"math"

	"deathsdoor/rules/seam"
)

// State is all that the ruleset knows of a member. Equal states are one value, which holds the rows of its moves.
type State struct {
	seam.Condition
	seam.Stance
	HasFallen bool // since the last long rest

	number int // in its rulebook
	after  [Fall]*State
	rows   [Rest - Fall + 1][]keyedRow // by the kind of move
}

// Stays reports whether one of the moves that roll no dice is known to change nothing.
func (s *State) Stays(kind Kind) bool { return s.after[kind] == s }

// rulebook applies a ruleset, and hides the type of what the ruleset keeps track of.
type rulebook interface {
	fresh() *State
	// apply makes a move. More is set if another block of rest follows.
	apply(m *seam.Moment, from *State, kind Kind) (to *State, more bool)
	// adopt returns its own state for one of another book of the same ruleset.
	adopt(other rulebook, s *State) *State
	// emptied returns a book of the same rules with no states.
	emptied() rulebook
	size() int
}

type book[S comparable] struct {
	rules     seam.Ruleset[S]
	states    map[position[S]]*State
	positions []position[S] // by the number of the state
}

// position is all that a move can depend on, besides what it is told and what it rolls.
type position[S comparable] struct {
	seam.Character[S]
	falls uint8 // since the last long rest
}

func newBook[S comparable](rules seam.Ruleset[S]) *book[S] {
	return &book[S]{rules: rules, states: map[position[S]]*State{}}
}

func (b *book[S]) fresh() *State     { return b.stateOf(position[S]{Character: seam.Fresh(b.rules)}) }
func (b *book[S]) emptied() rulebook { return newBook(b.rules) }
func (b *book[S]) size() int         { return len(b.positions) }

func (b *book[S]) adopt(other rulebook, s *State) *State {
	return b.stateOf(other.(*book[S]).positions[s.number])
}

func (b *book[S]) stateOf(p position[S]) *State {
	if p.Status == seam.Dead {
		dead := position[S]{}
		dead.Die(p.Fate)
		p = dead
	}
	s := b.states[p]
	if s == nil {
		s = &State{Condition: p.Condition, HasFallen: p.falls > 0, number: len(b.positions)}
		if p.Status != seam.Dead {
			s.Stance = b.rules.Stance(&p.Character)
		}
		b.states[p], b.positions = s, append(b.positions, p)
	}
	return s
}

func (b *book[S]) apply(m *seam.Moment, from *State, kind Kind) (to *State, more bool) {
	p := b.positions[from.number]
	c := &p.Character
	// Rules that never ask how many falls there were have far fewer states without the count.
	if kind == Fall && (p.falls == 0 || (b.rules.CountsFalls() && p.falls < math.MaxUint8)) {
		p.falls++
	}
	m.Fall = max(0, int(p.falls)-1)
	switch kind {
	case Fall:
		b.rules.Recover(m, c, seam.BeforeFall)
		c.Drop()
		b.rules.Fall(m, c)
	case Turn:
		b.rules.Turn(m, c)
	case AfterActing:
		b.rules.AfterActing(m, c)
	case Blow:
		b.rules.Blow(m, c)
	case Heal:
		b.rules.Heal(m, c)
	case Treat:
		b.rules.Treat(m, c)
	case HandOverPotion:
		c.Potions--
	case EndRound:
		b.rules.EndRound(m, c)
	case EndFight:
		b.rules.EndFight(m, c)
	case BeginRest:
		b.rules.BeginRest(m, c)
	case Rest:
		more = b.rules.Rest(m, c)
	case AfterFight:
		b.rules.Recover(m, c, seam.AfterFight)
	case ShortRest:
		b.rules.Recover(m, c, seam.ShortRest)
	case LongRest:
		p.falls = 0
		b.rules.Recover(m, c, seam.LongRest)
	}
	return b.stateOf(p), more
}
