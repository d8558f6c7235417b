package scenarios

import (
	"slices"
	"strings"
)

// keepsTheQuestion reports whether options have left alone what a bundled scenario's title speaks of:
// its rulesets, their rules, and the keys that its file sets. Such a key may take other values, so
// long as it has several.
func (s *Scenario) keepsTheQuestion(before *Scenario) bool {
	if !slices.Equal(s.Rulesets(), before.Rulesets()) {
		return false
	}
	for _, added := range s.assignments[len(before.assignments):] {
		inFile := slices.ContainsFunc(before.assignments, func(a assignment) bool { return !a.flag && a.Name == added.Name })
		varies := slices.ContainsFunc(s.axes, func(a Axis) bool { return a.Key.Name == added.Name && len(a.Values) > 1 })
		if added.only != "" || strings.HasPrefix(added.Name, "rules.") || (inFile && !varies) {
			return false
		}
	}
	return true
}
