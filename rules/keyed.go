package rules

import (
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/mechanics"
	"deathsdoor/rules/seam"
)

// keyed is the rulebook of the 5e family.
type keyed struct{}

var keyedNeeds = mechanics.Needs()

func (keyed) keys() []*keys.Key                { return rulesetKeys }
func (keyed) script() string                   { return "" }
func (keyed) fates() []seam.FateName           { return seam.Fates }
func (keyed) wounds(v explain.Values) []string { return mechanics.Wounds(v).Names() }
func (keyed) hasRecovery() bool                { return true }
func (keyed) modelsRecovery() bool             { return true }
func (keyed) identity() string                 { return "" }
func (keyed) uses(string) bool                 { return true }
func (keyed) say(_ Cell, w *explain.Wording)   { mechanics.InWords(w) }
func (keyed) assumes(c Cell) string            { return mechanics.Assumes(c.Value) }
func (keyed) hasFirstAid() bool                { return true }
func (keyed) usualHeroDice() int               { return 0 }

func (keyed) woundEffects(c Cell) []seam.WoundEffect {
	if mechanics.CountsWoundsOnly(c.Value) {
		return nil
	}
	return mechanics.WoundsInPlay(c.Value).Effects()
}

func (keyed) chooses(c Cell) bool {
	return slices.ContainsFunc(Plans(), func(key string) bool {
		return c.Value(key).Word() == "best" && c.Idle(key) == ""
	})
}

func (keyed) conflict(c Cell) (string, error) {
	k, err := mechanics.Conflict(c.Value, c.Ruleset.DisplayName())
	if err != nil {
		return k.Name, err
	}
	return "", nil
}

func (keyed) needs(key string, ofDay []explain.Need) []explain.Need {
	return slices.Concat(ofDay, keyedNeeds[key])
}

func (keyed) readings(c Cell) []Reading {
	var list []Reading
	for _, r := range mechanics.Readings() {
		reading := Reading{Question: r.Question, Answer: r.Answer}
		if r.Key != nil {
			reading.Key = r.Key.Name
		}
		if r.Applies(c.Value) {
			list = append(list, reading)
		}
	}
	return list
}
