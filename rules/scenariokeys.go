package rules

import (
	"errors"
	"fmt"

	"deathsdoor/internal/keys"
)

// ScenarioKeys returns the keys that set the situation.
func ScenarioKeys() []*keys.Key { return scenarioKeys }

var scenarioDefaults = keys.Defaults(scenarioKeys)

var scenarioKeys = []*keys.Key{
	{Name: "character.con", Label: "CON modifier", Min: -5, Max: 10, Signed: true, Default: "2", Hint: scoreHint,
		Help: "The Constitution modifier, not the score."},
	{Name: "character.con_save_bonus", Label: "CON save bonus", Min: -100, Max: 100, Signed: true, Default: "0",
		Help: "Added to CON saves, such as proficiency."},
	{Name: "character.max_hp", Label: "maximum HP", Min: 1, Max: 1000, Default: "30",
		Help: "The hit point maximum."},
	{Name: "character.successes", Label: "successes brought in", Max: 10, Default: "0",
		Help: "Successes held as the first fall begins: below the limit, or under next_turn at most the limit."},
	{Name: "character.failures", Label: "failures brought in", Max: 10, Default: "0",
		Help: "Failures held as the first fall begins: below the limit, or under next_turn at most the limit."},
	{Name: "character.death_save.bonus", Label: "death save bonus", Kind: keys.Dice, Min: -100, Max: 100, Signed: true, Default: "0",
		Help: "Added to death saves, such as 1d4 for Bless or -1d4 for Bane."},
	{Name: "character.death_save.roll", Label: "death save roll", Kind: keys.Word, Words: []string{"normal", "advantage", "disadvantage"}, Default: "normal",
		Help: "How death saves are rolled."},
	{Name: "character.death_save.reroll_ones", Label: "reroll ones", Kind: keys.Switch, Default: "false",
		Help: "Reroll one die that shows 1, once, before picking the higher or lower."},
	{Name: "character.death_save.crit_on", Label: "natural 20 from", Min: 2, Max: 20, Default: "20",
		Help: "On a death save, this face or higher counts as a natural 20."},
	{Name: "character.hero_dice", Label: "Hero Dice", Max: 20, Default: "0",
		Help: "Hero Dice for the whole day."},
	{Name: "character.hero_die_at", Label: "Hero Die at failure", Min: 1, Max: 10, Words: []string{"best"}, Default: "3",
		Help: "Spend a Hero Die when a save would bring the failures to this many."},
	{Name: "character.potions", Label: "potions", Max: 20, Default: "0",
		Help: "Healing potions for the whole day, drunk by a character who is awake."},
	{Name: "character.wild_shapes", Label: "Wild Shapes", Max: 20, Default: "0",
		Help: "Uses of Wild Shape for the whole day."},
	{Name: "character.wild_shape_hits", Label: "hits a form absorbs", Min: 1, Max: 20, Default: "2",
		Help: "Hits that one wild shape absorbs."},
	{Name: "character.shield", Label: "shield", Kind: keys.Word, Words: []string{"none", "mundane", "magic"}, Default: "none",
		Help: "A magic shield lessens a wound to either arm."},
	{Name: "falls", Label: "falls in the day", Min: 1, Max: 20, Default: "1",
		Help: "Drops to 0 HP in one sequence, each followed by a rest."},
	{Name: "overkill", Label: "overkill", Kind: keys.Dice, Words: []string{"auto"}, Default: "auto",
		Help: "How far past 0 HP the felling blow goes. With auto, fight.damage is taken from full HP until none is left."},
	{Name: "fight.rounds_left", Label: "rounds of fight left", Max: 100, Default: "5",
		Help: "Rounds that the fight lasts after a fall."},
	{Name: "fight.damage", Label: "damage of a hit", Kind: keys.Dice, Default: "2d6+3",
		Help: "The damage of one hit, at least 1."},
	{Name: "fight.hit_chance", Label: "chance of a hit while down", Kind: keys.Chance, Default: "0%",
		Help: "The chance in each round of the fight that a character who is down is hit."},
	{Name: "fight.hit_chance_awake", Label: "chance of a hit while awake", Kind: keys.Chance, Words: []string{"same"}, Default: "same",
		Help: "That chance while the character is awake."},
	{Name: "fight.hit", Label: "kind of hit", Kind: keys.Word, Words: []string{"melee", "ranged", "area"}, Default: "melee",
		Help: "The kind of hit, which decides whether it is critical."},
	{Name: "medic.bonus", Label: "medic's bonus", Min: -100, Max: 100, Words: []string{"none"}, Signed: true, Default: "none",
		Help: "The medic's Medicine bonus, or none for no medic."},
	{Name: "medic.arrives", Label: "medic's first round", Max: 100, Default: "1",
		Help: "The first round in which the medic acts. Round 0 is before the first death save."},
	{Name: "medic.repair_at", Label: "repair at failures", Min: 1, Max: 11, Words: []string{"best"}, Default: "1",
		Help: "Under the marks rule, the medic repairs at this many failures or more, and otherwise restores."},
	{Name: "healer.arrives", Label: "healer's first round", Max: 100, Words: []string{"none"}, Default: "none",
		Help: "The first round in which healing magic can come, or none for no healer."},
	{Name: "healer.chance", Label: "chance of healing", Kind: keys.Chance, Default: "100%",
		Help: "The chance of healing in each round from then on."},
	{Name: "rest.interrupted", Label: "chance of broken rest", Kind: keys.Chance, Default: "0%", Check: belowCertain,
		Help: "The chance that a block of rest is interrupted, below 100%."},
	{Name: "rest.restoration", Label: "failures restored", Max: 10, Default: "0",
		Help: "Kept failures that are removed between falls."},
}

func scoreHint(n int) string {
	if n < 11 || n > 30 {
		return ""
	}
	return fmt.Sprintf("%d looks like a Constitution score: give the modifier, %+d", n, n/2-5)
}

func belowCertain(v keys.Value) error {
	if v.Chance() >= 1 {
		return errors.New("a rest that is always interrupted never ends: use less than 100%")
	}
	return nil
}
