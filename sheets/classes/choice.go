package classes

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/dice"
	"deathsdoor/sheets"
)

// MaxLevel is the highest level of a character.
const MaxLevel = 20

// Choice is a character to build. Whatever it leaves at zero is as the usual build has it.
type Choice struct {
	Classes []Taken `json:"classes"` // the first gives the saves and the first Hit Die
	Species string  `json:"species,omitzero"`

	Scores [6]int `json:"scores,omitzero"` // by [sheets.Ability]
	MaxHP  int    `json:"max_hp,omitzero"`
	AC     int    `json:"ac,omitzero"`
	// Unarmored says that AC rests on 10 + DEX, so that Mage Armor adds to it.
	Unarmored bool               `json:"unarmored,omitzero"`
	SaveBonus int                `json:"save_bonus,omitzero"` // to all six, as from a Ring of Protection
	Resists   sheets.DamageTypes `json:"resists,omitzero"`
	Weapons   []Weapon           `json:"weapons,omitzero"`
	// OwnItemsAt is the level at which the character's own magic items take the place of the build's.
	OwnItemsAt int `json:"own_items_at,omitzero"`
	// Spells replace the build's. A list that is empty, and not nil, means none.
	Spells []string `json:"spells,omitzero"`
	// LeftOut names what the character has that bears on a fight and is not played, such as a subclass.
	LeftOut []string `json:"left_out,omitzero"`

	// Attacks replace the weapon attacks, and are the same at every level. An empty list that is not nil means none.
	Attacks []Attack `json:"-"`
	// Healing replaces every spell and feature that can heal another.
	Healing *Healing `json:"-"`
}

// Taken is a number of levels in one class.
type Taken struct {
	Class string `json:"class"`
	Level int    `json:"level"`
}

// Attack is an attack with all its numbers, which is made so many times in one Attack action.
type Attack struct {
	Count  int
	Action sheets.Action
}

// Healing is a number of heals for the day, all alike.
type Healing struct {
	Uses int
	Dice *dice.Dice
	Cost sheets.Cost
}

var classAndLevel = regexp.MustCompile(
	`^(?:(?:level|lvl?)\.? ?(\d{1,4}) )?([a-z]+?)s? ?(?:(?:level|lvl?)\.? ?)?(\d{1,4})?$`)

// Parse reads classes as people type them: paladin, fighters, Fighter 5, level 5 fighter or Sorcerer 5/Warlock 2.
// A level that is not given is 0, for [Choice.AtLevel] to fill in. It reports whether the text is of that form.
func Parse(text string) ([]Taken, bool) {
	var all []Taken
	for part := range strings.SplitSeq(strings.ToLower(text), "/") {
		found := classAndLevel.FindStringSubmatch(strings.Join(strings.Fields(part), " "))
		if found == nil || classes[found[2]] == nil || found[1] != "" && found[3] != "" {
			return nil, false
		}
		level, err := strconv.Atoi(found[1] + found[3])
		if err == nil && level == 0 {
			return nil, false
		}
		all = append(all, Taken{found[2], level})
	}
	return all, true
}

// Species returns the species that are known, in order.
func Species() []string { return slices.Sorted(maps.Keys(species())) }

// FindSpecies returns the known species that a name holds as a word, as "Lightfoot Halfling" and "Half-Orc" do.
func FindSpecies(name string) (string, bool) {
	for _, word := range strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return r < 'a' || r > 'z' }) {
		if _, ok := species()[word]; ok {
			return word, true
		}
	}
	return "", false
}

// Subclass returns the subclass of a class's build, by the one word that all its names share, such as Berserker.
func Subclass(class string) string { return classes[class]().Subclass }

// Level returns the sum of the levels.
func (c Choice) Level() int {
	level := 0
	for _, taken := range c.Classes {
		level += taken.Level
	}
	return level
}

// Describe returns the classes as [Parse] reads them.
func (c Choice) Describe() string {
	var parts []string
	for _, taken := range c.Classes {
		parts = append(parts, fmt.Sprint(taken.Class, " ", taken.Level))
	}
	return strings.Join(parts, "/")
}

// main returns the place of the class with most levels, the first of equals.
func (c Choice) main() int {
	best := 0
	for i, taken := range c.Classes {
		if taken.Level > c.Classes[best].Level {
			best = i
		}
	}
	return best
}

// Limits on a choice, which may come from a file.
const (
	maxScore = 30
	maxHP    = 1000
	maxAC    = 40
	maxBonus = 10
	maxItems = 600 // of weapons, of spells and of what is left out
)

// Check says what is wrong with the choice, if it cannot be built.
func (c Choice) Check() error {
	if len(c.Classes) == 0 {
		return errors.New("no class is given")
	}
	for i, taken := range c.Classes {
		switch {
		case classes[taken.Class] == nil:
			return fmt.Errorf("%q is not a class; the classes are %s", taken.Class, strings.Join(Names(), ", "))
		case slices.ContainsFunc(c.Classes[:i], func(t Taken) bool { return t.Class == taken.Class }):
			return fmt.Errorf("%s is given twice", taken.Class)
		case taken.Level < 1 || taken.Level > MaxLevel:
			return fmt.Errorf("the level of a %s must be from 1 to %d", taken.Class, MaxLevel)
		}
	}
	_, known := species()[c.Species]
	switch {
	case c.Level() > MaxLevel:
		return fmt.Errorf("the levels add up to %d, and the most is %d", c.Level(), MaxLevel)
	case c.Species != "" && !known:
		return fmt.Errorf("%q is not a species; the species are %s", c.Species, strings.Join(Species(), ", "))
	case slices.Min(c.Scores[:]) < 0 || slices.Max(c.Scores[:]) > maxScore:
		return fmt.Errorf("ability scores must be from 1 to %d", maxScore)
	case c.MaxHP < 0 || c.MaxHP > maxHP:
		return fmt.Errorf("maximum HP must be from 1 to %d", maxHP)
	case c.AC < 0 || c.AC > maxAC:
		return fmt.Errorf("AC must be from 1 to %d", maxAC)
	case c.OwnItemsAt < 0 || c.OwnItemsAt > MaxLevel:
		return fmt.Errorf("the level of their own items must be from 1 to %d", MaxLevel)
	case c.SaveBonus < -maxBonus || c.SaveBonus > maxBonus:
		return fmt.Errorf("the bonus to saves must be from -%d to %[1]d", maxBonus)
	case max(len(c.Weapons), len(c.Spells), len(c.LeftOut)) > maxItems:
		return fmt.Errorf("a list has more than %d items", maxItems)
	}
	for _, w := range c.Weapons {
		if w.Name == "" || w.Dice == nil || w.Bonus < -maxBonus || w.Bonus > maxBonus {
			return fmt.Errorf("a weapon needs a name, dice, and a bonus from -%d to %[1]d", maxBonus)
		}
	}
	return nil
}
