package charts

import (
	"fmt"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/reports/words"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// where narrows the view by conditions such as "medic.bonus=none".
func (v view) where(conditions []string) (view, error) {
	var seen []string
	for _, condition := range conditions {
		typed, values, ok := strings.Cut(condition, "=")
		key, err := v.findKey("--where", typed, rulesetAxis)
		switch {
		case !ok || strings.TrimSpace(typed) == "":
			return v, fmt.Errorf("--where %s: write KEY=VALUE, such as medic.bonus=none", problem.Quote(condition))
		case err != nil:
			return v, err
		case slices.Contains(seen, key):
			return v, fmt.Errorf("--where gives %s twice: keep one, and part several values with commas", key)
		case key == rulesetAxis:
			v, err = v.whereRulesets(values)
		default:
			a, _ := findAxis(v.results.Scenario.Axes(), key)
			a.Values, err = readValues(a, values)
			v = v.whereValues(a)
		}
		if err != nil {
			return v, fmt.Errorf("--where %s: %w", problem.Quote(condition), err)
		}
		if len(v.groups) == 0 {
			return v, fmt.Errorf("no cell meets every --where: leave out %s", problem.Quote(condition))
		}
		seen = append(seen, key)
	}
	return v, nil
}

// whereRulesets keeps some rulesets, in the order in which they were named.
func (v view) whereRulesets(typed string) (view, error) {
	wanted, err := findRulesets(v.results.Scenario, typed)
	v = v.keep(func(c *analysis.Answers) bool { return slices.Contains(wanted, c.Ruleset) })
	slices.SortFunc(v.groups, func(a, b group) int {
		return slices.Index(wanted, a.ruleset) - slices.Index(wanted, b.ruleset)
	})
	v.sort = asGiven
	return v, err
}

// findRulesets returns those that were typed, parted by commas.
func findRulesets(s *scenarios.Scenario, typed string) (found []*rules.Ruleset, err error) {
	if r, err := analysis.FindRuleset(s, typed); err == nil { // one name, which may hold a comma
		return []*rules.Ruleset{r}, nil
	}
	for item := range strings.SplitSeq(typed, ",") {
		r, err := analysis.FindRuleset(s, item)
		if err != nil {
			return nil, err
		}
		found = append(found, r)
	}
	return found, nil
}

// readValues returns those of an axis's values that were typed, in that order. A range may pass over
// gaps in the axis.
func readValues(a scenarios.Axis, typed string) (found []keys.Value, err error) {
	for _, value := range a.Values {
		if value.String() == typed {
			return []keys.Value{value}, nil
		}
	}
	wanted, err := a.Key.ParseList(typed)
	if err != nil {
		return nil, err
	}
	var missing []keys.Value
	for _, value := range wanted {
		if indexOf(a.Values, value) < 0 {
			missing = append(missing, value)
		} else if indexOf(found, value) < 0 {
			found = append(found, value)
		}
	}
	if missing != nil && (found == nil || !strings.Contains(typed, "..")) {
		return nil, fmt.Errorf("these results have no %s of %s: they have %s",
			a.Key.Name, a.Key.Show(missing[0]), words.Summarize(a.Key, a.Values))
	}
	return found, nil
}

// whereValues keeps the cells at an axis's values, and those of rulesets without the axis.
func (v view) whereValues(a scenarios.Axis) view {
	narrowed := v.keep(func(c *analysis.Answers) bool {
		value, ok := c.At(a.Key.Name)
		return !ok || indexOf(a.Values, value) >= 0
	})
	if len(a.Values) > 1 {
		narrowed.given = append(narrowed.given, a)
	}
	var dropped []string
	for _, g := range v.groups {
		if !slices.ContainsFunc(narrowed.groups, func(kept group) bool { return kept.ruleset == g.ruleset }) {
			dropped = append(dropped, v.name(g.ruleset))
		}
	}
	if dropped != nil {
		return narrowed.noting(fmt.Sprintf("Left out, with no results at this %s: %s.", label(a.Key), brief(dropped)))
	}
	return narrowed
}
