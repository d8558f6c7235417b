package scenarios

import (
	"slices"
	"strconv"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/rules"
)

// File returns the scenario as a file for people to go on with. Unlike [Scenario.Text], it holds only
// what is set. Locate turns the path of a script into one for the file.
func (s *Scenario) File(locate func(path string) string) string {
	file := yamlfile.NewMap()
	if s.Title != "" {
		file.Set("title", yamlfile.Quoted(s.Title))
	}
	shared := s.sharedRules()
	var rulesets []yamlfile.Draft
	for _, e := range s.entries {
		own := slices.DeleteFunc(slices.Clone(e.settings), func(setting keys.Setting) bool {
			return !setting.Key.OfRuleset() || settingOf(shared, setting.Key.Name) != nil
		})
		written := e.ruleset.File(e.ruleset.Name, own, locate)
		builtin, err := rules.Load(e.ruleset.Name, "", problem.Place{})
		if err == nil && e.own == nil && builtin.File(builtin.Name, nil, locate) == written {
			rulesets = append(rulesets, yamlfile.Plain(e.ruleset.Name))
		} else {
			rulesets = append(rulesets, e.withOwn(written))
		}
	}
	file.Set("rulesets", yamlfile.ListOf(rulesets...))
	for _, setting := range slices.Concat(s.shared, s.spare, shared) {
		file.Set(setting.Key.Name, keys.Draft(setting.Key, setting.Values...))
	}
	file.Set("runs", yamlfile.Plain(strconv.FormatInt(s.Runs, 10)))
	file.Set("seed", yamlfile.Plain(strconv.FormatInt(s.Seed, 10)))
	return file.String()
}
