package plan

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/rules/situation"
	"deathsdoor/sheets/classes"
	"deathsdoor/sheets/spells"
	"deathsdoor/sheets/statblock"
)

const (
	characterPrefix = "character."
	mostBonus       = 100
	mostSpells      = 200
)

// The fields of a member that say what they are built from.
var (
	Role = &keys.Key{
		Name: "role", Label: "class", Kind: keys.Notation, Words: append(classes.Names(), none), Example: "paladin 6",
		Decode: fromText(readRole),
		Help: "The class whose usual build gives what is not set, perhaps with levels. With none, the member has " +
			"only their own keys. It may be written class.",
		Also: []string{"class", "multiclass"},
	}
	Sheet = &keys.Key{
		Name: "sheet", Label: "sheet", Kind: keys.Notation, Example: "mara.json", Decode: fromText(readSheet),
		Help: "An export of Foundry VTT or D&D Beyond. A saved scenario holds the values that were read from it.",
		Also: []string{"import", "foundry", "beyond"},
	}
	species = &keys.Key{
		Name: "species", Label: "species", Kind: keys.Notation, Words: classes.Species(), Example: "hill dwarf",
		Decode: keys.Spelled(readSpecies),
		Help:   "The species, for traits such as an orc's Relentless Endurance and a halfling's Luck.",
		Also:   []string{"race", "ancestry"},
	}
	memberSpells = &keys.Key{
		Name: "spells", Label: "spells", Kind: keys.Entries, Longest: mostSpells, Example: "[Bless, Healing Word]",
		Decode: readSpells,
		Help:   "The spells that replace those of the class's build, or none.",
	}
)

// The fields of a member that replace a number of their build.
var (
	memberLevel = &keys.Key{
		Name: "level", Label: "level", Min: Level.Min, Max: Level.Max,
		Help: "The member's level and number of Hit Dice, if not the party's.",
	}
	armorClass = &keys.Key{
		Name: "ac", Label: "AC", Min: 1, Max: 100, Clean: asPrinted(statblock.ArmorClass),
		Help: "Armor Class.",
		Also: []string{"armor", "armour"},
	}
	startHP = &keys.Key{
		Name: "hp", Label: "HP to begin with", Min: 1, Max: situation.MaxHP.Max,
		Help: "The hit points that the member begins with, if fewer than max_hp.",
		Also: []string{"hurt", "wounded", "current"},
	}
	tempHP = &keys.Key{
		Name: "temp_hp", Label: "temporary HP", Max: situation.MaxHP.Max,
		Help: "The temporary hit points that the member begins with.",
	}
	initiative = &keys.Key{
		Name: "initiative", Label: "initiative", Min: -mostBonus, Max: mostBonus, Signed: true,
		Clean: asPrinted(statblock.Initiative),
		Help:  "Added to the d20 for the order of turns.",
	}
	dexSave = &keys.Key{
		Name: "dex_save", Label: "DEX save", Min: -mostBonus, Max: mostBonus, Signed: true,
		Help: "Added to Dexterity saves, such as that against a blast.",
		Also: []string{"dexterity"},
	}
	attacks = &keys.Key{
		Name: "attacks", Label: "attacks", Kind: keys.Notation, Words: []string{none},
		Example: statblock.AttacksExample, Decode: fromText(readAttacks),
		Help: "A turn's weapon attacks, parted by semicolons: how many, the bonus to hit, the damage, and perhaps " +
			"its type and ranged.",
		Also: []string{"damage", "to hit"},
	}
	exposure = &keys.Key{
		Name: "exposure", Label: "exposure", Min: 1, Max: 100,
		Help: "How much the member draws attacks, as a weight against the others.",
		Also: []string{"front line", "tank"},
	}
	hitDie = &keys.Key{
		Name: "hit_die", Label: "hit die", Min: 2, Max: 20,
		Clean: func(typed string) string { return dieText.ReplaceAllString(typed, "$1") },
		Help:  "The sides of the member's Hit Dice, as 12 or d12.",
	}
	heals = &keys.Key{
		Name: "heals", Label: "heals a day", Max: 100,
		Help: "How many times the member can heal between long rests, in place of their class's healing.",
		Also: []string{"spell slots", "healing word"},
	}
	heal = &keys.Key{
		Name: "heal", Label: "heal", Kind: keys.Dice,
		Help: "The HP of one such heal, at least 1.",
	}
	healAction = &keys.Key{
		Name: "heal_action", Label: "heal action", Kind: keys.Word, Words: []string{"bonus", "action"},
		Help: "After a heal as a bonus action, the member still attacks.",
	}
	// Medicine stands for medic.bonus when the member treats someone.
	Medicine = &keys.Key{
		Name: "medicine", Label: "Medicine", Min: -mostBonus, Max: mostBonus, Words: []string{none},
		Signed: true, OrDice: true,
		Help: "The member's Medicine bonus, or none for someone who never treats the dying.",
	}
)

// characterKeys are the keys of the lone character that each member has too.
var characterKeys = slices.DeleteFunc(situation.Keys(), func(k *keys.Key) bool {
	return fieldOf(k) == k.Name || k == situation.Level || k == situation.Successes || k == situation.Failures
})

// MemberFields returns the keys that every member has, named as they stand under the member.
func MemberFields() []*keys.Key { return slices.Clone(memberFields) }

var memberFields = append([]*keys.Key{
	Role, Sheet, memberLevel, species, armorClass, startHP, tempHP, initiative, dexSave, attacks, memberSpells,
	exposure, hitDie, heals, heal, healAction, Medicine,
}, characterFields()...)

func characterFields() []*keys.Key {
	var fields []*keys.Key
	for _, k := range characterKeys {
		field := k.Copy(fieldOf(k))
		switch k {
		case situation.CON:
			field.OrScore = true
			field.Hint = func(n int) string {
				return fmt.Sprintf("%d is out of range: use a modifier from -5 to +10, or a score from 8 to 30", n)
			}
			field.Clean = func(typed string) string { return inBrackets.ReplaceAllString(typed, "") }
			field.Help = "The Constitution modifier, or the score: 8 or more with no sign is a score."
		case situation.MaxHP:
			field.Clean = asPrinted(statblock.HitPoints)
		}
		fields = append(fields, field)
	}
	return fields
}

func fieldOf(characterKey *keys.Key) string {
	return strings.TrimPrefix(characterKey.Name, characterPrefix)
}

var (
	dieText    = regexp.MustCompile(`^\s*\d*[dD](\d+)\s*$`)
	inBrackets = regexp.MustCompile(`\s*\([^)]*\)`)
)

// asPrinted lets a number be typed as a stat block prints it. Bare digits and commas are left to be a list.
func asPrinted(read func(string) (int, error)) func(string) string {
	return func(typed string) string {
		if n, err := read(typed); err == nil && strings.Trim(typed, "0123456789, ") != "" {
			return strconv.Itoa(n)
		}
		return typed
	}
}

// fromText makes a key's Decode of a reader of text.
func fromText[T fmt.Stringer](read func(typed string) (T, error)) func(*yamlfile.Node) (fmt.Stringer, error) {
	return func(n *yamlfile.Node) (fmt.Stringer, error) { return read(n.Text) }
}

// readSpecies keeps the name of a species that is not played, to be listed as left out.
func readSpecies(typed string) (string, error) {
	if !nameText.MatchString(typed) || len(typed) > longestName {
		return "", fmt.Errorf("%s is not one species", problem.Quote(typed))
	}
	if name, ok := classes.FindSpecies(typed); ok {
		return name, nil
	}
	if near := problem.Nearest(typed, classes.Species()); near != "" {
		return "", fmt.Errorf("%s is not a species: did you mean %s?", problem.Quote(typed), near)
	}
	return typed, nil
}

// spellList holds spells by the book's names. One that is not played keeps its name, to be listed as left out.
type spellList []string

func (list spellList) String() string {
	items := []yamlfile.Draft{}
	for _, name := range list {
		items = append(items, yamlfile.Plain(name))
	}
	return oneLine(yamlfile.ListOf(items...))
}

func readSpells(n *yamlfile.Node) (fmt.Stringer, error) {
	n, err := Unfold(n)
	if err != nil {
		return nil, err
	}
	if n.Kind != yamlfile.List || len(n.Items) > mostSpells {
		return nil, n.Place.Errorf("list up to %d spells, as in [Bless, Healing Word], or write none", mostSpells)
	}
	list := spellList{}
	for _, item := range n.Items {
		name, err := keys.ParseText(item.Text)
		if err != nil || name.String() == "" {
			return nil, item.Place.Errorf("this is not the name of a spell")
		}
		if !strings.EqualFold(name.String(), none) {
			list = append(list, spells.Find(name.String()).Name)
		}
	}
	return list, nil
}
