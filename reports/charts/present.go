package charts

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/reports/charts/drawing"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// family has the first looks, so that these rulesets look the same in every scenario.
var family = rules.Family()

// otherLook returns the ith look that the family does not have.
func otherLook(i int) drawing.Look { return drawing.Look(len(family) + i) }

func lookOf(r *rules.Ruleset, s *scenarios.Scenario) drawing.Look {
	if slices.Contains(family, r.Name) {
		return drawing.Look(slices.Index(family, r.Name))
	}
	others := slices.DeleteFunc(s.Lineup(), func(name string) bool { return slices.Contains(family, name) })
	return otherLook(max(0, slices.Index(others, r.Name)))
}

// present takes in how a spec wants the rulesets named, ordered, coloured and compared.
func (v view) present(spec Spec, by string) (view, error) {
	sort, errSort := sortSetting.Word(spec.Sort)
	intervals, errIntervals := intervalsSetting.Word(spec.Intervals)
	notes, errNotes := notesSetting.Word(spec.Notes)
	if err := cmp.Or(errSort, errIntervals, errNotes); err != nil {
		return v, err
	}
	v.sort, v.intervals, v.notesWanted = cmp.Or(sort, v.sort), intervals, notes
	for _, item := range spec.Labels {
		if err := v.relabel(item); err != nil {
			return v, fmt.Errorf("--label %s: %w", problem.Quote(item), err)
		}
	}
	for _, typed := range spec.Highlight {
		if err := v.highlight(typed, v.axis(by)); err != nil {
			return v, fmt.Errorf("--highlight: %w", err)
		}
	}
	if spec.Against == "" {
		return v, nil
	}
	v, err := v.against(spec.Against)
	if err != nil {
		return v, fmt.Errorf("--against: %w", err)
	}
	return v, nil
}

// relabel takes in NAME=TEXT. Either side may hold an equals sign.
func (v *view) relabel(item string) error {
	err := errors.New("write NAME=TEXT, such as pf2e=Pathfinder")
	for i := len(item) - 1; i > 0; i-- {
		text := drawing.Clean(item[i+1:])
		if item[i] != '=' || text == "" {
			continue
		}
		var r *rules.Ruleset
		r, err = analysis.FindRuleset(v.results.Scenario, item[:i])
		if err == nil {
			v.names[r] = text
			return nil
		}
	}
	return err
}

// highlight takes in some rulesets, or some values of the key that parts the lines.
func (v *view) highlight(typed string, by scenarios.Axis) error {
	found, err := findRulesets(v.results.Scenario, typed)
	if err != nil && by.Key != nil {
		values, notValues := readValues(by, typed)
		if notValues == nil {
			v.litValues = append(v.litValues, values...)
			return nil
		}
	}
	for _, r := range found {
		if !slices.ContainsFunc(v.groups, func(g group) bool { return g.ruleset == r }) {
			return fmt.Errorf("%s is not drawn: add it to --where", r.Name)
		}
	}
	v.lit = append(v.lit, found...)
	return err
}

// against makes every number a difference from one ruleset, which is then not drawn itself.
func (v view) against(typed string) (view, error) {
	yardstick, err := analysis.FindRuleset(v.results.Scenario, typed)
	if err != nil {
		return v, err
	}
	counterparts, err := v.results.Against(yardstick.Name)
	if err != nil {
		return v, err
	}
	v.yardstick, v.counterparts = yardstick, map[*analysis.Answers]*analysis.Answers{}
	for i, other := range counterparts {
		v.counterparts[&v.results.Cells[i]] = other
	}
	v = v.keep(func(c *analysis.Answers) bool { return c.Ruleset != yardstick })
	if len(v.groups) == 0 {
		return v, fmt.Errorf("there is no other ruleset to compare with %s", yardstick.Name)
	}
	if !slices.ContainsFunc(v.cells(), func(c *analysis.Answers) bool { return v.counterparts[c] != nil }) {
		return v, fmt.Errorf("%s has an axis that the others lack, so there is no one value to compare with", yardstick.Name)
	}
	return v, nil
}

// look returns how a ruleset is drawn.
func (v view) look(g group) drawing.Look {
	if v.lit != nil && !slices.Contains(v.lit, g.ruleset) {
		return drawing.Muted
	}
	return lookOf(g.ruleset, v.results.Scenario)
}

// barLook is a ruleset's look for a bar or a panel, which has its name beside it. Colours that
// repeat would suggest a kinship, so many rulesets share one.
func (v view) barLook(g group) drawing.Look {
	if v.lit == nil && len(v.results.Scenario.Lineup()) > drawing.Colours-len(family) {
		return drawing.Plain
	}
	return v.look(g)
}

// valueLook returns how the line for the ith value of a key is drawn.
func (v view) valueLook(g group, value keys.Value, i int) drawing.Look {
	if v.look(g) == drawing.Muted || (v.litValues != nil && indexOf(v.litValues, value) < 0) {
		return drawing.Muted
	}
	return otherLook(i)
}

// arrange puts things in the order that was asked for, or else in the usual one. By value, the greatest is first.
func arrange[T any](v view, usual string, list []T, describe func(T) (name string, value drawing.Datum)) {
	order := cmp.Or(v.sort, usual)
	slices.SortStableFunc(list, func(a, b T) int {
		nameA, valueA := describe(a)
		nameB, valueB := describe(b)
		switch order {
		case byName:
			return strings.Compare(strings.ToLower(nameA), strings.ToLower(nameB))
		case asGiven:
			return 0
		default:
			return cmp.Compare(rank(valueB), rank(valueA))
		}
	})
}

// rank is a datum's value without the noise of rounding, which would part equals. One not known is lowest.
func rank(d drawing.Datum) float64 {
	if !d.Known {
		return math.Inf(-1)
	}
	return math.Round(d.Value * 1e9)
}
