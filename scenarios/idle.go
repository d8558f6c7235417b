package scenarios

import (
	"fmt"
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/rules"
)

// Ignored returns a sentence for each key that the scenario sets and some ruleset cannot honour,
// or that is likely not to mean what was intended.
func (s *Scenario) Ignored() []string {
	notes := slices.Concat(s.hollowWarnings(), s.rolledTwice())
	for _, k := range s.situation {
		var names []string
		for _, e := range s.entries {
			if settingOf(e.settings, k.Name) != nil && s.changes(e, k) && s.firstCell(e.ruleset).Ignores(k.Name) != "" {
				names = append(names, e.ruleset.Name)
			}
		}
		if len(names) == 1 {
			notes = append(notes, fmt.Sprintf("%s is ignored by %s, which has no rule for it.", named(k), names[0]))
		} else if names != nil {
			notes = append(notes,
				fmt.Sprintf("%s is ignored by %s, which have no rule for it.", named(k), phrase.And(names)))
		}
	}
	return notes
}

// named returns a key's label, to begin a sentence.
func named(k *keys.Key) string { return "“" + phrase.Capital(k.Label) + "”" }

// changes reports whether a key has any value but its default for a ruleset.
func (s *Scenario) changes(e entry, k *keys.Key) bool {
	return slices.ContainsFunc(s.Values(e.ruleset, k.Name), func(v keys.Value) bool { return v.String() != k.Default })
}

// Idle returns a sentence for each key that was set and can matter in none of some rulesets' cells.
func (s *Scenario) Idle() []string {
	type finding struct{ key, why string }
	var findings []finding
	names := map[finding][]string{}
	for _, e := range s.entries {
		cells := slices.DeleteFunc(slices.Clone(s.cells), func(c Cell) bool { return c.Ruleset != e.ruleset })
		beneath, _ := e.ruleset.Base().With(e.ruleset.HouseRules()...) // they were laid over it once already
		for _, k := range s.keysOf(e.ruleset) {
			// A built-in's keys may wait for a situation, but its wound table is never meant to lie unused.
			set := settingOf(e.settings, k.Name) != nil || k.Kind == keys.Rows || differ(e.ruleset, beneath, k)
			if !set || !s.changes(e, k) || slices.Contains(s.standing(), k) || cells[0].Ignores(k.Name) != "" ||
				slices.ContainsFunc(cells, func(c Cell) bool { return c.Idle(k.Name) == "" }) {
				continue
			}
			f := finding{named(k), cells[0].Idle(k.Name)}
			names[f] = append(names[f], e.ruleset.Name)
			if len(names[f]) == 1 {
				findings = append(findings, f)
			}
		}
	}
	notes := s.idleHouseRules()
	for _, f := range findings {
		notes = append(notes, fmt.Sprintf("%s has no effect %s: %s.", f.key, s.under(names[f]), f.why))
	}
	return notes
}

// differ reports whether two rulesets give a key different values.
func differ(r, other *rules.Ruleset, k *keys.Key) bool {
	return k.OfRuleset() &&
		rules.Cell{Ruleset: r}.Value(k.Name).String() != rules.Cell{Ruleset: other}.Value(k.Name).String()
}

// under words some of the scenario's rulesets, by naming the others if that is much shorter.
func (s *Scenario) under(names []string) string {
	var others []string
	for _, e := range s.entries {
		if !slices.Contains(names, e.ruleset.Name) {
			others = append(others, e.ruleset.Name)
		}
	}
	switch {
	case others == nil:
		return "here"
	case len(names) > 3*len(others):
		return "except under " + phrase.And(others)
	default:
		return "under " + phrase.And(names)
	}
}

// idleHouseRules returns a sentence for each rule of the catalogue that can change nothing in any of its
// ruleset's cells.
func (s *Scenario) idleHouseRules() []string {
	type finding struct{ rule, why string }
	var findings []finding
	idleIn, usedIn := map[finding][]string{}, map[string]int{}
	for _, e := range s.entries {
		for _, name := range e.ruleset.HouseRules() {
			usedIn[name]++
			f := finding{name, s.idleRule(e.ruleset, name)}
			if f.why == "" {
				continue
			}
			if idleIn[f] == nil {
				findings = append(findings, f)
			}
			idleIn[f] = append(idleIn[f], e.ruleset.Name)
		}
	}
	var notes []string
	for _, f := range findings {
		where := "here"
		if len(idleIn[f]) < usedIn[f.rule] {
			where = "in " + phrase.And(idleIn[f])
		}
		notes = append(notes, fmt.Sprintf("%s has no effect %s: %s", f.rule, where, f.why))
	}
	return notes
}

func (s *Scenario) idleRule(r *rules.Ruleset, name string) (why string) {
	rule, _ := rules.FindHouseRule(name) // the ruleset was made with it
	for _, c := range s.cells {
		if c.Ruleset != r {
			continue
		}
		why = c.IdleRule(rule)
		if why == "" {
			break
		}
	}
	return why
}
