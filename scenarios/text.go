package scenarios

import (
	"fmt"
	"slices"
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
	// Changes to every ruleset stay apart from the rulesets, so that they are still told as assumptions.
	shared := s.sharedSettings()
	for _, setting := range shared {
		fmt.Fprintf(&b, "%s: %s\n", setting.Key.Name, setting.Key.YAML(setting.Values...))
	}
	b.WriteString("rulesets:\n")
	for _, e := range s.entries {
		own := slices.DeleteFunc(slices.Clone(e.settings), func(setting keys.Setting) bool { return settingOf(shared, setting.Key.Name) != nil })
		fmt.Fprintf(&b, "  - %s\n", strings.ReplaceAll(strings.TrimSuffix(e.ruleset.Whole(own), "\n"), "\n", "\n    "))
	}
	return b.String()
}

func settingOf(settings []keys.Setting, key string) *keys.Setting {
	if i := slices.IndexFunc(settings, func(setting keys.Setting) bool { return setting.Key.Name == key }); i >= 0 {
		return &settings[i]
	}
	return nil
}

// sharedSettings returns the ruleset keys that are set to one value in every ruleset that has them.
func (s *Scenario) sharedSettings() []keys.Setting {
	var shared []keys.Setting
	for _, e := range s.entries {
		for _, setting := range e.settings {
			name := setting.Key.Name
			if !setting.Key.OfRuleset() || len(setting.Values) > 1 || settingOf(shared, name) != nil {
				continue
			}
			if !slices.ContainsFunc(s.entries, func(other entry) bool {
				theirs := settingOf(other.settings, name)
				return keys.Find(other.ruleset.Keys(), name) != nil &&
					(theirs == nil || theirs.Key.YAML(theirs.Values...) != setting.Key.YAML(setting.Values...))
			}) {
				shared = append(shared, setting)
			}
		}
	}
	return shared
}

// Values returns a key's value or values for one of the scenario's rulesets, with any repeats.
func (s *Scenario) Values(r *rules.Ruleset, key string) []keys.Value {
	if setting := settingOf(s.Settings(r), key); setting != nil {
		return setting.Values
	}
	return []keys.Value{rules.Cell{Ruleset: r}.Value(key)}
}
