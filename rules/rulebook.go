package rules

import (
	"deathsdoor/internal/keys"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/seam"
)

// rulebook is what a ruleset's values are read by: the mechanics of the 5e family, or a script.
type rulebook interface {
	keys() []*keys.Key
	// script returns the text that a file must hold in order to stand alone, or "".
	script() string

	fates() []seam.FateName
	wounds(v explain.Values) []string
	woundEffects(c Cell) []seam.WoundEffect
	hasRecovery() bool
	modelsRecovery() bool
	hasFirstAid() bool
	// usualHeroDice is the allowance of the game, for when the scenario gives none.
	usualHeroDice() int
	chooses(c Cell) bool
	conflict(c Cell) (key string, err error)
	// identity returns what the rulebook adds to the seed of a cell's dice.
	identity() string

	// uses reports whether the rules could honour a scenario's key, in any situation.
	uses(key string) bool
	// needs returns what must be so for a key to matter, given what the day needs for it.
	needs(key string, ofDay []explain.Need) []explain.Need
	say(c Cell, w *explain.Wording)
	readings(c Cell) []Reading
	assumes(c Cell) string
}
