package scenarios

import (
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
)

// A ruleset may have a value of its own for a key of the scenario, such as its own game's hit points.

// Own returns the keys of the scenario that are set for one of its rulesets alone.
func (s *Scenario) Own(r *rules.Ruleset) []keys.Setting {
	for _, e := range s.entries {
		if e.ruleset == r {
			return e.own
		}
	}
	return nil
}

// Shared returns the keys of the scenario that are set for every ruleset with no value of its own.
func (s *Scenario) Shared() []keys.Setting { return s.shared }

// situationSettings returns the shared settings, and then each ruleset's own.
func (s *Scenario) situationSettings() []keys.Setting {
	settings := slices.Clone(s.shared)
	for _, e := range s.entries {
		settings = append(settings, e.own...)
	}
	return settings
}

// isScenarioKey reports whether a name is one of the situation's, in either kind of scenario.
func isScenarioKey(name string) bool {
	return keys.Find(play.Day.Keys, name) != nil || plan.Claims(name)
}

// readInPlace reads a ruleset that is written in a scenario's list, with any keys of the scenario among its own.
func (e *entry) readInPlace(n *yamlfile.Node, dir string, mistakes *problem.List) (own []assignment) {
	whole := slices.Concat(wholeKeys, []string{"script", "with"})
	fields := slices.Concat(n.Flatten(mistakes, whole...), yamlfile.EmptyGroups(n, whole...))
	var others []yamlfile.Field
	read := func(isOther func(name string) bool) error {
		rest := &yamlfile.Node{Place: n.Place, Kind: yamlfile.Map}
		others = nil
		for _, f := range fields {
			if isOther(f.Name) {
				others = append(others, f)
			} else {
				rest.Fields = append(rest.Fields, f)
			}
		}
		var err error
		e.ruleset, e.axesInPlace, err = rules.Read(rest, dir)
		return err
	}
	err := read(isScenarioKey)
	if r := e.ruleset; r != nil {
		// A script's parameter may have the name of a scenario's key, and then it is the one that is meant.
		isParameter := func(name string) bool { return keys.Find(r.Keys(), "rules."+name) != nil }
		if slices.ContainsFunc(others, func(f yamlfile.Field) bool { return isParameter(f.Name) }) {
			err = read(func(name string) bool { return isScenarioKey(name) && !isParameter(name) })
		}
	}
	mistakes.Add(err)
	if e.ruleset == nil {
		return nil
	}
	namesParty := slices.ContainsFunc(others, func(f yamlfile.Field) bool {
		return f.Name == plan.Members.Name || f.Name == plan.PartyFile.Name
	})
	for _, a := range newOpener(dir, mistakes).situationOf(others) {
		// A member's dotted keys change the scenario's party here, and never make a new one.
		if a.Name != plan.Members.Name || namesParty {
			a.only = e.ruleset.Name
			own = append(own, a)
		}
	}
	return own
}

// settleKeys finds the kind and each ruleset's keys of the situation. Those differ only if a ruleset has a party
// or monsters of its own.
func (s *Scenario) settleKeys(mistakes *problem.List) {
	s.settleKind(mistakes)
	for i := range s.entries {
		s.entries[i].situation = s.situation
	}
	if !slices.ContainsFunc(s.assignments, func(a assignment) bool { return a.only != "" && plan.Claims(a.Name) }) {
		return
	}
	s.situation = nil
	seen := map[string]bool{}
	for i, e := range s.entries {
		alone := *s
		alone.assignments = nil
		for _, a := range s.assignments {
			if a.isFor(e.ruleset) {
				a.only = ""
				alone.assignments = append(alone.assignments, a)
			}
		}
		alone.settleKind(mistakes)
		s.entries[i].situation = alone.situation
		for _, k := range alone.situation {
			if !seen[k.Name] {
				s.situation, seen[k.Name] = append(s.situation, k), true
			}
		}
	}
}
