package campaign

import (
	"cmp"
	"math"

	"deathsdoor/internal/dice"
	"deathsdoor/internal/keys"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules/seam"
	"deathsdoor/sim"
)

// move is something that the ruleset is asked about one member, with all that it is told.
type move struct {
	kind moveKind
	when occasion
	// input is a fall's overkill; a blow's number in setup.attacks, or a blast's damage; or the place in
	// the party of who heals or treats.
	input int32
}

// variant numbers the moves of one kind, from 0.
func (mv move) variant() int { return int(mv.input)*int(numOccasions) + int(mv.when) }

type moveKind uint8

// The moves. Those before numPassings roll no dice and take no input.
const (
	endRound moveKind = iota
	endFight
	afterFight
	shortRest
	longRest
	handOverPotion
	numPassings

	fall
	turn
	afterActing
	blow
	heal
	healAtRest
	treat
	beginRest
	restAlone
	restWithHealer
	numMoves
)

// byPotion is the input of a heal that no member casts.
const byPotion = plan.MostMembers

// occasion says whether the fight is on and, for a fall or a blow, what kind of hit it comes of.
type occasion uint8

const (
	fightOver occasion = iota
	inFight
	meleeHit
	meleeNatural20
	rangedHit
	rangedNatural20
	areaHit
	numOccasions
)

var hitOf = [numOccasions]seam.Hit{
	meleeHit: {Kind: seam.Melee}, meleeNatural20: {Kind: seam.Melee, Natural20: true},
	rangedHit: {Kind: seam.Ranged}, rangedNatural20: {Kind: seam.Ranged, Natural20: true},
	areaHit: {Kind: seam.Area},
}

// occasion returns the kind of hit that an attack makes with a d20.
func (a *attack) occasion(natural int) occasion {
	if a.ranged {
		return rangedHit + occasion(natural/20)
	}
	return meleeHit + occasion(natural/20)
}

// moment puts a move into the ruleset's terms.
func (c *setup) moment(t *sim.Table, of *sheet, mv move) seam.Moment {
	m := seam.Moment{Table: t, InCampaign: true, HasHealer: mv.kind == restWithHealer}
	m.MaxHP = of.MaxHP
	m.Hit = hitOf[mv.when]
	m.Hit.Kind = cmp.Or(m.Hit.Kind, seam.Melee) // a script may read it at any moment
	m.FightOn = mv.when != fightOver
	switch {
	case mv.kind == fall:
		m.Overkill = dice.Constant(int(mv.input))
	case mv.kind == blow && mv.when == areaHit:
		m.Hit.Damage = dice.Constant(int(mv.input))
		m.Hit.Doubled = m.Hit.Damage
	case mv.kind == blow:
		damage := c.attacks[mv.input].damage
		m.Hit.Dealt = func(twice bool) int {
			if twice {
				return t.Roll("damage", damage.dice[1], damage.of)
			}
			return t.Roll("damage", damage.dice[0], damage.of)
		}
	case mv.kind == heal, mv.kind == healAtRest:
		m.Healing = seam.Healing{Amount: seam.Potion, Potion: true, AtRest: mv.kind == healAtRest}
		if mv.input != byPotion {
			m.Healing.Amount, m.Healing.Potion = c.party[mv.input].Heal, false
		}
	case mv.kind == treat:
		m.MedicBonus = c.party[mv.input].Value(plan.Medicine)
	}
	return m
}

// Referee applies a ruleset to one member, and hides the type of what the ruleset keeps track of.
type Referee interface {
	// fresh returns the state of a member who has just joined.
	fresh() *state
	// apply makes a move. More is set if another block of rest follows.
	apply(m *seam.Moment, from *state, kind moveKind) (to *state, more bool)
	// size returns how many states there are so far.
	size() int
	// forget drops all states, and returns a new one in place of the one given.
	forget(keep *state) *state
}

// NewReferee returns the referee of a ruleset that was made for a member with these values.
func NewReferee[S comparable](rules seam.Ruleset[S], _ func(key string) keys.Value) Referee {
	r := &referee[S]{rules: rules, states: map[position[S]]*state{}, mostFalls: 1}
	if rules.CountsFalls() {
		r.mostFalls = math.MaxUint8
	}
	r.start.Character = seam.Fresh(rules)
	return r
}

type referee[S comparable] struct {
	rules     seam.Ruleset[S]
	start     position[S]
	mostFalls uint8 // where counting stops. Rules that never ask have far fewer states without the count
	states    map[position[S]]*state
	positions []position[S] // by the number of the state
}

// position is all that a move can depend on, besides its input and its rolls.
type position[S comparable] struct {
	seam.Character[S]
	falls uint8 // since the last long rest
}

func (r *referee[S]) fresh() *state { return r.stateOf(r.start) }

func (r *referee[S]) size() int { return len(r.positions) }

func (r *referee[S]) forget(keep *state) *state {
	kept := r.positions[keep.number]
	r.states, r.positions = map[position[S]]*state{}, nil
	if keep == deadState {
		return deadState
	}
	return r.stateOf(kept)
}

func (r *referee[S]) stateOf(p position[S]) *state {
	if p.Status == seam.Dead {
		dead := position[S]{}
		dead.Die(p.Fate)
		p = dead
	}
	s := r.states[p]
	if s == nil {
		var stance seam.Stance
		if p.Status != seam.Dead {
			stance = r.rules.Stance(&p.Character)
		}
		s = newState(p.Condition, stance)
		s.hasFallen, s.number = p.falls > 0, len(r.positions)
		r.states[p], r.positions = s, append(r.positions, p)
	}
	return s
}

func (r *referee[S]) apply(m *seam.Moment, from *state, kind moveKind) (to *state, more bool) {
	p := r.positions[from.number]
	c := &p.Character
	if kind == fall && p.falls < r.mostFalls {
		p.falls++
	}
	m.Fall = max(0, int(p.falls)-1)
	switch kind {
	case fall:
		r.rules.Recover(m, c, seam.BeforeFall)
		c.Drop()
		r.rules.Fall(m, c)
	case turn:
		r.rules.Turn(m, c)
	case afterActing:
		r.rules.AfterActing(m, c)
	case blow:
		r.rules.Blow(m, c)
	case heal, healAtRest:
		r.rules.Heal(m, c)
	case treat:
		r.rules.Treat(m, c)
	case handOverPotion:
		c.Potions--
	case endRound:
		r.rules.EndRound(m, c)
	case endFight:
		r.rules.EndFight(m, c)
	case beginRest:
		r.rules.BeginRest(m, c)
	case restAlone, restWithHealer:
		more = r.rules.Rest(m, c)
	case afterFight:
		r.rules.Recover(m, c, seam.AfterFight)
	case shortRest:
		r.rules.Recover(m, c, seam.ShortRest)
	case longRest:
		p.falls = 0
		r.rules.Recover(m, c, seam.LongRest)
	case numPassings, numMoves:
	}
	return r.stateOf(p), more
}
