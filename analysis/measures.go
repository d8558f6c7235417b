package analysis

import (
	"fmt"
	"slices"
	"strings"

	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// definition says what a measure is. The exact value and the estimate both follow from it.
type definition struct {
	name          string
	survivorsOnly bool
	// of gives the measure's value for an outcome. If it is nil, the measure is the mean of a counter.
	of      func(o rules.Outcome) int
	counter int
}

func share(name string, test func(o rules.Outcome) bool) definition {
	return definition{name: name, of: func(o rules.Outcome) int {
		if test(o) {
			return 1
		}
		return 0
	}}
}

func definitions(c rules.Cell) []definition {
	list := []definition{
		share("survival", func(o rules.Outcome) bool { return o.Alive }),
		share("death", func(o rules.Outcome) bool { return !o.Alive }),
	}
	for i, fate := range c.Fates() {
		list = append(list, share("fate."+fate.Name, func(o rules.Outcome) bool { return o.Fate == i }))
	}
	wounded := share("wounded", func(o rules.Outcome) bool { return o.Wound > 0 })
	list = append(list,
		share("relapse", func(o rules.Outcome) bool { return o.Relapsed }),
		wounded,
		definition{name: "wound_rate", survivorsOnly: true, of: wounded.of},
	)
	for i, wound := range c.Wounds() {
		list = append(list, share("wound."+wound, func(o rules.Outcome) bool { return o.Wound == i+1 }))
	}
	return append(list,
		definition{name: "death_saves", counter: rules.DeathSaves},
		definition{name: "turns_acted", counter: rules.TurnsActed},
		definition{name: "exhaustion", survivorsOnly: true, of: func(o rules.Outcome) int { return o.Exhaustion }},
		definition{name: "downtime_hours", survivorsOnly: true, counter: rules.Hours},
	)
}

// curveViews gives the views that each curve adds up.
var curveViews = []struct {
	name  string
	views []int
}{
	{"alive", []int{rules.DyingUnconscious, rules.DyingAwake, rules.Stable, rules.Up}},
	{"dying", []int{rules.DyingUnconscious, rules.DyingAwake}},
	{"stable", []int{rules.Stable}},
	{"up", []int{rules.Up}},
	{"awake", []int{rules.DyingAwake}},
}

// CurveNames returns the names of the curves.
func CurveNames() []string {
	var names []string
	for _, c := range curveViews {
		names = append(names, c.name)
	}
	return names
}

// MeasureNames returns the name of every measure that any cell of a scenario has, in the tables' order.
func MeasureNames(s *scenarios.Scenario) []string {
	var names []string
	seen := map[string]bool{}
	for _, c := range s.Cells() {
		key := c.Ruleset.Name + "\n" + c.Value("rules.wounds.at_failures").Word()
		if seen[key] {
			continue
		}
		seen[key] = true
		at := -1
		for _, d := range definitions(c.Cell) {
			if i := slices.Index(names, d.name); i >= 0 {
				at = i
			} else {
				at++
				names = slices.Insert(names, at, d.name)
			}
		}
	}
	return names
}

// UnitOf returns the unit of a measure or a curve.
func UnitOf(name string) Unit {
	switch name {
	case "death_saves", "turns_acted", "exhaustion":
		return Count
	case "downtime_hours":
		return Hours
	default:
		return Share
	}
}

// FindName returns the name, among those of measures or curves, that the user typed.
func FindName(typed string, names []string) (string, error) {
	name := yamlfile.Name(typed)
	if slices.Contains(names, name) {
		return name, nil
	}
	return "", fmt.Errorf("there is no measure %s here: %s", problem.Quote(typed), problem.Suggest(name, names, "use one of "+strings.Join(names, ", ")))
}
