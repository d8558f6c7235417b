package scenarios

import (
	"slices"
	"strconv"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
)

// Text returns the scenario as one file that needs no other. It spells out every ruleset, and every key that
// does not follow from others. Classes and monsters go by name: [Scenario.Plans] has their numbers.
func (s *Scenario) Text() string {
	file := yamlfile.NewMap()
	file.Set("version", yamlfile.Plain(strconv.Itoa(keys.FormatVersion)))
	if s.Title != "" {
		file.Set("title", yamlfile.Quoted(s.Title))
	}
	file.Set("runs", yamlfile.Plain(strconv.FormatInt(s.Runs, 10)))
	file.Set("seed", yamlfile.Plain(strconv.FormatInt(s.Seed, 10)))
	for _, k := range s.situation {
		if setting := settingOf(s.shared, k.Name); setting != nil {
			file.Set(k.Name, keys.Draft(k, setting.Values...))
		} else if s.spellsOut(k) {
			file.Set(k.Name, keys.Draft(k, s.unset(s.entries[0].ruleset, k.Name)))
		}
	}
	for _, setting := range s.spare {
		file.Set(setting.Key.Name, keys.Draft(setting.Key, setting.Values...))
	}
	// Changes to every ruleset stay apart from the rulesets, so that they are still told as assumptions.
	shared := s.sharedRules()
	for _, setting := range shared {
		file.Set(setting.Key.Name, keys.Draft(setting.Key, setting.Values...))
	}
	isShared := func(setting keys.Setting) bool { return settingOf(shared, setting.Key.Name) != nil }
	var rulesets []yamlfile.Draft
	for _, e := range s.entries {
		own := slices.DeleteFunc(slices.Clone(e.settings), isShared)
		rulesets = append(rulesets, e.withOwn(e.ruleset.Whole(own)))
	}
	file.Set("rulesets", yamlfile.ListOf(rulesets...))
	if s.Charts != nil {
		file.Set("charts", draftCharts(s.Charts))
	}
	return file.String()
}

// withOwn adds a ruleset's own keys of the scenario to its text.
func (e entry) withOwn(ruleset string) yamlfile.Draft {
	draft := yamlfile.Reread(ruleset)
	for _, setting := range e.own {
		draft.Set(setting.Key.Name, keys.Draft(setting.Key, setting.Values...))
	}
	return draft
}

// spellsOut reports whether a key of the situation that is not set belongs in the scenario's text.
func (s *Scenario) spellsOut(k *keys.Key) bool {
	// To set one of these would change a campaign: members would no longer go by their classes, nor foes by
	// foes.play, or results would gain a column.
	// Results of format 2 do not say what they had for the keys that they lack.
	if s.IsCampaign() && (plan.Derived(k) || s.standIns) {
		return false
	}
	// A key with no default of its own takes its value from others, and must go on doing so.
	return k.Default != ""
}

func settingOf(settings []keys.Setting, key string) *keys.Setting {
	if i := slices.IndexFunc(settings, func(setting keys.Setting) bool { return setting.Key.Name == key }); i >= 0 {
		return &settings[i]
	}
	return nil
}

// sharedRules returns the ruleset keys that are set to one value in every ruleset that has them.
func (s *Scenario) sharedRules() []keys.Setting {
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
	return []keys.Value{s.unset(r, key)}
}
