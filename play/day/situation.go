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
	Falls      int
	MaxHP      int
	Potions    int
	Exhaustion int
	Overkill   *dice.Dice // nil to take the hit's damage from MaxHP until it is gone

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
		Potions:      v.Of(situation.Potions).Int(),
		Exhaustion:   v.Of(situation.Exhaustion).Int(),
		HealerAmount: v.Of(situation.HealerAmount).Dice(),
		Overkill:     v.Of(situation.Overkill).Dice(),
		RoundsLeft:   v.Of(situation.RoundsLeft).Int(),
		Hit:          seam.Hit{Kind: v.Of(situation.Hit).Word(), Damage: damage, Doubled: damage.Doubled()},
		MedicBonus:   v.Of(situation.MedicBonus),
	}
	s.HitChance, s.HitChanceAwake = hitChances(v)
	if AMedic.Holds(v) {
		s.Medic = Ally{Comes: true, Arrives: v.Of(situation.MedicArrives).Int(), Chance: 1}
	}
	if AHealer.Holds(v) {
		s.Healer = Ally{true, v.Of(situation.HealerArrives).Int(), v.Of(situation.HealerChance).Chance()}
	}
	return s
}

func hitChances(v explain.Values) (unconscious, awake float64) {
	unconscious = v.Of(situation.HitChance).Chance()
	if v.Of(situation.HitChanceAwake).Word() == "same" {
		return unconscious, unconscious
	}
	return unconscious, v.Of(situation.HitChanceAwake).Chance()
}

// HitsCanLand reports whether anyone would attack the character, given a fight.
func HitsCanLand(v explain.Values) bool {
	unconscious, awake := hitChances(v)
	return unconscious > 0 || awake > 0
}

// What a day may lack.
var (
	AMedic = explain.Needs(explain.Not(situation.MedicBonus, "none"), "there is no medic (medic.bonus is none)").
		Try("--medic 2")
	AHealer = explain.Needs(explain.Both(aHealer.Holds, healingComes.Holds), "there is no healer (healer.arrives)").
		Try("--set healer.arrives=2")
	AFight = explain.Needs(explain.Not(situation.RoundsLeft, "0"), "the fight is over (fight.rounds_left is 0)").
		Try("--set fight.rounds_left=5")
	MoreFalls = explain.Needs(explain.Not(situation.Falls, "1"), "there is only one fall (falls is 1)").
			Try("--set falls=3")
	Attacks = explain.Needs(explain.Both(AFight.Holds, HitsCanLand),
		"nobody attacks the character while down (fight.hit_chance)").Try("--set fight.hit_chance=30%")

	aHealer = explain.Needs(explain.Not(situation.HealerArrives, "none"),
		"there is no healer (healer.arrives is none)")
	healingComes = explain.Needs(explain.Not(situation.HealerChance, "0%"),
		"healing never comes (healer.chance is 0%)")
	damageRolls = explain.Needs(explain.Either(explain.Is(situation.Overkill, "auto"), Attacks.Holds),
		"no damage is rolled (overkill is set, and nobody attacks)")
)

// Needs holds, by name, what must be so for a key to matter under any ruleset.
var Needs = map[string][]explain.Need{
	situation.Damage.Name:         {damageRolls},
	situation.HitChance.Name:      {AFight},
	situation.HitChanceAwake.Name: {AFight},
	situation.Hit.Name:            {Attacks},
	situation.MedicArrives.Name:   {AMedic},
	situation.HealerArrives.Name:  {healingComes},
	situation.HealerAmount.Name:   {AHealer},
	situation.HealerChance.Name:   {aHealer},
}

// Eventful returns values under which a day lacks nothing: there are falls, attacks, a medic and a
// healer, as there are in a campaign.
func Eventful(v explain.Values) explain.Values {
	return func(name string) keys.Value {
		if value, ok := eventful[name]; ok {
			return value
		}
		return v(name)
	}
}

// IsEventful reports whether values came from [Eventful], and so stand for a campaign.
func IsEventful(v explain.Values) bool { return v.Of(eventfulMark).Bool() }

var eventfulMark = &keys.Key{Name: "eventful", Kind: keys.Switch, Default: "true"}

var eventful = keys.Defaults([]*keys.Key{
	withDefault(situation.Falls, "2"), withDefault(situation.HitChance, "50%"),
	withDefault(situation.MedicBonus, "0"), withDefault(situation.HealerArrives, "1"), eventfulMark,
})

func withDefault(k *keys.Key, text string) *keys.Key {
	changed := *k
	changed.Default = text
	return &changed
}
