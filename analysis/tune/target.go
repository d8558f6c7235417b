package tune

import (
	"errors"
	"fmt"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/play/measure"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// Target is a measure to aim at: a number, or another ruleset's value in the same situation.
type Target struct {
	Measure string
	Value   float64        // a share is from 0 to 1
	Ruleset *rules.Ruleset // if set, it gives the value
}

// ParseTargets reads targets as the command line has them, such as "survival=50%" and "survival=5e". The
// request's varied keys decide what measures there are.
func ParseTargets(s *scenarios.Scenario, request Request, typed []string) ([]Target, error) {
	varied, err := request.varied(s)
	if err != nil {
		return nil, err
	}
	var targets []Target
	var mistakes problem.Options
	for _, text := range typed {
		target, err := parseTarget(text, varied)
		mistakes.Add("target", text, err)
		targets = append(targets, target)
	}
	return targets, mistakes.Err()
}

func parseTarget(typed string, s *scenarios.Scenario) (Target, error) {
	name, value, ok := strings.Cut(typed, "=")
	if !ok {
		return Target{}, errors.New("a target is MEASURE=VALUE, such as death=10% or survival=5e")
	}
	name, err := analysis.FindName(name, analysis.MeasureNames(s))
	if err != nil {
		return Target{}, err
	}
	t := Target{Measure: name}
	t.Ruleset, err = analysis.FindRuleset(s, value)
	if err != nil {
		t.Ruleset, err = rules.Load(value, "", problem.Place{})
	}
	if err == nil {
		return t, nil
	}
	amount, parseErr := keys.ParseAmount(value)
	switch {
	case parseErr != nil && problem.Nearest(value, rules.Builtins()) != "":
		return t, err
	case parseErr != nil && strings.Contains(value, "."):
		return t, fmt.Errorf("%w: to aim at a ruleset file, list it among the rulesets and give its name here", parseErr)
	case parseErr != nil:
		return t, fmt.Errorf("%w: give a number, or the name of a ruleset", parseErr)
	case analysis.UnitOf(name) == measure.Share:
		chance, err := (&keys.Key{Kind: keys.Chance}).Parse(value)
		t.Value = chance.Chance()
		return t, err
	case amount.Unit != "" || amount.Number < 0:
		return t, fmt.Errorf("%s is a mean, not a share: give a plain number, 0 or more", name)
	default:
		t.Value = amount.Number
		return t, nil
	}
}

// yardstick returns the target's ruleset in a cell's situation. The ruleset is taken as the scenario has
// it before anything is varied; a built-in that the scenario lacks is taken as it comes.
func (t Target) yardstick(s *scenarios.Scenario, c scenarios.Cell) (scenarios.Cell, error) {
	y := scenarios.Cell{Cell: c.Kind.Cell(t.Ruleset, map[string]keys.Value{})}
	if c.IsCampaign() { // it may be one only for what is varied
		y.Set[plan.Days.Name], _ = plan.Value(nil, plan.Days.Name)
	}
	settings := s.Settings(t.Ruleset)
	listed := settings != nil
	if !listed {
		settings = s.Settings(s.Rulesets()[0])
	}
	for _, setting := range settings {
		v, shared := c.At(setting.Key.Name)
		switch {
		case !listed && setting.Key.OfRuleset():
		case len(setting.Values) == 1:
			y.Set[setting.Key.Name] = setting.Values[0]
		case shared:
			y.Set[setting.Key.Name] = v
		default:
			return y, fmt.Errorf("%s has several values of %s, so it is no one target: give it one",
				t.Ruleset.Name, setting.Key.Name)
		}
	}
	_, err := y.Conflict()
	return y, err
}
