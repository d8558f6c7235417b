package pages

import (
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

const (
	conKey   = "character.con"
	medicKey = "medic.bonus"
)

func same(a, b keys.Value) bool { return a.String() == b.String() }

func holds(values []keys.Value, v keys.Value) bool {
	return slices.ContainsFunc(values, func(other keys.Value) bool { return same(other, v) })
}

// held returns the value that stands for an axis where only one can be shown: the usual one if the
// axis has it, and otherwise its first.
func held(s *scenarios.Scenario, r *rules.Ruleset, key string) keys.Value {
	values := s.Values(r, key)
	if usual := (rules.Cell{Ruleset: r}).Value(key); holds(values, usual) {
		return usual
	}
	return values[0]
}
