// Package sheets describes characters and monsters as typed values. It plays nothing: package combat does.
//
// Members and foes are both a [Creature], and nearly all that one can do is an [Action]. The packages below
// this one make such values: from stat blocks, the bestiary, class builds and exported character sheets.
// Values are shared once they are made, so copy a slice before changing it.
package sheets

import (
	"slices"

	"deathsdoor/internal/dice"
)

// Creature is what a member and a foe have in common.
type Creature struct {
	Name       string `json:"name"`
	Type       Types  `json:"type,omitzero"`
	Size       Size   `json:"size,omitzero"`
	AC         int    `json:"ac"`
	HP         int    `json:"hp"` // the maximum
	Initiative int    `json:"initiative,omitzero"`
	Scores     [6]int `json:"scores,omitzero"` // by [Ability]; 0 if not known
	Saves      [6]int `json:"saves,omitzero"`  // the whole bonus, by [Ability]

	Resists    DamageTypes `json:"resists,omitzero"`
	Immune     DamageTypes `json:"immune,omitzero"`
	Vulnerable DamageTypes `json:"vulnerable,omitzero"`
	// These two hold only against damage that is not from a magical action, as in the 2014 rules.
	ResistsMundane DamageTypes `json:"resists_mundane,omitzero"`
	ImmuneMundane  DamageTypes `json:"immune_mundane,omitzero"`
	ImmuneTo       Conditions  `json:"immune_to,omitzero"`

	Legendary int      `json:"legendary,omitzero"` // uses of legendary actions in a round
	Pools     []Pool   `json:"pools,omitzero"`
	Actions   []Action `json:"actions,omitzero"`
	Traits    []Trait  `json:"traits,omitzero"`

	// LeftOut names what bears on a fight and is not played.
	LeftOut []string `json:"left_out,omitzero"`
}

// Action returns the action of that name, or nil.
func (c *Creature) Action(name string) *Action {
	if i := slices.IndexFunc(c.Actions, func(a Action) bool { return a.Name == name }); i >= 0 {
		return &c.Actions[i]
	}
	return nil
}

// Pool is something that is used up: the spell slots of one level, or the daily uses of a feature.
// A long rest refills it.
type Pool struct {
	Name      string `json:"name"`
	Uses      int    `json:"uses"`
	ShortRest int    `json:"short_rest,omitzero"` // how many uses a short rest gives back
}

// Trait is a monster's trait or a class's feature that no [Action] can express. Its Kind names the code that
// plays it, and that code says what the other fields mean.
type Trait struct {
	Kind    string      `json:"kind"`
	Name    string      `json:"name"` // as the book has it
	Amount  int         `json:"amount,omitzero"`
	Dice    *dice.Dice  `json:"dice,omitzero"`
	Types   DamageTypes `json:"types,omitzero"`
	DC      int         `json:"dc,omitzero"`
	Against Conditions  `json:"against,omitzero"`
	Pool    string      `json:"pool,omitzero"`
	Action  string      `json:"action,omitzero"` // the name of an action of the same creature
}

// Monster is a foe's stat block.
type Monster struct {
	Creature
	Edition int    `json:"edition,omitzero"` // 2014 or 2024; 0 for a user's own
	CR      string `json:"cr,omitzero"`      // such as 1/4; "" if not known
	XP      int    `json:"xp,omitzero"`      // 0 if not known
}

// Character is a member of a party, at one level.
type Character struct {
	Creature
	Class    string `json:"class"` // the one with most levels, or none
	Level    int    `json:"level"`
	Species  string `json:"species,omitzero"`
	HitDie   int    `json:"hit_die"`
	Exposure int    `json:"exposure"` // how much they draw attacks, as a weight against the others
	Medicine int    `json:"medicine,omitzero"`

	// Dying holds what the class and species give that a ruleset plays itself, as values of the keys of a lone
	// character: "character.wild_shapes" is "2" for a druid.
	Dying map[string]string `json:"dying,omitzero"`
}

// Modifier returns the modifier of an ability score.
func Modifier(score int) int { return score/2 - 5 }
