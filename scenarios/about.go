package scenarios

import (
	"fmt"

	"deathsdoor/internal/phrase"
	"deathsdoor/rules"
)

// InWords returns one of the scenario's rulesets as sentences, with the scenario's changes to it.
func (s *Scenario) InWords(r *rules.Ruleset) []string { return s.firstCell(r).InWords(s.variedIn(r)) }

// About says how to show and credit one of the scenario's rulesets, with the scenario's changes to it.
func (s *Scenario) About(r *rules.Ruleset) rules.About { return s.firstCell(r).About(s.variedIn(r)) }

// variedIn returns the wording of each key that has several values for a ruleset, and "" for any other.
func (s *Scenario) variedIn(r *rules.Ruleset) func(key string) string {
	varied := map[string]string{}
	for _, setting := range s.Settings(r) {
		if len(distinct(setting.Values)) > 1 {
			varied[setting.Key.Name] = Summarize(setting.Key, setting.Values)
		}
	}
	return func(key string) string { return varied[key] }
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
