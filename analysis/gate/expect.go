package gate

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
	"deathsdoor/scenarios"
)

// subject is a cell that an expectation speaks of.
type subject struct {
	cell     *analysis.Cell
	own      analysis.Number
	opposite analysis.Number // the value of the ruleset that it is against
	judged   analysis.Number // own, less any opposite
}

// hold returns where an expectation fails. It is an error for it to speak of no cell.
func hold(e scenarios.Expectation, r *analysis.Results) ([]Finding, error) {
	findings, err := judgeExpectation(e, r)
	if _, placed := errors.AsType[problem.List](err); err != nil && !placed {
		return nil, e.Place.Errorf("%v", err)
	}
	for i := range findings {
		findings[i].Kind, findings[i].Place = Broken, e.Place.String()
	}
	return findings, err
}

func judgeExpectation(e scenarios.Expectation, r *analysis.Results) (findings []Finding, err error) {
	if e.Measure, err = analysis.FindName(e.Measure, analysis.MeasureNames(r.Scenario)); err != nil {
		return nil, err
	}
	subjects, err := subjectsOf(e, r)
	if err != nil {
		return nil, err
	}
	if len(subjects) == 0 {
		return nil, errors.New("this expectation matches no cell: check its ruleset and its where against the scenario's")
	}
	if e.Min != nil || e.Max != nil {
		if findings, err = bounds(e, subjects); err != nil {
			return nil, err
		}
	}
	for i, axis := range []string{e.RisesWith, e.FallsWith} {
		if axis == "" {
			continue
		}
		more, err := trend(e.Measure, axis, i == 0, subjects, r.Scenario)
		if err != nil {
			return nil, err
		}
		findings = append(findings, more...)
	}
	return findings, nil
}

func subjectsOf(e scenarios.Expectation, r *analysis.Results) ([]subject, error) {
	matches, err := matcher(e, r.Scenario)
	if err != nil {
		return nil, err
	}
	var counterparts []*analysis.Cell
	if e.Against != "" {
		if counterparts, err = r.Against(e.Against); err != nil {
			return nil, err
		}
	}
	var subjects []subject
	for i := range r.Cells {
		c := &r.Cells[i]
		if !matches(c.Cell) {
			continue
		}
		s := subject{cell: c, own: c.Exact(e.Measure), judged: c.Exact(e.Measure)}
		if counterparts != nil {
			if counterparts[i] == nil {
				return nil, fmt.Errorf("%s has no one cell to set against %s", e.Against, c.Cell)
			} else if counterparts[i] == c {
				continue
			}
			s.opposite = counterparts[i].Exact(e.Measure)
			s.judged = analysis.Number{Value: s.own.Value - s.opposite.Value, Known: s.own.Known && s.opposite.Known}
		}
		subjects = append(subjects, s)
	}
	return subjects, nil
}

// matcher returns the test of an expectation's ruleset and where.
func matcher(e scenarios.Expectation, s *scenarios.Scenario) (func(scenarios.Cell) bool, error) {
	ruleset, err := analysis.FindRuleset(s, e.Ruleset)
	if e.Ruleset != "" && err != nil {
		return nil, fmt.Errorf("this expectation matches no cell: %w", err)
	}
	var declared []*keys.Key
	for _, r := range s.Rulesets() {
		if ruleset == nil || r == ruleset {
			declared = append(declared, r.Keys()...)
		}
	}
	declared = append(declared, s.Cells()[0].Keys()...)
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
	return func(c scenarios.Cell) bool {
		return (ruleset == nil || c.Ruleset == ruleset) && !slices.ContainsFunc(where, func(w keys.Setting) bool {
			return !slices.ContainsFunc(w.Values, func(v keys.Value) bool { return v.String() == c.Value(w.Key.Name).String() })
		})
	}, mistakes.Err()
}

func bounds(e scenarios.Expectation, subjects []subject) ([]Finding, error) {
	unit := ""
	if analysis.UnitOf(e.Measure) == analysis.Share {
		unit = map[bool]string{false: "%", true: "pp"}[e.Against != ""]
	}
	limits := [2]float64{math.Inf(-1), math.Inf(1)}
	var words []string
	for i, bound := range []*keys.Amount{e.Min, e.Max} {
		if bound == nil {
			continue
		}
		name, scale := [...]string{"min", "max"}[i], 100.0
		fraction := unit == "%" && bound.Unit == "" && bound.Number < 1
		switch {
		case unit == "" && bound.Unit != "":
			return nil, fmt.Errorf("%s: %s is a mean, not a share: give a plain number", name, e.Measure)
		case unit == "":
			scale = 1
		case bound.Unit != unit && !fraction && bound.Number != 0:
			return nil, fmt.Errorf("%s is ambiguous: a share is in percent (55%%), and a difference against a ruleset in percentage points (-15pp)", name)
		case math.Abs(bound.Number) > 1, unit == "%" && bound.Number < 0:
			return nil, fmt.Errorf("%s is out of range: a share is 0%% to 100%%", name)
		}
		limits[i], words = bound.Number, append(words, name+" "+trimmed(scale*bound.Number)+unit)
	}
	if limits[0] > limits[1] {
		return nil, errors.New("min is above max, so nothing could pass: swap them")
	}
	limit := strings.Join(words, ", ")
	if e.Against != "" {
		limit += " against " + e.Against
	}
	var findings []Finding
	for _, s := range subjects {
		if past := max(limits[0]-s.judged.Value, s.judged.Value-limits[1]); !s.judged.Known || past > noise*max(1, s.own.Value) {
			findings = append(findings, Finding{Cell: s.cell.String(), Measure: e.Measure, Old: s.opposite, New: s.own, Limit: limit, size: past})
		}
	}
	return findings, nil
}

// trend checks that a measure never goes the wrong way along an axis, with all else held.
func trend(measure, axis string, rises bool, subjects []subject, s *scenarios.Scenario) ([]Finding, error) {
	var names []string
	for _, a := range s.Axes() {
		names = append(names, a.Key.Name)
	}
	subjects = slices.DeleteFunc(slices.Clone(subjects), func(one subject) bool { _, ok := one.cell.At(axis); return !ok || !one.judged.Known })
	slices.SortStableFunc(subjects, func(a, b subject) int {
		return cmp.Compare(position(axis, a.cell.Value(axis)), position(axis, b.cell.Value(axis)))
	})
	wrongWay, sign := "rises", -1.0
	if rises {
		wrongWay, sign = "falls", 1
	}
	var findings []Finding
	previous, pairs := map[string]subject{}, 0
	for _, now := range subjects {
		line := now.cell.Ruleset.Name + "\n" + now.cell.Where(axis)
		if before, ok := previous[line]; ok {
			pairs++
			if past := sign * (before.judged.Value - now.judged.Value); past > noise*max(1, now.own.Value) {
				findings = append(findings, Finding{
					Cell: now.cell.String(), Measure: measure, Old: before.judged, New: now.judged, size: past,
					Limit: fmt.Sprintf("never %s as %s rises from %s", wrongWay, axis, before.cell.Value(axis)),
				})
			}
		}
		previous[line] = now
	}
	if pairs == 0 {
		fix := "give it several values"
		if !slices.Contains(names, axis) {
			fix = problem.Suggest(axis, names, fix)
		}
		return nil, fmt.Errorf("this expectation matches no two cells that differ in %s: %s", axis, fix)
	}
	return findings, nil
}

// position orders an axis's values: numbers and dice by their mean, false before true, and no medic or
// last stand below any. Other words come after numbers, in the scenario's order.
func position(axis string, v keys.Value) float64 {
	switch {
	case v.Word() == "none" && (axis == "medic.bonus" || axis == "rules.awake.last_stand"):
		return math.Inf(-1)
	case v.Word() != "":
		return math.Inf(1)
	default:
		return v.Magnitude()
	}
}
