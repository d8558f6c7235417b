package situation

import (
	"deathsdoor/internal/keys"
	"deathsdoor/rules/explain"
)

// HitChances returns the chance of a hit in each round, on someone unconscious and on someone awake.
func HitChances(v explain.Values) (unconscious, awake float64) {
	unconscious = v.Of(HitChance).Chance()
	if v.Of(HitChanceAwake).Word() == "same" {
		return unconscious, unconscious
	}
	return unconscious, v.Of(HitChanceAwake).Chance()
}

// HitsCanLand reports whether anyone would attack the character, given a fight.
func HitsCanLand(v explain.Values) bool {
	unconscious, awake := HitChances(v)
	return unconscious > 0 || awake > 0
}

// What a day may lack.
var (
	AMedic = explain.Needs(explain.Not(MedicBonus, "none"), "there is no medic").Since("medic.bonus is none").
		Try("medic.bonus", "2")
	AHealer = explain.Needs(explain.Both(aHealer.Holds, healingComes.Holds), "there is no healer").Since("healer.arrives").
		Try("healer.arrives", "2")
	AFight = explain.Needs(explain.Not(RoundsLeft, "0"), "the fight is over").Since("fight.rounds_left is 0").
		Try("fight.rounds_left", "5")
	MoreFalls = explain.Needs(explain.Not(Falls, "1"), "there is only one fall").Since("falls is 1").
			Try("falls", "3")
	Attacks = explain.Needs(explain.Both(AFight.Holds, HitsCanLand),
		"nobody attacks the character while down").Since("fight.hit_chance").Try("fight.hit_chance", "30%")

	aHealer = explain.Needs(explain.Not(HealerArrives, "none"),
		"there is no healer").Since("healer.arrives is none")
	healingComes = explain.Needs(explain.Not(HealerChance, "0%"),
		"healing never comes").Since("healer.chance is 0%")
	damageRolls = explain.Needs(explain.Either(explain.Is(Overkill, "auto"), Attacks.Holds),
		"no damage is rolled").Since("overkill is set, and nobody attacks")
)

// Needs holds, by name, what must be so for a key to matter under any ruleset.
var Needs = map[string][]explain.Need{
	Damage.Name:         {damageRolls},
	HitChance.Name:      {AFight},
	HitChanceAwake.Name: {AFight},
	Hit.Name:            {Attacks},
	MedicArrives.Name:   {AMedic},
	HealerArrives.Name:  {healingComes},
	HealerAmount.Name:   {AHealer},
	HealerChance.Name:   {aHealer},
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
	withDefault(Falls, "2"), withDefault(HitChance, "50%"),
	withDefault(MedicBonus, "0"), withDefault(HealerArrives, "1"), eventfulMark,
})

func withDefault(k *keys.Key, text string) *keys.Key {
	changed := *k
	changed.Default = text
	return &changed
}
