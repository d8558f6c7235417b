package design

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// Target is a measure to aim at: a number, or another ruleset's value in the same situation.
type Target struct {
	Measure string
	Ruleset *rules.Ruleset // nil for a number
	number  float64
}

func parseTarget(typed string, s *scenarios.Scenario, measures []string) (Target, error) {
	place := problem.Place{Source: "--target " + typed}
	name, value, ok := strings.Cut(typed, "=")
	if !ok {
		return Target{}, place.Errorf("a target is MEASURE=VALUE, such as death=10%% or survival=5e")
	}
	measure, err := analysis.FindName(name, measures)
	if err != nil {
		return Target{}, place.Errorf("%v", err)
	}
	t := Target{Measure: measure}
	if t.Ruleset, err = analysis.FindRuleset(s, value); err == nil {
		return t, nil
	}
	if t.Ruleset, err = rules.Load(value, "", place); err == nil {
		return t, nil
	}
	amount, parseErr := keys.ParseAmount(value)
	switch {
	case parseErr != nil && problem.Nearest(value, rules.Builtins()) != "":
		return t, err
	case parseErr != nil && strings.Contains(value, "."):
		return t, place.Errorf("%v: to aim at a ruleset file, list it in --rulesets and give its name here", parseErr)
	case parseErr != nil:
		return t, place.Errorf("%v: give a number, or the name of a ruleset", parseErr)
	case analysis.UnitOf(measure) == analysis.Share:
		chance, err := (&keys.Key{Kind: keys.Chance}).Parse(value)
		if t.number = chance.Chance(); err != nil {
			return t, place.Errorf("%v", err)
		}
	case amount.Unit != "" || amount.Number < 0:
		return t, place.Errorf("%s is a mean, not a share: give a plain number, 0 or more", measure)
	default:
		t.number = amount.Number
	}
	return t, nil
}

// values returns the target's value for each cell. A ruleset is taken as the scenario has it before
// anything is varied; a built-in that the scenario lacks is taken as it comes.
func (t Target) values(ctx context.Context, s *scenarios.Scenario, cells []scenarios.Cell, o analysis.Options) ([]float64, error) {
	values := slices.Repeat([]float64{t.number}, len(cells))
	if t.Ruleset == nil {
		return values, nil
	}
	settings := s.Settings(t.Ruleset)
	if settings == nil {
		settings = slices.DeleteFunc(slices.Clone(s.Settings(s.Rulesets()[0])), func(set keys.Setting) bool { return set.Key.OfRuleset() })
	}
	var yardsticks []scenarios.Cell
	known, which := map[string]int{}, make([]int, len(cells))
	for i, c := range cells {
		y := rules.Cell{Ruleset: t.Ruleset, Set: map[string]keys.Value{}}
		for _, setting := range settings {
			v, shared := c.At(setting.Key.Name)
			if len(setting.Values) == 1 {
				v = setting.Values[0]
			} else if !shared {
				return nil, fmt.Errorf("%s has several values of %s, so it is no one target: give it one", t.Ruleset.Name, setting.Key.Name)
			}
			y.Set[setting.Key.Name] = v
		}
		if _, err := y.Conflict(); err != nil {
			return nil, err
		}
		identity := y.Identity()
		if _, ok := known[identity]; !ok {
			known[identity] = len(yardsticks)
			yardsticks = append(yardsticks, scenarios.Cell{Cell: y})
		}
		which[i] = known[identity]
	}
	solved, err := analysis.Solve(ctx, yardsticks, o)
	if err != nil {
		return nil, err
	}
	for i := range values {
		exact := solved[which[i]].Exact(t.Measure)
		if !exact.Known {
			return nil, fmt.Errorf("%s has no %s to aim at, since nobody survives it", t.Ruleset.Name, t.Measure)
		}
		values[i] = exact.Value
	}
	return values, nil
}
