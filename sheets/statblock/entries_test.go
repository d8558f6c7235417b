package statblock

import (
	"slices"
	"strings"
	"testing"
)

const hook = "Actions\nHook. Melee Attack Roll: +5, reach 5 ft. Hit: 4 (1d8) Cold damage"

func blockWith(entries string) string {
	return "Old Morag\nMedium Fey\nAC 12\nHP 30\nSTR 10 DEX 10 CON 10 INT 10 WIS 16 CHA 10\nCR 2\n" + entries
}

// Each case gives a piece of the monster's JSON, without its quotes, and all that is left out.
var entryCases = []struct{ text, want, leftOut string }{
	{hook + ". If the target is a Large or smaller creature, it has the Grappled condition (escape DC 13) from one of " +
		"two hooks. Until the grapple ends, it takes 3 Acid damage at the start of each of its turns.",
		"riders:[{if:{size:large},lasting:[{conditions:grappled,damage:[{dice:3,type:acid}],most:2,escape:13,", ""},
	{hook + ". If the target is a non-Fey creature, it is subjected to the following effect. Wisdom Saving Throw: DC 9. " +
		"Failure: The target has the Stunned condition until the start of Morag's next turn.",
		"{if:{not_types:fey},save:{ability:wis,dc:9},lasting:[{conditions:stunned,until:source_turn_starts}]}", ""},
	{hook + ", and the target must succeed on a DC 9 Charisma saving throw or be blinded for 1 minute. It can repeat " +
		"the saving throw at the end of each of its turns.", "blinded,rounds:10,save:{ability:cha,dc:9}}", ""},
	{hook + ", plus 3 (1d6) Cold damage if the attack roll had Advantage.",
		"damage:[{dice:1d8,type:cold}],riders:[{if:{advantage:true},damage:[{dice:1d6,type:cold}]}]", ""},
	{hook + ", or 13 (3d8) Cold damage if the target is Bloodied.", "{if:{bloodied:true},damage:[{dice:2d8,", ""},
	{hook + " plus 99 (2d6) Fire damage, and its Hit Point maximum decreases by an amount equal to the Fire damage taken.",
		"{dice:2d6,type:fire}],drains:fire", ""},
	{"Actions\nMud (Recharge 4–6). Morag spews mud in a 15-foot cone. Each creature there must make a DC 12 Strength " +
		"saving throw, taking 7 (2d6) acid damage on a failed save, or half as much damage on a successful one.",
		"{name:Mud,recharge:4,targets:area,save:{ability:str,dc:12,half:true},damage:[{dice:2d6,type:acid}]}", ""},
	{"Bonus Actions\nStare (2/Day). Constitution Saving Throw: DC 11, one creature. First Failure: The target has the " +
		"Poisoned condition and repeats the save at the end of its next turn. Second Failure: It is Petrified.",
		"save:{ability:con,dc:11},worsens:{conditions:petrified}}", ""},
	{"Actions\nNet. Dexterity Saving Throw: DC 14, one creature. Failure: It is Restrained until the rope is destroyed.",
		"{conditions:restrained,escape:14}", ""},
	{"Actions\nChill. Wisdom Saving Throw: DC 14, one creature. Failure: It can't take Reactions. This effect lasts " +
		"until the end of its next turn.", "{no_reactions:true,until:bearer_turn_ends}", ""},
	{"Reek. Constitution Saving Throw: DC 8, any creature that starts its turn near Morag. Failure: It is Poisoned " +
		"until the start of its next turn.", "cost:free,when:turn_start,targets:area", ""},
	{"Knit. Morag regains 4 hit points at the start of its turn. If Morag takes cold damage, this trait doesn't " +
		"function for a turn.", "{kind:regeneration,name:Knit,amount:4,types:cold}", ""},

	{hook + ".\nJeer. Wisdom Saving Throw: DC 9, one creature. Failure: 2 Psychic damage.\nMultiattack. Morag makes " +
		"three Hook attacks. She can replace one attack with a use of Jeer.",
		"routine:[{count:2,of:[Hook]},{count:1,of:[Hook,Jeer]}]", ""},
	{hook + ".\nJeer. Wisdom Saving Throw: DC 9, one creature. Failure: 2 Psychic damage.\nMultiattack. Morag makes " +
		"two Hook attacks, uses Jeer, and makes one Hook attack.",
		"routine:[{count:2,of:[Hook]},{count:1,of:[Jeer]},{count:1,of:[Hook]}]", ""},
	{hook + ".\nLegendary Actions\nMorag can take 2 legendary actions.\n" +
		"Lunge (Costs 2 Actions). Morag makes a hook attack.",
		"{name:Lunge,cost:legendary,legendary:2,routine:[{count:1,of:[Hook]}]}", ""},
	{"Spellcasting. Morag is a 5th-level spellcaster. Her spellcasting ability is Wisdom.\nCantrips (at will): light, " +
		"sacred flame\n1st level (3 slots): cure wounds, mud doom",
		"pools:[{name:slot 1,uses:3}],actions:[{name:Sacred Flame,spell:true,magical:true,save:{ability:dex,dc:13}," +
			"damage:[{dice:2d8,", "Mud Doom"},

	// Nothing is dropped silently, and nothing is played that hangs on what was not understood.
	{hook + ". The target turns into a newt.", "damage:[{dice:1d8,type:cold}]}]", "Hook (in part)"},
	{hook + ". If the target is wearing red, it takes 50 Fire damage.", "type:cold}]}]", "Hook (in part)"},
	{hook + ". At night, the target must make a DC 9 Wisdom saving throw. On a failure, it dies.",
		"type:cold}]}]", "Hook (in part)"},
	{hook + ".\nMultiattack. Morag makes one Hook attack for each frog.", "actions:[{name:Hook", "Multiattack"},
	{"Bog Luck. The bog loves her.", "saves:[0,0,0,0,3,0],left_out", "Bog Luck"},
	{"Teleport. Morag vanishes, and whoever stood near is stunned.", "0],left_out", "Teleport"},
	{"Reactions\nSpite. When a friend falls, one creature takes 5 (2d4) Fire damage.", "0],left_out", "Spite"},
	{"Lair Actions\nFlood. The water rises.", "0],left_out", "Lair actions"},
}

func TestEntries(t *testing.T) {
	for _, c := range entryCases {
		m, err := Read(blockWith(c.text))
		if got := asJSON(t, m); err != nil || !strings.Contains(got, c.want) || strings.Join(m.LeftOut, ", ") != c.leftOut {
			t.Errorf("%s\nis read as %s (%v)\nwant %s, without %q", c.text, got, err, c.want, c.leftOut)
		}
	}
}

func TestAnAttackLineAloneKeepsItsRiders(t *testing.T) {
	for _, c := range entryCases[:6] {
		line := strings.TrimPrefix(c.text, "Actions\n")
		spelt, err := SpellAttacks(strings.ReplaceAll(line, "Morag", "the hag"))
		actions, leftOut, _ := Attacks(spelt)
		if got := asJSON(t, actions); err != nil || leftOut != nil || !strings.Contains(got, c.want) {
			t.Errorf("%s\nis read as %s (%v), without %v", line, got, err, leftOut)
		}
	}
	_, leftOut, _ := Attacks("Hook +5 1d8 cold damage. The target turns into a newt.")
	if !slices.Equal(leftOut, []string{"Hook"}) {
		t.Errorf("left out: %v", leftOut)
	}
}
