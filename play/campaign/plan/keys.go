package plan

import (
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
)

// The party.
var (
	Level = &keys.Key{
		Name: "party.level", Label: "party level", Min: 1, Max: 20, Default: "5",
		Help:   "The level of every member who has none of their own.",
		Phrase: func(v keys.Value) string { return "level " + v.String() },
	}
	Members = &keys.Key{
		Name: "party.members", Label: "members", Kind: keys.Entries, Longest: MostMembers,
		Default: "[fighter, rogue, cleric, wizard]", Example: "[fighter, cleric]",
		Decode: readRoster,
		Help:   "The party: a list of classes or of exported sheets, or names that each have a class or keys of their own.",
		Also:   []string{"players", "characters", "classes"},
	}
	HelpChance = &keys.Key{
		Name: "party.help_chance", Label: "chance that help arrives", Kind: keys.Chance,
		Help: "The chance that someone who would help another in a fight can reach them this turn.",
		Also: []string{"distance", "range"},
	}
	HealBelow = &keys.Key{
		Name: "party.heal_below", Label: "heal the standing below", Kind: keys.Chance,
		Help: "In a fight, healers also heal someone standing who is below this share of their HP.",
		Also: []string{"hit points", "cleric", "yo-yo"},
	}
	RestBelow = &keys.Key{
		Name: "party.rest_below", Label: "short rest below", Kind: keys.Chance, Default: "50%",
		Help: "Between fights, the party rests and heals when someone is below this share of their HP.",
		Also: []string{"hit points", "hit dice"},
	}
	ShortRests = &keys.Key{
		Name: "party.short_rests", Label: "short rests a day", Max: 10, Default: "2",
		Help: "The most short rests that party.rest_below calls for between long rests.",
	}
	LongWait = &keys.Key{
		Name: "party.long_wait", Label: "a long wait is a",
		Kind: keys.Word, Words: []string{"long_rest", "short_rest"}, Default: "short_rest",
		Help: "What a wait of 8 hours or more for someone's recovery counts as.",
		Also: []string{"downtime", "early rest"},
	}
	PartyHindered = &keys.Key{
		Name: "party.hindered", Label: "party hindered", Kind: keys.Chance,
		Help: "The chance that a member makes no attack in a turn, for distance, cover and other business.",
		Also: []string{"tactics", "difficulty"},
	}
	FleesBelow = &keys.Key{
		Name: "party.flees_below", Label: "party flees below", Kind: keys.Chance,
		Help: "The party flees a fight that it is clearly losing when below this share of its HP. 0% is never.",
		Also: []string{"retreat", "run away", "morale"},
	}
	PotionAction = &keys.Key{
		Name: "party.potion_action", Label: "a potion takes", Kind: keys.Word, Words: []string{"bonus", "action"},
		Default: "bonus",
		Help:    "After giving a potion as a bonus action, a member still attacks.",
	}
	PartyBlastCatches = &keys.Key{
		Name: "party.blast_catches", Label: "chance that the party's blast catches", Kind: keys.Chance, Default: "60%",
		Help: "The chance that a member's area spell catches each foe.",
		Also: []string{"area", "fireball"},
	}
	Diamonds = &keys.Key{
		Name: "party.diamonds", Label: "diamonds", Max: 100, Default: "1",
		Help: "How many times Revivify can be paid for in the whole campaign.",
		Also: []string{"revivify", "resurrection", "raise"},
	}
	Spent = &keys.Key{
		Name: "party.spent", Label: "spent to begin with", Kind: keys.Chance, Default: "0%",
		Help: "The share of slots, uses and Hit Dice that is gone when the campaign begins.",
		Also: []string{"resources", "tired", "spell slots"},
	}
)

// The days.
var (
	Day = &keys.Key{
		Name: "day", Label: "the day", Kind: keys.Entries, Longest: MostInADay,
		Default: "[low, moderate, moderate]", Example: "[2 ogres, short rest, high]",
		Decode: readDay,
		Help: "Each day's fights and short rests, in order. A fight is monsters, so much XP, or low, moderate " +
			"or high.",
		Also: []string{"encounters", "fights", "difficulty"},
	}
	Days = &keys.Key{
		Name: "campaign.days", Label: "days in the campaign", Min: 1, Max: 1000, Default: "20",
		Help:   "How many times the day is played, with a long rest after each.",
		Also:   []string{"sessions", "length"},
		Phrase: func(v keys.Value) string { return phrase.Count(v.Int(), "day") },
	}
	Adventure = &keys.Key{
		Name: "adventure", Label: "the adventure", Kind: keys.Entries, Longest: MostInAnAdventure,
		Example: "[4 goblins, long rest, level up, {name: Boss, foes: ogre, surprise: party, rounds: 5}]",
		Decode:  readAdventure,
		Help:    "Fights, rests and levels that are played once, in order, in place of day and campaign.days.",
		Also:    []string{"encounters", "fights", "module", "boss", "surprise", "level up"},
	}
)

// The foes.
var (
	FoeCount = &keys.Key{
		Name: "foes.count", Label: "foes in a fight", Min: 1, Max: 20, Words: []string{"auto"}, Default: "auto",
		Help: "How many foes share the XP budget of a fight that is given as a difficulty.",
	}
	FoeBudget = &keys.Key{
		Name: "foes.budget", Label: "XP budget", Kind: keys.Chance, Min: 10, Max: 1000, Default: "100%",
		Help: "Scales the XP budget of a fight that is given as a difficulty.",
		Also: []string{"difficulty", "challenge"},
	}
	FoeHP = &keys.Key{
		Name: "foes.hp", Label: "foes' HP", Kind: keys.Chance, Min: 10, Max: 1000, Default: "100%",
		Help: "Scales every foe's HP.",
		Also: []string{"hit points", "monsters"},
	}
	FoeDamage = &keys.Key{
		Name: "foes.damage", Label: "foes' damage", Kind: keys.Chance, Min: 10, Max: 1000, Default: "100%",
		Help: "Scales every hit and blast of the foes.",
		Also: []string{"monsters"},
	}
	Hindered = &keys.Key{
		Name: "foes.hindered", Label: "foes hindered", Kind: keys.Chance,
		Help: "The chance that a foe's turn comes to nothing, for distance, cover and the party's spells. " +
			"Tune it to match your table.",
		Also: []string{"control", "tactics", "difficulty"},
	}
	Focus = &keys.Key{
		Name: "foes.focus", Label: "foes' focus on the weakest", Kind: keys.Chance,
		Help: "The chance that a foe goes for whoever is standing with the fewest HP.",
		Also: []string{"focus fire", "tactics"},
	}
	StrikeAwake = &keys.Key{
		Name: "foes.strike_awake", Label: "strikes at the down but awake", Kind: keys.Chance,
		Help: "How much someone down but awake draws attacks, against 100% for someone standing.",
	}
	StrikeUnconscious = &keys.Key{
		Name: "foes.strike_unconscious", Label: "strikes at the unconscious", Kind: keys.Chance,
		Help: "How much someone unconscious draws attacks, against 100% for someone standing.",
		Also: []string{"finish off", "double tap"},
	}
	BlastCatches = &keys.Key{
		Name: "foes.blast_catches", Label: "chance that a blast catches", Kind: keys.Chance, Default: "50%",
		Help: "The chance that a blast catches each member.",
		Also: []string{"breath", "area", "fireball"},
	}
	Victory = &keys.Key{
		Name: "foes.victory", Label: "victorious foes",
		Kind: keys.Word, Words: []string{"leave", "kill"},
		Help: "What foes do with a beaten party.",
		Also: []string{"tpk", "total party kill", "defeat"},
	}
	FleeBelow = &keys.Key{
		Name: "foes.flee_below", Label: "foes flee below", Kind: keys.Chance,
		Help: "Foes flee a fight that they are clearly losing when below this share of their HP. 0% is never.",
		Also: []string{"retreat", "morale", "surrender"},
	}
	Edition = &keys.Key{
		Name: "foes.edition", Label: "monsters' edition", Kind: keys.Word, Words: []string{"2024", "2014"},
		Default: "2024",
		Help:    "Whose stat block a name means where both editions have one, and whose rule of surprise is played.",
		Also:    []string{"srd", "legacy", "monster manual"},
	}
	Play = &keys.Key{
		Name: "foes.play", Label: "foes' play", Kind: keys.Word, Words: []string{"kind", "usual", "ruthless"},
		Default: "usual",
		Help: "How the foes are run. It gives the defaults of foes.hindered, focus, strike_awake, " +
			"strike_unconscious, flee_below and victory.",
		Also: []string{"tactics", "game master", "difficulty"},
	}
)

// Keys returns the keys that only a campaign has, but for those of its members and monsters.
func Keys() []*keys.Key {
	return []*keys.Key{
		Level, Members, HelpChance, HealBelow, RestBelow, ShortRests, LongWait,
		PartyHindered, FleesBelow, PotionAction, PartyBlastCatches, Diamonds, Spent, Day, Days, Adventure,
		Play, Edition, FoeCount, FoeBudget, FoeHP, FoeDamage,
		Hindered, Focus, StrikeAwake, StrikeUnconscious, BlastCatches, FleeBelow, Victory,
	}
}

// The keys that name files. A scenario writes what they hold in their place, so no cell has them.
var (
	PartyFile = &keys.Key{
		Name: "party.file", Label: "party file", Kind: keys.Text,
		Help: "A file that holds the party, or a list of such: a party, a scenario or an exported sheet.",
		Also: []string{"share", "import"},
	}
	Bestiary = &keys.Key{
		Name: "bestiary", Label: "bestiary files", Kind: keys.Text,
		Help: "Files of stat blocks, as text or Markdown. Fights can name any monster in them.",
		Also: []string{"homebrew", "homebrewery", "monsters"},
	}
)

// FileKeys returns the keys that name files.
func FileKeys() []*keys.Key { return []*keys.Key{PartyFile, Bestiary} }

// Claims reports whether setting a key of this name makes a scenario a campaign.
func Claims(name string) bool {
	group, _, _ := strings.Cut(name, ".")
	return slices.Contains([]string{"party", "day", "campaign", "adventure", "foes", "monsters", "bestiary"}, group)
}
