package pages

import (
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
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

// setting words a key with its value, as in "CON +2", "no medic" or "death save DC 12".
func setting(k *keys.Key, v keys.Value) string {
	switch {
	case k.Name == conKey:
		return "CON " + k.Show(v)
	case k.Name == medicKey && v.Word() != "":
		return "no medic"
	case k.Name == medicKey:
		return "a " + k.Show(v) + " medic"
	case k.Name == "healer.arrives" && v.Word() != "":
		return "no healer"
	case k.Name == "healer.arrives":
		return "a healer from round " + v.String()
	case k.Name == "falls":
		return phrase.Count(v.Int(), "fall")
	case k.Kind == keys.Switch && v.Bool():
		return k.Label + " on"
	case k.Kind == keys.Switch:
		return k.Label + " off"
	default:
		return k.Label + " " + phrase.Spaced(k.Show(v))
	}
}
