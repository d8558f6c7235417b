package analysis

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"deathsdoor/internal/group"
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
			if s.Predates(m.Name) {
				continue
			}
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

// FindMeasure returns the name of the scenario's measure that the user typed. A fight's name may stand for its
// number, as in fight.Ambush.any_death.
func FindMeasure(s *scenarios.Scenario, typed string) (string, error) {
	if parts := namedFight.FindStringSubmatch(typed); parts != nil && s.Cells()[0].IsCampaign() {
		number, err := fightNamed(s, parts[1])
		if err != nil {
			return "", err
		}
		typed = fmt.Sprintf("fight.%d.%s", number, parts[2])
	}
	return FindName(typed, MeasureNames(s))
}

var namedFight = regexp.MustCompile(`(?i)^\s*fight\.(.*[^\d.].*)\.([^.]+)$`)

// fightNamed returns the number, from 1, of the one fight with a name.
func fightNamed(s *scenarios.Scenario, typed string) (int, error) {
	var numbers []int
	var names []string
	for _, c := range s.Cells() {
		planned, err := c.Plan()
		if err != nil {
			return 0, err
		}
		for i, fight := range planned.Fights() {
			if yamlfile.Name(fight.Name) == yamlfile.Name(typed) && !slices.Contains(numbers, i+1) {
				numbers = append(numbers, i+1)
			}
			if fight.Name != "" && !slices.Contains(names, fight.Name) {
				names = append(names, fight.Name)
			}
		}
	}
	switch len(numbers) {
	case 0:
		return 0, fmt.Errorf("no fight here is named %s: %s", problem.Quote(typed),
			problem.Suggest(typed, names, "give its name or its number, as in fight.2.any_death"))
	case 1:
		return numbers[0], nil
	default:
		return 0, fmt.Errorf("fights %d and %d are both named %s: give the number", numbers[0], numbers[1],
			problem.Quote(typed))
	}
}

// FindName returns the name, among those of measures or curves, that the user typed.
func FindName(typed string, names []string) (string, error) {
	name := yamlfile.Name(typed)
	for _, candidate := range names {
		if yamlfile.Name(candidate) == name { // a member's name keeps its case
			return candidate, nil
		}
	}
	advice := problem.Suggest(name, names, "use one of "+strings.Join(oneOfEachFamily(names), ", "))
	return "", fmt.Errorf("there is no measure %s here: %s", problem.Quote(typed), advice)
}

// oneOfEachFamily shortens a list of names, in which an adventure may have hundreds for its fights and members.
func oneOfEachFamily(names []string) (few []string) {
	family := func(name string) string {
		if parts := strings.Split(name, "."); len(parts) > 2 {
			return parts[0] + ".*." + parts[len(parts)-1]
		}
		return name
	}
	for _, members := range group.By(names, family) {
		few = append(few, members[0])
	}
	return few
}
