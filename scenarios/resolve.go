package scenarios

import (
	"path/filepath"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/rules"
)

// tellFromBuiltins names a file such as 5e.star in full, if the built-in 5e is listed beside it.
func (s *Scenario) tellFromBuiltins() {
	for i, e := range s.entries {
		file := filepath.Base(e.reference)
		isNamesake := func(other entry) bool {
			return isBuiltin(other.reference) && rules.SameName(other.reference, e.ruleset.Name)
		}
		namedForFile := strings.TrimSuffix(file, filepath.Ext(file)) == e.ruleset.Name && !isBuiltin(e.reference)
		if namedForFile && slices.ContainsFunc(s.entries, isNamesake) {
			renamed := *e.ruleset
			renamed.Name = file
			s.entries[i].ruleset = &renamed
		}
	}
}

// choice is the setting that has the last word on a key so far.
type choice struct {
	keys.Setting
	alone bool // it was given for one ruleset
}

// resolve works out each ruleset's settings.
func (s *Scenario) resolve(mistakes *problem.List) {
	var names []string
	chosen, shared := make([]map[string]choice, len(s.entries)), map[string]keys.Setting{}
	for i, e := range s.entries {
		if slices.ContainsFunc(names, func(name string) bool { return rules.SameName(name, e.ruleset.Name) }) {
			mistakes.Add(e.place.Errorf("two rulesets are named %s: list it once, or give one another `name`", e.ruleset.Name))
		}
		names, chosen[i] = append(names, e.ruleset.Name), map[string]choice{}
		for _, setting := range e.axesInPlace {
			chosen[i][setting.Key.Name] = choice{setting, true}
		}
	}
	for _, a := range s.assignments {
		if mistakes.Full() {
			break
		}
		if a.setAside {
			continue
		}
		read := map[*keys.Key]keys.Setting{}
		for i, e := range s.entries {
			k := a.keyOf(e.ruleset, e.situation)
			if k == nil {
				continue
			}
			if _, done := read[k]; !done {
				setting, err := a.read(k)
				mistakes.Add(err)
				read[k] = setting
			}
			chosen[i][k.Name] = choice{read[k], a.only != ""}
			if a.only == "" {
				shared[k.Name] = read[k]
			}
		}
		if len(read) == 0 {
			mistakes.Add(s.unused(a, names))
		}
	}
	s.shared = nil
	for _, k := range s.situation {
		if setting, ok := shared[k.Name]; ok {
			s.shared = append(s.shared, setting)
		}
	}
	for i := range s.entries {
		e := &s.entries[i]
		e.settings, e.own = nil, nil
		for _, k := range s.keysOf(e.ruleset) {
			c, ok := chosen[i][k.Name]
			if ok {
				e.settings = append(e.settings, c.Setting)
			}
			if c.alone && !k.OfRuleset() {
				e.own = append(e.own, c.Setting)
			}
		}
	}
}

// unused says what is wrong with an assignment that sets nothing, or returns nil if that is to be expected.
// Names are those of the rulesets.
func (s *Scenario) unused(a assignment, names []string) error {
	named := slices.IndexFunc(names, func(name string) bool { return rules.SameName(name, a.only) })
	switch {
	case a.optional || (s.unread && (a.only != "" || strings.HasPrefix(a.Name, "rules."))):
		return nil
	case a.only == "":
		return s.unknown(a, s.entries)
	case named >= 0:
		return s.unknown(a, s.entries[named:named+1])
	default:
		advice := problem.Suggest(a.only, names, "use "+phrase.Or(names))
		return a.Place.Errorf("no ruleset here is named %s: %s", problem.Quote(a.only), advice)
	}
}

// keysOf returns the keys of the situation, and then a ruleset's.
func (s *Scenario) keysOf(r *rules.Ruleset) []*keys.Key { return slices.Concat(s.situation, r.Keys()) }
