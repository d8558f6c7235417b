package situation

import (
	"errors"
	"strings"

	"deathsdoor/internal/keys"
)

// The fight, the allies and the rest.
var (
	Falls = keys.Declare(&keys.Key{
		Name: "falls", Label: "falls in the day", Min: 1, Max: 20, Default: "1",
		Help: "Drops to 0 HP in one sequence, each followed by a rest.",
		Also: []string{"drops", "knocked out", "down again", "repeat falls"},
	})
	Overkill = keys.Declare(&keys.Key{
		Name: "overkill", Label: "overkill", Kind: keys.Dice, Words: []string{"auto"}, Default: "auto",
		Help: "How far past 0 HP the felling blow goes. With auto, fight.damage is taken from full HP until " +
			"none is left.",
		Also: []string{"excess damage", "negative hit points"},
	})
	RoundsLeft = keys.Declare(&keys.Key{
		Name: "fight.rounds_left", Label: "rounds of fight left", Max: 100, Default: "5",
		Help: "Rounds that the fight lasts after a fall.",
	})
	Damage = keys.Declare(&keys.Key{
		Name: "fight.damage", Label: "damage of a hit", Kind: keys.Dice, Default: "2d6+3",
		Help: "The damage of one hit, at least 1.",
		Also: []string{"monster", "attack", "hit points"},
	})
	HitChance = keys.Declare(&keys.Key{
		Name: "fight.hit_chance", Label: "chance of a hit while down", Kind: keys.Chance, Default: "0%",
		Help: "The chance in each round of the fight that a character who is down is hit.",
		Also: []string{"attacked", "focus fire", "finish off"},
	})
	HitChanceAwake = keys.Declare(&keys.Key{
		Name: "fight.hit_chance_awake", Label: "chance of a hit while awake",
		Kind: keys.Chance, Words: []string{"same"}, Default: "same",
		Help: "That chance while the character is awake.",
	})
	Hit = keys.Declare(&keys.Key{
		Name: "fight.hit", Label: "kind of hit",
		Kind: keys.Word, Words: []string{"melee", "ranged", "area"}, Default: "melee",
		Help: "The kind of hit, which decides whether it is critical.",
		Also: []string{"melee", "ranged", "area"},
	})
	MedicBonus = keys.Declare(&keys.Key{
		Name: "medic.bonus", Label: "medic's bonus",
		Min: -100, Max: 100, Words: []string{"none"}, Signed: true, OrDice: true, Default: "none",
		Help:   "The medic's Medicine bonus, such as 5, or 5+1d4 with Guidance; none for no medic.",
		Also:   []string{"medicine", "first aid", "stabilize", "doctor", "guidance"},
		Phrase: sayMedic,
	})
	MedicArrives = keys.Declare(&keys.Key{
		Name: "medic.arrives", Label: "medic's first round", Max: 100, Default: "1",
		Help: "The first round in which the medic acts. Round 0 is before the first death save.",
	})
	RepairAt = keys.Declare(&keys.Key{
		Name: "medic.repair_at", Label: "repair at failures", Min: 1, Max: 11, Words: []string{"best"}, Default: "1",
		Help: "Under the marks rule, the medic repairs at this many failures or more, and otherwise restores.",
	})
	HealerArrives = keys.Declare(&keys.Key{
		Name: "healer.arrives", Label: "healer's first round", Max: 100, Words: []string{"none"}, Default: "none",
		Help: "The first round in which healing magic can come, or none for no healer.",
		Also: []string{"cleric", "healing word", "spell"},
	})
	HealerChance = keys.Declare(&keys.Key{
		Name: "healer.chance", Label: "chance of healing", Kind: keys.Chance, Default: "100%",
		Help: "The chance of healing in each round from then on.",
	})
	HealerAmount = keys.Declare(&keys.Key{
		Name: "healer.amount", Label: "hit points of a heal", Kind: keys.Dice, Default: "2d4+3",
		Help: "What one heal gives, at least 1. It matters where hit points below 0 are tracked.",
	})
	WaitFor = keys.Declare(&keys.Key{
		Name: "allies.wait_for", Label: "failures that allies wait for", Max: 10, Default: "0",
		Help: "While the fight lasts, nobody heals or treats a dying character who has fewer failures than this.",
		Also: []string{"metagaming", "urgency", "delay"},
	})
	RestInterrupted = keys.Declare(&keys.Key{
		Name: "rest.interrupted", Label: "chance of broken rest",
		Kind: keys.Chance, Default: "0%", Check: belowCertain,
		Help: "The chance that a block of rest is interrupted, below 100%.",
	})
	Restoration = keys.Declare(&keys.Key{
		Name: "rest.restoration", Label: "failures restored", Max: 10, Default: "0",
		Help: "Kept failures that are removed between falls.",
		Also: []string{"lesser restoration"},
	})
)

func sayMedic(bonus keys.Value) string {
	switch {
	case bonus.Word() == "none":
		return "no medic"
	case strings.HasPrefix(bonus.String(), "-"):
		return "medic " + bonus.String()
	default:
		return "medic +" + bonus.String()
	}
}

func belowCertain(v keys.Value) error {
	if v.Chance() >= 1 {
		return errors.New("a rest that is always interrupted never ends: use less than 100%")
	}
	return nil
}
