package situation

import (
	"fmt"

	"deathsdoor/internal/keys"
)

// The character who falls.
var (
	CON = keys.Declare(&keys.Key{
		Name: "character.con", Label: "CON modifier", Min: -5, Max: 10, Signed: true, Default: "2", Hint: scoreHint,
		Help:   "The Constitution modifier, not the score.",
		Also:   []string{"constitution", "stamina", "toughness"},
		Phrase: func(v keys.Value) string { return fmt.Sprintf("CON %+d", v.Int()) },
	})
	CONSaveBonus = keys.Declare(&keys.Key{
		Name: "character.con_save_bonus", Label: "CON save bonus",
		Min: -100, Max: 100, Signed: true, OrDice: true, Default: "0",
		Help: "Added to CON saves, such as 3 for proficiency or 1d4 for Bless.",
		Also: []string{"constitution", "proficiency", "saving throw", "bless"},
	})
	MaxHP = keys.Declare(&keys.Key{
		Name: "character.max_hp", Label: "maximum HP", Min: 1, Max: 1000, Default: "30",
		Help: "The hit point maximum.",
		Also: []string{"hit points", "health"},
	})
	Level = keys.Declare(&keys.Key{
		Name: "character.level", Label: "level", Min: 1, Max: 20, Default: "1",
		Help: "The character's level, for games whose dying rules use it. In a campaign it is each member's own.",
	})
	Successes = keys.Declare(&keys.Key{
		Name: "character.successes", Label: "successes brought in", Max: 10, Default: "0",
		Help: "Successes held as the first fall begins: below the limit, or under next_turn at most the limit.",
	})
	Failures = keys.Declare(&keys.Key{
		Name: "character.failures", Label: "failures brought in", Max: 10, Default: "0",
		Help: "Failures held as the first fall begins: below the limit, or under next_turn at most the limit.",
	})
	SaveBonus = keys.Declare(&keys.Key{
		Name: "character.death_save.bonus", Label: "death save bonus",
		Kind: keys.Dice, Min: -100, Max: 100, Signed: true, Default: "0",
		Help: "Added to death saves, such as 1d4 for Bless or -1d4 for Bane.",
		Also: []string{"bless", "bane", "aura", "ring of protection"},
	})
	SaveRoll = keys.Declare(&keys.Key{
		Name: "character.death_save.roll", Label: "death save roll",
		Kind: keys.Word, Words: []string{"normal", "advantage", "disadvantage"}, Default: "normal",
		Help: "How death saves are rolled.",
		Also: []string{"advantage", "disadvantage", "beacon of hope", "fortune"},
	})
	RerollOnes = keys.Declare(&keys.Key{
		Name: "character.death_save.reroll_ones", Label: "reroll ones", Kind: keys.Switch, Default: "false",
		Help: "Reroll one die that shows 1, once, before picking the higher or lower.",
		Also: []string{"halfling", "lucky"},
	})
	CritOn = keys.Declare(&keys.Key{
		Name: "character.death_save.crit_on", Label: "natural 20 from", Min: 2, Max: 20, Default: "20",
		Help: "On a death save, this face or higher counts as a natural 20.",
		Also: []string{"champion", "critical"},
	})
	HeroDice = keys.Declare(&keys.Key{
		Name: "character.hero_dice", Label: "Hero Dice", Max: 20, Words: []string{"usual"}, Default: "usual",
		Help: "Hero Dice or hero points for the whole day. The usual is the game's own allowance: 1 in pf2e, else 0.",
		Also: []string{"inspiration", "hero points"},
	})
	HeroDieAt = keys.Declare(&keys.Key{
		Name: "character.hero_die_at", Label: "Hero Die at failure",
		Min: 1, Max: 10, Words: []string{"best"}, Default: "3",
		Help: "Spend a Hero Die when a save would bring the failures to this many.",
	})
	Potions = keys.Declare(&keys.Key{
		Name: "character.potions", Label: "potions", Max: 20, Default: "0",
		Help: "Healing potions for the whole day, drunk by a character who is awake.",
		Also: []string{"healing"},
	})
	WildShapes = keys.Declare(&keys.Key{
		Name: "character.wild_shapes", Label: "Wild Shapes", Max: 20, Default: "0",
		Help: "Uses of Wild Shape for the whole day.",
		Also: []string{"druid"},
	})
	WildShapeHits = keys.Declare(&keys.Key{
		Name: "character.wild_shape_hits", Label: "hits a form absorbs", Min: 1, Max: 20, Default: "2",
		Help: "Hits that one wild shape absorbs.",
	})
	Shield = keys.Declare(&keys.Key{
		Name: "character.shield", Label: "shield",
		Kind: keys.Word, Words: []string{"none", "mundane", "magic"}, Default: "none",
		Help: "A magic shield lessens a wound to either arm.",
	})
	Exhaustion = keys.Declare(&keys.Key{
		Name: "character.exhaustion", Label: "exhaustion to begin with", Max: 5, Default: "0",
		Help: "Lasting levels of exhaustion that the character starts with.",
		Also: []string{"tired", "fatigue"},
	})
	HoldsBackAt = keys.Declare(&keys.Key{
		Name: "character.holds_back_at", Label: "holds back at failures",
		Max: 10, Words: []string{"never"}, Default: "never",
		Help: "Someone awake and dying stops acting at this many failures, except to drink a potion.",
		Also: []string{"cautious", "lie still"},
	})
)

func scoreHint(n int) string {
	if n < 11 || n > 30 {
		return ""
	}
	return fmt.Sprintf("%d looks like a Constitution score: give the modifier, %+d", n, n/2-5)
}
