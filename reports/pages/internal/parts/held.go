package parts

import (
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// Held returns the value that stands for an axis where only one can be shown: the usual one if the
// axis has it, and otherwise its first.
func Held(s *scenarios.Scenario, r *rules.Ruleset, key string) keys.Value {
	values := s.Values(r, key)
	if usual := (rules.Cell{Ruleset: r}).Value(key); slices.ContainsFunc(values, func(v keys.Value) bool { return v.String() == usual.String() }) {
		return usual
	}
	return values[0]
}
