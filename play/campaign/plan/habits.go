package plan

import (
	"strconv"
	"sync"

	"deathsdoor/combat"
	"deathsdoor/internal/keys"
)

// fitted holds the defaults that are fitted to real play, for each word of [Play] in turn: kind, usual and
// ruthless. The party plays alike under all three.
var fitted = map[*keys.Key][3]string{
	HelpChance:    {"90%", "90%", "90%"},
	HealBelow:     {"25%", "25%", "25%"},
	PartyHindered: {"10%", "10%", "10%"},
	FleesBelow:    {"30%", "30%", "30%"},

	Hindered:          {"72%", "50%", "10%"},
	Focus:             {"0%", "20%", "40%"},
	StrikeAwake:       {"25%", "50%", "100%"},
	StrikeUnconscious: {"0%", "3%", "50%"},
	FleeBelow:         {"30%", "15%", "0%"},
	Victory:           {"leave", "leave", "kill"},
}

func init() {
	for k, byPlay := range fitted {
		k.Default = byPlay[1]
	}
}

// defaultsByPlay holds the default of each of [Keys], under each word of [Play].
var defaultsByPlay = sync.OnceValue(func() map[string]Values {
	all := map[string]Values{}
	for i, word := range Play.Words {
		all[word] = keys.Defaults(Keys())
		for k, byPlay := range fitted {
			all[word][k.Name] = mustParse(k, byPlay[i])
		}
	}
	return all
})

// chancesOf returns the habits that are a chance or a share, by their keys.
func chancesOf(h *combat.Habits) map[*keys.Key]*float64 {
	return map[*keys.Key]*float64{
		HelpChance: &h.HelpChance, HealBelow: &h.HealBelow, RestBelow: &h.RestBelow, PartyHindered: &h.PartyHindered,
		FleesBelow: &h.PartyFleesBelow, PartyBlastCatches: &h.PartyBlastCatches, Spent: &h.Spent,
		Hindered: &h.FoesHindered, FleeBelow: &h.FoesFleeBelow, Focus: &h.Focus, StrikeAwake: &h.StrikeAwake,
		StrikeUnconscious: &h.StrikeUnconscious, BlastCatches: &h.FoesBlastCatches,
	}
}

func habitsOf(set Values) combat.Habits {
	edition, _ := strconv.Atoi(get(set, Edition).Word()) // both its words are years
	h := combat.Habits{
		ShortRests: get(set, ShortRests).Int(), Diamonds: get(set, Diamonds).Int(),
		LongWaitRests: get(set, LongWait).Word() == "long_rest",
		PotionIsBonus: get(set, PotionAction).Word() == "bonus",

		FoeCount: get(set, FoeCount).Int(), Edition: edition, FoesKill: get(set, Victory).Word() == "kill",
		HPPercent: percent(get(set, FoeHP)), DamagePercent: percent(get(set, FoeDamage)),
	}
	for k, chance := range chancesOf(&h) {
		*chance = get(set, k).Chance()
	}
	return h
}

// habitValue returns the value of a key whose default is fitted, or else the zero value.
func habitValue(h *combat.Habits, key string) keys.Value {
	if key == Victory.Name {
		return mustParse(Victory, map[bool]string{false: "leave", true: "kill"}[h.FoesKill])
	}
	var v keys.Value
	for k, chance := range chancesOf(h) {
		if k.Name == key {
			v, _ = k.Parse(strconv.FormatFloat(*chance*100, 'f', 9, 64) + "%") // a stored plan may hold anything
		}
	}
	return v
}
