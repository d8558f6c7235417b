// Package classes builds a member of any of the twelve classes, at any level, by SRD 5.2.1.
//
// Each class has one usual build, which is a file in data/. A [Choice] names the classes and levels, and holds
// whatever a player's own sheet has in place of the build's.
package classes

import (
	"embed"
	"encoding/json"
	"fmt"
	"sync"

	"deathsdoor/internal/dice"
	"deathsdoor/sheets"
	"deathsdoor/sheets/formula"
)

// class is a file in data/. Its formulas can name level (in this class), pb (the Proficiency Bonus), the six
// modifiers (str to cha), dc (8 + pb + the modifier of its Ability), magic (the bonus of its weapons), and the
// columns of its Table.
type class struct {
	HitDie   int              `json:"hit_die"`
	Exposure int              `json:"exposure"`
	Subclass string           `json:"subclass"`
	Saves    []sheets.Ability `json:"saves"`
	Ability  sheets.Ability   `json:"ability"`
	Medicine bool             `json:"medicine"` // whether it has the skill
	Mastery  bool             `json:"mastery"`  // whether it has Weapon Mastery

	Scores  map[sheets.Ability]column  `json:"scores"`
	Table   map[string]column          `json:"table"`
	AC      formula.Template[int]      `json:"ac"`
	Weapons formula.Template[[]Weapon] `json:"weapons"`

	Casting casting          `json:"casting"`
	Learns  map[int][]string `json:"learns"`  // spells, by the level that brings them
	Forgets map[int][]string `json:"forgets"` // and by the level at which they are no longer worth a turn

	Features map[int][]formula.Template[feature] `json:"features"` // by the level that brings them
}

// column holds a number for each level at which it changes. It is 0 below the first.
type column map[int]int

func (c column) at(level int) int {
	for ; level > 0; level-- {
		if n, ok := c[level]; ok {
			return n
		}
	}
	return 0
}

// feature is what a class or a species gives. Its pool, action and trait have its name, unless they have their own.
type feature struct {
	Name    string `json:"name"`
	LeftOut bool   `json:"left_out"` // it bears on a fight, and is not played

	Pool    *sheets.Pool               `json:"pool"`
	Actions []sheets.Action            `json:"actions"`
	Trait   *sheets.Trait              `json:"trait"`
	Dying   map[string]json.RawMessage `json:"dying"` // each a word or a number

	Type       sheets.Types       `json:"type"`
	Size       sheets.Size        `json:"size"`
	HP         int                `json:"hp"`
	Initiative int                `json:"initiative"`
	Saves      []sheets.Ability   `json:"saves"`
	DeathSaves int                `json:"death_saves"` // a bonus
	Resists    sheets.DamageTypes `json:"resists"`
	ImmuneTo   sheets.Conditions  `json:"immune_to"`

	Attacks     int             `json:"attacks"` // in one Attack action
	CritOn      int             `json:"crit_on"`
	RangedBonus int             `json:"ranged_bonus"`
	MeleeDamage []sheets.Damage `json:"melee_damage"`
	Retaliates  bool            `json:"retaliates"` // with a melee attack as a reaction, when hit

	// Slots are spell slots on top of those of the class's table. They stand for those won back in a day.
	Slots *struct{ Level, Uses int } `json:"slots"`
	// Casts is a spell that is paid for from the feature's pool.
	Casts string `json:"casts"`
	Boost *boost `json:"boost"`
}

// Weapon is what a member attacks with. The bonus to hit and the modifier to damage are worked out from the scores.
type Weapon struct {
	Name    string            `json:"name"`
	Dice    *dice.Dice        `json:"dice"`
	Type    sheets.DamageType `json:"type,omitzero"`
	Ranged  bool              `json:"ranged,omitzero"`
	Finesse bool              `json:"finesse,omitzero"`
	OffHand bool              `json:"off_hand,omitzero"` // it makes the one extra attack of two light weapons
	Magical bool              `json:"magical,omitzero"`
	Bonus   int               `json:"bonus,omitzero"`   // to hit and to damage, as of a +1 sword
	Mastery string            `json:"mastery,omitzero"` // graze, nick, sap, topple and vex are played
}

//go:embed data/*.yaml
var data embed.FS

// The files are part of the program, and a test builds every class at every level, so a fault in one is a panic.
func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Errorf("classes: %w", err))
	}
	return value
}

func load[T any](name string) func() T {
	return sync.OnceValue(func() T { return must(formula.Read[T](must(data.ReadFile("data/" + name + ".yaml")))) })
}

// Names returns the twelve classes, in order.
func Names() []string {
	return []string{
		"barbarian", "bard", "cleric", "druid", "fighter", "monk", "paladin", "ranger", "rogue", "sorcerer",
		"warlock", "wizard",
	}
}

var classes = func() map[string]func() *class {
	all := map[string]func() *class{}
	for _, name := range Names() {
		all[name] = load[*class](name)
	}
	return all
}()

// species holds the features of each species. Their formulas can name level, pb and the six modifiers.
var species = load[map[string][]formula.Template[feature]]("species")
