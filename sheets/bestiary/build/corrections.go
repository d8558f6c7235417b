package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"deathsdoor/sheets/statblock"
)

// correction changes the text of some monsters before it is read.
type correction struct {
	monsters string // names, parted by commas
	from     string // a regular expression
	to       string
}

// after matches the rest of an entry, from these words on.
func after(words string) string { return regexp.QuoteMeta(words) + `.*` }

var corrections = map[int][]correction{
	// A sentence of ours that the reader cannot follow is there to have its entry named as played in part.
	2024: {
		// Slips in the copy.
		{"Archmage", `XP 8,000`, "XP 8,400"},
		{"Will-o'-Wisp", `STR\n-5\n-5\nDEX`, "STR 1 -5 -5"},
		{"Druid", `Long-strider`, "Longstrider"},

		// Choices that the book leaves to the game master.
		{"Half-Dragon", `(?:[Dd]amage (?:of the )?)type chosen for the Draconic Origin trait(?: below)?`, "Fire damage"},
		{"Pit Fiend", after(" It can replace one Fireball"), ""},
		{"Animated Rug of Smothering", `Hit: .*instead of dealing damage`, "Hit: The target is Grappled (escape DC 13)"},

		// The same rule, in words that the reader knows.
		{"Aboleth", after("If the aboleth has at least one"), "One creature Charmed or Grappled by it must make a " +
			"DC 16 Intelligence save, taking 3d6 Psychic damage on a failed save, or half as much on a success. " +
			"The aboleth regains 1d10 Hit Points."},
		{"Fire Elemental", after("The elemental can move through a space"),
			"At the start of each of its turns, one creature takes 1d10 Fire damage."},
		{"Djinni", `The djinni conjures a whirlwind.*While in the whirlwind, `,
			"Strength Saving Throw: DC 17, each creature in the whirlwind's space. Failure: "},
		{"Ghost", after("The target is possessed"), "The target is Incapacitated until the ghost dies. The ghost rides it."},
		{"Giant Frog", after("While swallowing the target"), "It takes 2d4 Acid damage at the start of each of its " +
			"turns, until the end of the frog's next turn."},
		{"Tarrasque", `At the end of this movement.*Prone condition\.`, "Each creature that is Medium or smaller has " +
			"the Prone condition."},
		{"Sphinx of Valor", `uses Roar`, "uses First Roar, Second Roar, or Third Roar"},
		{"Sphinx of Valor", after("***Roar (3/Day)"), ""},
		{"Sphinx of Valor", `Roar\.\*\*\*`, "Roar (1/Day).***"},
		{"Clay Golem", `, or it makes three Slam.*`, "."},
		{"Clay Golem", after("The golem takes the Dash"), "The golem makes one Slam attack."},
		{"Mimic", after("***Adhesive"), ""},                       // its pseudopod grapples in either form
		{"Mimic", after("(escape DC 13)"), "(escape DC 17)."},     // for the disadvantage on the check
		{"Vampire", after(", and the duration is 24 hours"), "."}, // the charmed are willing to be bitten
		{"Darkmantle", `it covers the target, which`, "it"},
	},
	2014: {
		// Slips in the copy.
		{"Shield Guardian", `1 hit\. point`, "1 hit point"},
		{"Kraken", `\+7 to hit`, "+17 to hit"},
		{"Wight", `Damage Resistances\s+Damage Immunities necrotic`, "Damage Immunities poison\nDamage Resistances necrotic"},
		{"Skeleton,Zombie", `Damage Resistances.*\nDamage Immunities.*`, "Damage Immunities poison"},
		{"Ice Devil", `Damage Immunities fire`, "Damage Immunities cold, fire"},
		{"Mummy Lord", `Vulnerabilities bludgeoning`, "Vulnerabilities fire"},
		{"Cult Fanatic", `Hit Points 22`, "Hit Points 33"},
		{"Solar", `190 hit points`, "100 hit points"},
		{"Archmage", `damage from spells; .*`, ""},
		{"Archmage", after(" The archmage casts these spells on itself"), ""},

		// Choices that the book leaves to the game master.
		{"Violet Fungus", `1d4 Rotting`, "two Rotting"},
		{"Vampire", `Instead of dealing damage.*\)`, "The target is grappled (escape DC 18). It takes no damage then"},
		{"Vampire Spawn", `Instead of dealing damage.*\)`, "The target is grappled (escape DC 13). It takes no damage then"},

		// The same rule, in words that the reader knows.
		{"Dretch", `A 10-foot radius.*starts its turn in that area`, "Each creature near it"},
		{"Dretch", `the start of its next turn`, "the end of its next turn"},
		{"Ankheg", `, provided that it has no creature grappled`, ""},
		{"Bulette", `If the bulette jumps.*?creatures\. `, ""},
		{"Mummy Lord", `Blinding dust and sand`, "The sand"},
		{"Grick", after(" If that attack hits"), " It makes one beak attack. The second needs the first to hit."},
		{"Ghost", after("be possessed"), "be incapacitated until the ghost dies. The ghost rides it."},
		{"Gelatinous Cube", `While doing so, it can enter.*and the creature takes`,
			"Dexterity Saving Throw: DC 12, each creature in the cube's space. Failure: The target takes"},
		{"Androsphinx", after("***Roar (3/Day)"), ""},
		{"Androsphinx", `Roar\.\*\*\*`, "Roar (1/Day).***"},
		{"Werebear,Wereboar,Werewolf", `Armor Class 1\d \(1\d in humanoid form, `, "Armor Class "},
	},
}

func correct(blocks []statblock.Block, edition int) error {
	for _, c := range corrections[edition] {
		from := regexp.MustCompile(c.from)
		for name := range strings.SplitSeq(c.monsters, ",") {
			i := slices.IndexFunc(blocks, func(b statblock.Block) bool { return b.Name == name })
			if i < 0 || !from.MatchString(blocks[i].Text) {
				return fmt.Errorf("%s (%d) has no %s to correct", name, edition, c.from)
			}
			blocks[i].Text = from.ReplaceAllLiteralString(blocks[i].Text, c.to)
		}
	}
	return nil
}
