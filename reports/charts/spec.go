package charts

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/measure"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/scenarios"
)

const (
	rulesetAxis = "ruleset"
	mostLines   = 16 // in a panel; enough for every CON
)

// Spec asks for one chart, in the words that were typed as flags. Any field may be empty.
type Spec struct {
	// Measure is a measure or a curve. The default is survival.
	Measure string
	// X is a key, "round" or "ruleset". The default is the first key with several values.
	X string
	// By is "ruleset", the default, or a key to give a line for each value and a panel for each ruleset.
	By string
	// Where narrows the cells, with items such as "medic.bonus=none" and "ruleset=5e,vf5e". Any other
	// key with several values is held at its usual one, and the chart says so.
	Where []string
	Title string
}

// One returns the chart that a spec asks for.
func One(r *analysis.Results, spec Spec) (*Chart, error) {
	v := viewOf(r)
	if len(v.groups) == 0 {
		return nil, errors.New("there are no results to chart")
	}
	x, errX := findKey(r.Scenario, "--x", spec.X, r.Scenario.Kind().CurveAxis, rulesetAxis)
	by, errBy := findKey(r.Scenario, "--by", spec.By, rulesetAxis)
	v, several, errWhere := v.where(spec.Where)
	if err := cmp.Or(errX, errBy, errWhere); err != nil {
		return nil, err
	}
	m, x, err := findMeasure(r.Scenario, spec.Measure, x)
	if err != nil {
		return nil, err
	}
	for _, a := range v.varying() {
		if x == "" && a.Key.Name != by && (several == nil || slices.Contains(several, a.Key.Name) || slices.Equal(several, []string{by})) {
			x = a.Key.Name
		}
	}
	if x = cmp.Or(x, rulesetAxis); x == by && by != rulesetAxis {
		return nil, fmt.Errorf("--x and --by are both %s: leave one out, or give it another key", x)
	}
	for _, key := range several {
		if key != x && key != by {
			return nil, fmt.Errorf("--where gives %s several values, and a chart never averages: give it one, or add --by %[1]s", key)
		}
	}
	c, err := v.hold(usual, x, by).one(m, x, by)
	if err != nil {
		return nil, err
	}
	c.Title = cmp.Or(strings.TrimSpace(spec.Title), c.Title)
	return c, nil
}

func (v view) one(m *measure.Measure, x, by string) (*Chart, error) {
	xAxis, byAxis := v.axis(x), v.axis(by)
	if len(byAxis.Values) > mostLines {
		return nil, fmt.Errorf("--by %s would draw %d lines, and the limit is %d: pick some with --where %[1]s=A,B,C, or use it for --x",
			by, len(byAxis.Values), mostLines)
	}
	var c *Chart
	switch {
	case x != v.results.Scenario.Kind().CurveAxis:
		c = v.sweep(m, xAxis, byAxis)
	case v.hasCurves():
		c = v.curves(m, byAxis)
	default:
		return nil, errors.New("these results have no curves: make them with `simulate run`")
	}
	if xAxis.Key != nil {
		x = keyStem(xAxis.Key)
	}
	c.Name = stem(m.Name) + "-by-" + stem(x)
	return c, nil
}

// axis returns a key's values in the view. It has no key if no cell has one.
func (v view) axis(key string) scenarios.Axis {
	a, _ := findAxis(v.results.Scenario.Axes(), key)
	if a.Values = valuesOf(v.cells(), key); a.Values == nil {
		return scenarios.Axis{}
	}
	return sorted(a)
}

// findMeasure returns the measure or the curve that was typed, and x, which a curve settles.
func findMeasure(s *scenarios.Scenario, typed, x string) (m *measure.Measure, settled string, err error) {
	k := s.Kind()
	name, err := analysis.FindName(cmp.Or(typed, k.Lead.Name), slices.Concat(analysis.Measures(s), k.Curves).Names())
	isCurve := k.Curves.Find(name) != nil
	switch {
	case err != nil:
		return nil, "", err
	case x == k.CurveAxis && name == k.Lead.Name:
		return k.Curves[0], x, nil
	case x == k.CurveAxis && !isCurve:
		return nil, "", fmt.Errorf("%s is not counted by %s: with --x %[2]s, use --measure %s",
			name, x, phrase.Or(k.Curves.Names()))
	case isCurve && x != "" && x != k.CurveAxis:
		return nil, "", fmt.Errorf("%s is a curve: use --x %s, or a measure such as %s", name, k.CurveAxis, k.Lead.Name)
	case isCurve:
		return k.Measure(name), k.CurveAxis, nil
	default:
		return k.Measure(name), x, nil
	}
}

// findKey returns the axis, or the other word, that a flag names. It returns "" for "".
func findKey(s *scenarios.Scenario, flag, typed string, others ...string) (string, error) {
	name := yamlfile.Name(typed)
	var names []string
	for _, a := range s.Axes() {
		names = append(names, a.Key.Name)
	}
	names = append(names, others...)
	short := map[string]string{"con": conKey, "medic": medicKey, "rounds": "round", "rulesets": rulesetAxis}
	for _, candidate := range []string{name, "rules." + name, short[name]} {
		if name == "" || slices.Contains(names, candidate) {
			return candidate, nil
		}
	}
	advice := problem.Suggest(name, names, problem.Suggest("rules."+name, names, "use "+phrase.Or(names)))
	return "", fmt.Errorf("%s: these results have no axis %s: %s", flag, problem.Quote(typed), advice)
}
