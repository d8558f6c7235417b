package analysis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play"
	"deathsdoor/play/measure"
	"deathsdoor/scenarios"
)

// Measures returns every measure that any cell of a scenario has, in the tables' order.
func Measures(s *scenarios.Scenario) measure.Table {
	var all measure.Table
	seen := map[string]bool{}
	ofRulesets := keys.Names(slices.DeleteFunc(s.Varying(), func(k *keys.Key) bool { return !k.OfRuleset() }))
	for _, c := range s.Cells() {
		// Cells of one ruleset differ in their measures only by their wounds, members and fights.
		key := fmt.Sprint(c.Ruleset.Name, c.Wounds() == nil)
		if c.IsCampaign() {
			key += c.Where(ofRulesets...)
		}
		if seen[key] {
			continue
		}
		seen[key] = true
		at := -1
		for _, m := range s.Kind().Measures.For(c.Cell) {
			if at+1 < len(all) && all[at+1].Name == m.Name { // as nearly always, which spares a search
				at++
			} else if i := all.Index(m.Name); i >= 0 {
				at = i
			} else {
				at++
				all = slices.Insert(all, at, m)
			}
		}
	}
	return all
}

// MeasureNames returns the names of a scenario's [Measures].
func MeasureNames(s *scenarios.Scenario) []string { return Measures(s).Names() }

// UnitOf returns the unit of a measure or a curve, or "" if none has that name.
func UnitOf(name string) measure.Unit {
	if m := cmp.Or(play.Day.Measure(name), play.Campaign.Measure(name)); m != nil {
		return m.Unit
	}
	return ""
}

// FindMeasure returns the name of the scenario's measure that the user typed.
func FindMeasure(s *scenarios.Scenario, typed string) (string, error) {
	return FindName(typed, MeasureNames(s))
}

// FindName returns the name, among those of measures or curves, that the user typed.
func FindName(typed string, names []string) (string, error) {
	name := yamlfile.Name(typed)
	for _, candidate := range names {
		if yamlfile.Name(candidate) == name { // a member's name keeps its case
			return candidate, nil
		}
	}
	advice := problem.Suggest(name, names, "use one of "+strings.Join(names, ", "))
	return "", fmt.Errorf("there is no measure %s here: %s", problem.Quote(typed), advice)
}
