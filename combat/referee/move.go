package referee

import (
	"deathsdoor/internal/dice"
	"deathsdoor/internal/keys"
	"deathsdoor/rules/seam"
	"deathsdoor/sim"
)

// Move is something that the ruleset is asked about one member, with all that it is told.
type Move struct {
	Kind      Kind
	Hit       HitKind
	InFight   bool
	Natural20 bool
	AtRest    bool // a heal comes as a rest begins
	Potion    bool // the heal is one
	HasHealer bool // for a block of rest
	seam.Circumstances
	Medic *Medic // who treats

	// Amount is a fall's overkill, or the HP of a heal.
	Amount int
	// Damage is that of a hit after resistance, and Doubled the same with its dice rolled twice.
	Damage, Doubled int
}

// Medic is the bonus of someone who treats the dying. Get one from [Panel.Medic].
type Medic struct {
	Bonus  keys.Value
	Skill  float64 // the bonus as a number, by which medics are ranked
	number int     // from 1
}

// key packs all of a move but its kind and its amounts into one number, by which its rows are found. Each part is given
// more room than any scenario can fill.
func (mv *Move) key() uint64 {
	key := mv.MaxHP
	key = key<<12 + mv.SaveBonus
	key = key<<5 + mv.MedicPenalty
	key = key<<2 + int(mv.SaveEdge)
	key = key<<2 + int(mv.MedicEdge)
	key = key<<12 + mv.Medic.place()
	key = key<<2 + int(mv.Hit)
	return uint64(key<<5 + bit(mv.InFight)<<4 + bit(mv.Natural20)<<3 + bit(mv.AtRest)<<2 + bit(mv.Potion)<<1 +
		bit(mv.HasHealer))
}

func (m *Medic) place() int {
	if m == nil {
		return 0
	}
	return m.number
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

// Kind is a kind of move.
type Kind uint8

// The moves. Those before Fall roll no dice and are told nothing: see [Referee.Pass].
const (
	EndRound Kind = iota
	EndFight
	AfterFight
	ShortRest
	LongRest
	HandOverPotion

	Fall
	Turn
	AfterActing
	Blow
	Heal
	Treat
	BeginRest
	Rest
)

// HitKind says how a fall or a blow came.
type HitKind uint8

// The kinds of hit.
const (
	Melee HitKind = iota
	Ranged
	Area
)

var hitWords = [...]string{Melee: seam.Melee, Ranged: seam.Ranged, Area: seam.Area}

// moment puts a move into the ruleset's terms. Dealt is how the ruleset asks for the damage.
func (mv *Move) moment(t *sim.Table, dealt func(twice bool) int) seam.Moment {
	m := seam.Moment{Table: t, FightOn: mv.InFight, HasHealer: mv.HasHealer}
	m.Circumstances = mv.Circumstances
	m.Hit = seam.Hit{Kind: hitWords[mv.Hit], Natural20: mv.Natural20, Dealt: dealt}
	switch mv.Kind {
	case Fall:
		m.Overkill = dice.Constant(mv.Amount)
	case Heal:
		m.Healing = seam.Healing{Amount: dice.Constant(mv.Amount), AtRest: mv.AtRest, Potion: mv.Potion}
	case Treat:
		m.MedicBonus = mv.Medic.Bonus
	default:
	}
	return m
}

// Result is how a move ended.
type Result struct {
	To *State
	seam.Result
	DeathSaves, Hours int
	MoreRest          bool // another block of rest follows
}
