package day

import (
	"deathsdoor/internal/dice"
	"deathsdoor/internal/keys"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/seam"
	"deathsdoor/rules/situation"
)

// Situation is what the scenario says of the day.
type Situation struct {
	Falls    int
	MaxHP    int
	Overkill *dice.Dice // nil to take the hit's damage from MaxHP until it is gone

	RoundsLeft                int
	Hit                       seam.Hit
	HitChance, HitChanceAwake float64

	Medic, Healer Ally
	MedicBonus    keys.Value
	HealerAmount  *dice.Dice
}

// Ally is someone who comes to help. The zero value is nobody.
type Ally struct {
	Comes   bool
	Arrives int     // the first round in which they act
	Chance  float64 // of acting in each round from then on
}

// SituationOf reads a situation from its keys.
func SituationOf(v explain.Values) Situation {
	damage := v.Of(situation.Damage).Dice()
	s := Situation{
		Falls:        v.Of(situation.Falls).Int(),
		MaxHP:        v.Of(situation.MaxHP).Int(),
		HealerAmount: v.Of(situation.HealerAmount).Dice(),
		Overkill:     v.Of(situation.Overkill).Dice(),
		RoundsLeft:   v.Of(situation.RoundsLeft).Int(),
		Hit:          seam.Hit{Kind: v.Of(situation.Hit).Word(), Damage: damage, Doubled: damage.Doubled()},
		MedicBonus:   v.Of(situation.MedicBonus),
	}
	s.HitChance, s.HitChanceAwake = situation.HitChances(v)
	if situation.AMedic.Holds(v) {
		s.Medic = Ally{Comes: true, Arrives: v.Of(situation.MedicArrives).Int(), Chance: 1}
	}
	if situation.AHealer.Holds(v) {
		s.Healer = Ally{true, v.Of(situation.HealerArrives).Int(), v.Of(situation.HealerChance).Chance()}
	}
	return s
}
