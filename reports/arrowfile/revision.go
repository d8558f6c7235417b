package arrowfile

import (
	"slices"

	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// A file's metadata says which revision of the rules made it. Those of the first release say nothing.
const (
	revisionKey   = "rules_revision"
	rulesRevision = "2"
)

// underFirstRules restates a scenario that the first release ran, in which no critical hit on someone
// down rolled its dice twice. Its scripts are saved whole, and need nothing.
func underFirstRules(s *scenarios.Scenario) (*scenarios.Scenario, error) {
	if !slices.ContainsFunc(s.Rulesets(), func(r *rules.Ruleset) bool { return !r.Scripted() }) {
		return s, nil
	}
	return s.With(scenarios.Options{Set: []string{"rules.hits.double_dice=false"}})
}
