package scenarios

import (
	"fmt"
	"strconv"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/rules"
)

// Text returns the scenario as one file that needs no other. It spells out every key and ruleset, so
// it means the same to any later version of the program.
func (s *Scenario) Text() string {
	var b strings.Builder
	fmt.Fprintf(&b, "version: %d\n", keys.FormatVersion)
	if s.Title != "" {
		fmt.Fprintf(&b, "title: %s\n", strconv.Quote(s.Title))
	}
	fmt.Fprintf(&b, "runs: %d\nseed: %d\n", s.Runs, s.Seed)
	for _, k := range rules.ScenarioKeys() {
		fmt.Fprintf(&b, "%s: %s\n", k.Name, k.YAML(s.Values(s.entries[0].ruleset, k.Name)...))
	}
	b.WriteString("rulesets:\n")
	for _, e := range s.entries {
		fmt.Fprintf(&b, "  - %s\n", strings.ReplaceAll(strings.TrimSuffix(e.ruleset.Whole(e.settings), "\n"), "\n", "\n    "))
	}
	return b.String()
}

// Values returns a key's value or values for one of the scenario's rulesets, with any repeats.
func (s *Scenario) Values(r *rules.Ruleset, key string) []keys.Value {
	for _, setting := range s.Settings(r) {
		if setting.Key.Name == key {
			return setting.Values
		}
	}
	return []keys.Value{rules.Cell{Ruleset: r}.Value(key)}
}
