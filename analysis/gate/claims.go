package gate

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/scenarios"
)

// subject is a cell that an expectation speaks of. Cells go by their place in the results.
type subject struct {
	cell     int
	opposite int // the cell that it is against, or -1
}

// claim is what an expectation says of one cell: that its value, less any earlier one, is within bounds.
type claim struct {
	scenarios.Expectation
	subject
	trend    string   // "" or, for a step along an axis, the whole trend in words
	axis     string   // of a trend
	earlier  *subject // the step before
	divisor  *divisor // if the bounds are on a ratio
	min, max float64
	limit    string // in words
}

// claimsOf spells an expectation out, cell by cell. The results may be blank. It is an error for an
// expectation to speak of no cell.
func claimsOf(e scenarios.Expectation, r *analysis.Results) (claims []claim, warnings []string, err error) {
	e.Measure, err = analysis.FindMeasure(r.Scenario, e.Measure)
	if err != nil {
		return nil, nil, err
	}
	if e.Per != "" {
		if e.Per, err = analysis.FindMeasure(r.Scenario, e.Per); err != nil {
			return nil, nil, fmt.Errorf("per: %w", err)
		}
	}
	subjects, warnings, err := subjectsOf(e, r)
	if err != nil {
		return nil, nil, err
	}
	if len(subjects) == 0 {
		return nil, nil, errors.New(
			"this expectation matches no cell: check its ruleset and its where against the scenario's")
	}
	if e.Min != nil || e.Max != nil {
		c, err := bounded(e)
		if err != nil {
			return nil, nil, err
		}
		for _, s := range subjects {
			c.subject = s
			if e.Per != "" {
				claims = append(claims, oneSided(c, divisor{s.cell, e.Per})...)
			} else {
				claims = append(claims, c)
			}
		}
	}
	rising, errRising := trend(claim{Expectation: e, max: math.Inf(1)}, e.RisesWith, "falls", subjects, r)
	falling, errFalling := trend(claim{Expectation: e, min: math.Inf(-1)}, e.FallsWith, "rises", subjects, r)
	steady, errSteady := smooth(e, subjects, r)
	return slices.Concat(claims, rising, falling, steady), warnings, cmp.Or(errRising, errFalling, errSteady)
}

func subjectsOf(e scenarios.Expectation, r *analysis.Results) (subjects []subject, warnings []string, err error) {
	cells, warnings, err := matching(e, r.Scenario)
	if err != nil {
		return nil, nil, err
	}
	if e.Against == "" {
		for _, i := range cells {
			subjects = append(subjects, subject{i, -1})
		}
		return subjects, warnings, nil
	}
	counterparts, err := r.Against(e.Against)
	if err != nil {
		return nil, nil, err
	}
	places := map[*analysis.Answers]int{}
	for i := range r.Cells {
		places[&r.Cells[i]] = i
	}
	for _, i := range cells {
		if counterparts[i] == nil {
			return nil, nil, fmt.Errorf("%s has no one cell to set against %s", e.Against, r.Cells[i].Cell)
		}
		if places[counterparts[i]] != i {
			subjects = append(subjects, subject{i, places[counterparts[i]]})
		}
	}
	return subjects, warnings, nil
}

// matching returns the cells of an expectation's ruleset and where, and warns of values that match none.
func matching(e scenarios.Expectation, s *scenarios.Scenario) (cells []int, warnings []string, err error) {
	ruleset, err := analysis.FindRuleset(s, e.Ruleset)
	if e.Ruleset != "" && err != nil {
		return nil, nil, fmt.Errorf("this expectation matches no cell: %w", err)
	}
	var declared []*keys.Key
	for _, r := range s.Rulesets() {
		if ruleset == nil || r == ruleset {
			declared = append(declared, s.HeldCell(r).Keys()...)
		}
	}
	where, err := readWhere(e, append(declared, s.Cells()[0].Keys()...))
	if err != nil {
		return nil, nil, err
	}
	for i, c := range s.Cells() {
		fails := func(w keys.Setting) bool {
			return !slices.ContainsFunc(w.Values, func(v keys.Value) bool { return has(c, w.Key, v) })
		}
		if (ruleset == nil || c.Ruleset == ruleset) && !slices.ContainsFunc(where, fails) {
			cells = append(cells, i)
		}
	}
	for _, w := range where {
		unmatched := slices.DeleteFunc(slices.Clone(w.Values), func(v keys.Value) bool {
			return slices.ContainsFunc(cells, func(i int) bool { return has(s.Cells()[i], w.Key, v) })
		})
		if len(unmatched) > 0 {
			warnings = append(warnings, fmt.Sprintf("%s: warning: where matches no cell with %s=%s, so that goes unchecked.",
				w.Place, w.Key.Name, analysis.Listed(unmatched)))
		}
	}
	return cells, warnings, nil
}

func has(c scenarios.Cell, k *keys.Key, v keys.Value) bool {
	return c.Value(k.Name).String() == v.String()
}

func readWhere(e scenarios.Expectation, declared []*keys.Key) ([]keys.Setting, error) {
	var where []keys.Setting
	var mistakes problem.List
	for _, f := range e.Where {
		k := keys.Find(declared, f.Name)
		if k == nil {
			mistakes.Add(keys.Unknown(f, keys.Names(declared)))
			continue
		}
		setting, err := k.Read(f.Value)
		mistakes.Add(err)
		where = append(where, setting)
	}
	return where, mistakes.Err()
}

// trend returns a claim like c for each step along an axis, with all else held. The axis may be "".
func trend(c claim, axis, wrongWay string, subjects []subject, r *analysis.Results) ([]claim, error) {
	if axis == "" {
		return nil, nil
	}
	var axes []*keys.Key
	for _, a := range r.Scenario.Axes() {
		axes = append(axes, a.Key)
	}
	k := keys.Find(axes, axis)
	fix := "give it several values"
	if k == nil {
		fix = problem.Suggest(axis, keys.Names(axes), fix)
	} else {
		axis = k.Name
	}
	subjects = slices.DeleteFunc(slices.Clone(subjects), func(s subject) bool {
		_, onAxis := r.Cells[s.cell].At(axis)
		return !onAxis
	})
	position := func(s subject) float64 { return analysis.Position(axis, r.Cells[s.cell].Value(axis)) }
	slices.SortStableFunc(subjects, func(a, b subject) int { return cmp.Compare(position(a), position(b)) })
	c.axis, c.trend = axis, fmt.Sprintf("never %s as %s rises", wrongWay, axis)
	var claims []claim
	previous := map[string]subject{}
	for _, s := range subjects {
		line := r.Cells[s.cell].Ruleset.Name + "\n" + r.Cells[s.cell].Where(axis)
		if before, ok := previous[line]; ok {
			c.subject, c.earlier = s, &before
			c.limit = c.trend + " from " + r.Cells[before.cell].Value(axis).String()
			claims = append(claims, c)
		}
		previous[line] = s
	}
	if claims == nil {
		return nil, fmt.Errorf("this expectation matches no two cells that differ in %s: %s", axis, fix)
	}
	return claims, nil
}
