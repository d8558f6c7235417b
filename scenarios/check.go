package scenarios

import (
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
)

// Gate is a scenario's `check`: how far its numbers may move, and what its design intends.
type Gate struct {
	Tolerance     float64 // for shares, as a difference
	MeanTolerance float64 // for counts and hours, as a fraction of the old value
	Expect        []Expectation

	RequireBaseline bool
	// Measures are those that the baseline holds, as typed; all, if it is empty. MeasuresPlace is where.
	Measures      []string
	MeasuresPlace problem.Place
}

// DefaultCheck holds the tolerances of a scenario that gives none.
func DefaultCheck() *Gate { return &Gate{Tolerance: 0.0001, MeanTolerance: 0.001} }

// Expectation is one thing that must hold. Its names are checked against the cells when it is judged.
type Expectation struct {
	Place                problem.Place
	Ruleset, Against     string
	Where                []yamlfile.Field
	Measure              string
	Min, Max             *keys.Amount
	RisesWith, FallsWith string
	Per                  string // a measure that divides this one, before Min and Max bound it
	// Along the axis SmoothOver, no value is more than Within times its neighbour.
	SmoothOver string
	Within     *keys.Amount

	Name, Reason string // for whoever sees it fail; either may be empty
}

var (
	checkKeys       = []string{"tolerance", "mean_tolerance", "baseline", "measures", "expect"}
	expectationKeys = []string{
		"name", "reason", "ruleset", "where", "measure", "min", "max", "against", "rises_with", "falls_with",
		"per", "smooth_over", "within",
	}
	baselineKey = &keys.Key{Name: "baseline", Kind: keys.Word, Words: []string{"required", "optional"}}
)

func readCheck(check yamlfile.Field, mistakes *problem.List) *Gate {
	c := DefaultCheck()
	if check.Value.Kind != yamlfile.Map {
		mistakes.Add(keys.NotAMap(check.Value, "check", "tolerance: 0.5pp"))
	}
	for _, f := range check.Value.Flatten(mistakes, "expect") {
		switch f.Name {
		case "tolerance":
			c.Tolerance = readTolerance(f, "pp", "percentage points", mistakes)
		case "mean_tolerance":
			c.MeanTolerance = readTolerance(f, "%", "a percentage of the old value", mistakes)
		case "baseline":
			v, err := baselineKey.Parse(f.Value.Text)
			if err != nil {
				mistakes.Add(f.Value.Place.Errorf("baseline: %v", err))
			}
			c.RequireBaseline = v.Word() == "required"
		case "measures":
			c.Measures, c.MeasuresPlace = readMeasures(f, mistakes), f.Value.Place
		case "expect":
			if f.Value.Kind != yamlfile.List {
				mistakes.Add(f.Place.Errorf(
					"expect is a list: begin each expectation with a dash, as in `- {measure: survival, min: 50%%}`"))
			}
			for _, item := range f.Value.Items {
				c.Expect = append(c.Expect, readExpectation(item, mistakes))
			}
		default:
			mistakes.Add(keys.Unknown(f, checkKeys))
		}
	}
	return c
}

func readMeasures(f yamlfile.Field, mistakes *problem.List) []string {
	var names []string
	for name := range strings.SplitSeq(f.Value.Text, ",") {
		names = append(names, strings.TrimSpace(name))
	}
	if len(f.Value.Items) > 0 {
		names = nil
	}
	for _, item := range f.Value.Items {
		names = append(names, item.Text)
	}
	if slices.Contains(names, "") {
		mistakes.Add(f.Place.Errorf("measures: list the measures that the baseline holds, such as [survival, wound_rate]"))
	}
	return names
}

func readTolerance(f yamlfile.Field, unit, meaning string, mistakes *problem.List) float64 {
	a, err := keys.ParseAmount(f.Value.Text)
	switch {
	case err != nil:
		mistakes.Add(f.Value.Place.Errorf("%s: %v", f.Name, err))
	case a.Number < 0:
		mistakes.Add(f.Value.Place.Errorf("%s cannot be negative", f.Name))
	case a.Unit != unit && a.Number != 0:
		mistakes.Add(f.Value.Place.Errorf("%s: %s is ambiguous: give %s, as in 0.5%s",
			f.Name, problem.Quote(f.Value.Text), meaning, unit))
	}
	return a.Number
}

func readExpectation(n *yamlfile.Node, mistakes *problem.List) Expectation {
	e := Expectation{Place: n.Place}
	if n.Kind != yamlfile.Map {
		mistakes.Add(keys.NotAMap(n, "an expectation", "{measure: survival, min: 50%}"))
		return e
	}
	before := len(*mistakes)
	texts := map[string]*string{
		"name": &e.Name, "reason": &e.Reason, "ruleset": &e.Ruleset, "against": &e.Against, "measure": &e.Measure,
		"rises_with": &e.RisesWith, "falls_with": &e.FallsWith, "per": &e.Per, "smooth_over": &e.SmoothOver,
	}
	for _, f := range n.Flatten(mistakes, expectationKeys...) {
		var err error
		switch {
		case texts[f.Name] != nil:
			*texts[f.Name], err = keys.ReadText(f)
		case f.Name == "min":
			e.Min, err = readBound(f)
		case f.Name == "within":
			e.Within, err = readBound(f)
		case f.Name == "max":
			e.Max, err = readBound(f)
		case f.Name == "where" && f.Value.Kind == yamlfile.Map:
			e.Where = f.Value.Flatten(mistakes)
		case f.Name == "where":
			err = keys.NotAMap(f.Value, "where", "{medic.bonus: none}")
		default:
			err = keys.Unknown(f, expectationKeys)
		}
		mistakes.Add(err)
	}
	e.RisesWith, e.FallsWith = yamlfile.Name(e.RisesWith), yamlfile.Name(e.FallsWith)
	e.SmoothOver = yamlfile.Name(e.SmoothOver)
	alongAxis := e.RisesWith+e.FallsWith+e.SmoothOver != ""
	switch {
	case len(*mistakes) > before:
	case e.Measure == "":
		mistakes.Add(n.Place.Errorf("an expectation needs a measure, such as `measure: survival`"))
	case (e.SmoothOver == "") != (e.Within == nil):
		mistakes.Add(n.Place.Errorf("smooth_over and within go together, as in `smooth_over: party.level, within: 2.5`"))
	case e.Min == nil && e.Max == nil && !alongAxis:
		mistakes.Add(n.Place.Errorf("this expectation cannot fail: give it min, max, rises_with or falls_with"))
	case e.Per != "" && (alongAxis || e.Against != ""):
		mistakes.Add(n.Place.Errorf("per goes only with min and max: give the rest an expectation of its own"))
	case e.SmoothOver != "" && e.Against != "":
		mistakes.Add(n.Place.Errorf("smooth_over is of a ruleset's own values, and so takes no against"))
	}
	return e
}

func readBound(f yamlfile.Field) (*keys.Amount, error) {
	amount, err := keys.ParseAmount(f.Value.Text)
	if err != nil {
		return nil, f.Value.Place.Errorf("%s: %v", f.Name, err)
	}
	return &amount, nil
}
