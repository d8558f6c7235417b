package referee

import (
	"deathsdoor/internal/dice"
	"deathsdoor/internal/keys"
	"deathsdoor/rules/seam"
	"deathsdoor/sim"
)

// Move is something that the ruleset is asked about one member, with all that it is told. With the member's
// state it is the key of a row in the tables, so it is small and has no padding.
type Move struct {
	Medic *keys.Value // the bonus of whoever treats

	MaxHP int32
	// Amount is a fall's overkill, or the HP of a heal.
	Amount int32
	// Damage is that of a hit after resistance, and Doubled the same with its dice rolled twice.
	Damage, Doubled int32

	SaveBonus, MedicPenalty int16
	SaveEdge, MedicEdge     sim.Edge

	Kind      Kind
	Hit       HitKind
	InFight   bool
	Natural20 bool
	AtRest    bool    // a heal comes as a rest begins
	Potion    bool    // the heal is one
	HasHealer bool    // for a block of rest
	spare     [3]byte //nolint:unused // Padding would make the key slow to hash.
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
	numKinds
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
	m.Circumstances = seam.Circumstances{
		MaxHP: int(mv.MaxHP), SaveBonus: int(mv.SaveBonus), SaveEdge: mv.SaveEdge,
		MedicPenalty: int(mv.MedicPenalty), MedicEdge: mv.MedicEdge,
	}
	m.Hit = seam.Hit{Kind: hitWords[mv.Hit], Natural20: mv.Natural20, Dealt: dealt}
	switch mv.Kind {
	case Fall:
		m.Overkill = dice.Constant(int(mv.Amount))
	case Heal:
		m.Healing = seam.Healing{Amount: dice.Constant(int(mv.Amount)), AtRest: mv.AtRest, Potion: mv.Potion}
	case Treat:
		m.MedicBonus = *mv.Medic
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
