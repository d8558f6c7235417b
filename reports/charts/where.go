package charts

import (
	"fmt"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// where narrows the view by conditions such as "medic.bonus=none". It also returns the keys that were
// given several values.
func (v view) where(conditions []string) (view, []string, error) {
	s := v.results.Scenario
	var seen, several []string
	for _, condition := range conditions {
		typed, values, ok := strings.Cut(condition, "=")
		key, err := findKey(s, "--where", typed, rulesetAxis)
		switch {
		case !ok || strings.TrimSpace(typed) == "":
			return v, nil, fmt.Errorf("--where %s: write KEY=VALUE, such as medic.bonus=none", problem.Quote(condition))
		case err != nil:
			return v, nil, err
		case slices.Contains(seen, key):
			return v, nil, fmt.Errorf("--where gives %s twice: keep one, and part several values with commas", key)
		case key == rulesetAxis:
			v, err = v.whereRulesets(values)
		default:
			a, _ := findAxis(s.Axes(), key)
			if a.Values, err = readValues(a, values); len(a.Values) > 1 {
				several = append(several, key)
			}
			v = v.whereValues(a)
		}
		if err != nil {
			return v, nil, fmt.Errorf("--where %s: %w", problem.Quote(condition), err)
		}
		if seen = append(seen, key); len(v.groups) == 0 {
			return v, nil, fmt.Errorf("no cell meets every --where: leave out %s", problem.Quote(condition))
		}
	}
	return v, several, nil
}

func (v view) whereRulesets(typed string) (view, error) {
	s := v.results.Scenario
	items := strings.Split(typed, ",")
	if slices.Contains(s.Lineup(), typed) { // a name may hold a comma
		items = []string{typed}
	}
	var wanted []*rules.Ruleset
	for _, item := range items {
		r, err := analysis.FindRuleset(s, item)
		if err != nil {
			return v, err
		}
		wanted = append(wanted, r)
	}
	return v.keep(func(c *analysis.Cell) bool { return slices.Contains(wanted, c.Ruleset) }), nil
}

// readValues returns those of an axis's values that were typed. A range may pass over gaps in the axis.
func readValues(a scenarios.Axis, typed string) ([]keys.Value, error) {
	if i := slices.IndexFunc(a.Values, func(v keys.Value) bool { return v.String() == typed }); i >= 0 {
		return a.Values[i : i+1], nil
	}
	wanted, err := a.Key.ParseList(typed)
	if err != nil {
		return nil, err
	}
	found := slices.DeleteFunc(slices.Clone(a.Values), func(v keys.Value) bool { return indexOf(wanted, v) < 0 })
	for _, value := range wanted {
		if indexOf(found, value) < 0 && (len(found) == 0 || !strings.Contains(typed, "..")) {
			return nil, fmt.Errorf("these results have no %s of %s: they have %s", a.Key.Name, a.Key.Show(value), scenarios.Summarize(a.Key, a.Values))
		}
	}
	return found, nil
}

// whereValues keeps the cells at an axis's values, and those of rulesets without the axis.
func (v view) whereValues(a scenarios.Axis) view {
	narrowed := v.keep(func(c *analysis.Cell) bool {
		value, ok := c.At(a.Key.Name)
		return !ok || indexOf(a.Values, value) >= 0
	})
	var dropped []string
	for _, g := range v.groups {
		if !slices.ContainsFunc(narrowed.groups, func(kept group) bool { return kept.ruleset == g.ruleset }) {
			dropped = append(dropped, g.ruleset.Name)
		}
	}
	if dropped != nil {
		return narrowed.noting(fmt.Sprintf("Left out, with no results at this %s: %s.", label(a.Key), brief(dropped)))
	}
	return narrowed
}
