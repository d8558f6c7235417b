package plan

import (
	"strconv"
	"sync"

	"deathsdoor/internal/keys"
)

// fitted holds the defaults that are fitted to real play, for each word of [Play] in turn: kind, usual and
// ruthless. The party plays alike under all three.
var fitted = map[*keys.Key][3]string{
	HelpChance:    {"60%", "60%", "60%"},
	PartyHindered: {"25%", "25%", "25%"},
	FleesBelow:    {"20%", "20%", "20%"},

	Hindered:          {"45%", "35%", "20%"},
	Focus:             {"0%", "0%", "50%"},
	StrikeAwake:       {"25%", "50%", "100%"},
	StrikeUnconscious: {"0%", "10%", "100%"},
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

// defaultOf returns what one of [Keys] is where a scenario does not set it.
func defaultOf(set Values, key string) keys.Value {
	play := Play.Default
	if v, ok := set[Play.Name]; ok {
		play = v.Word()
	}
	return defaultsByPlay()[play][key]
}

func habitsOf(set Values) Habits {
	chance := func(k *keys.Key) float64 { return get(set, k).Chance() }
	edition, _ := strconv.Atoi(get(set, Edition).Word()) // both its words are years
	return Habits{
		HelpChance: chance(HelpChance), HealBelow: chance(HealBelow), RestBelow: chance(RestBelow),
		PartyHindered: chance(PartyHindered), PartyFleesBelow: chance(FleesBelow),
		PartyBlastCatches: chance(PartyBlastCatches), Spent: chance(Spent),
		ShortRests: get(set, ShortRests).Int(), Diamonds: get(set, Diamonds).Int(),
		LongWaitRests: get(set, LongWait).Word() == "long_rest",
		PotionIsBonus: get(set, PotionAction).Word() == "bonus",

		FoesHindered: chance(Hindered), FoesFleeBelow: chance(FleeBelow), Focus: chance(Focus),
		StrikeAwake: chance(StrikeAwake), StrikeUnconscious: chance(StrikeUnconscious),
		FoesBlastCatches: chance(BlastCatches), FoeCount: get(set, FoeCount).Int(),
		HPPercent: Percent(get(set, FoeHP)), DamagePercent: Percent(get(set, FoeDamage)),
		Edition: edition, FoesKill: get(set, Victory).Word() == "kill",
	}
}
