// Package fight plays one fight, or several versions of it, however the foes may play.
package fight

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/scenarios"
)

// MostVersions is how many versions of a fight can stand side by side.
const MostVersions = 8

// Load returns a scenario for each version of a fight: an adventure of that one fight, under kind, usual and
// ruthless foes unless the options say how they play. Single words that name a fight together are one version, as
// a shell cuts 2 ogres in two.
func Load(versions []string, o scenarios.Options) ([]*scenarios.Scenario, error) {
	hasSpace := func(text string) bool { return strings.Contains(text, " ") }
	var together error
	if len(versions) > 1 && !slices.ContainsFunc(versions, hasSpace) {
		s, err := load(strings.Join(versions, " "), o)
		if err == nil {
			return []*scenarios.Scenario{s}, nil
		}
		together = err
	}
	if len(versions) > MostVersions {
		return nil, cmp.Or(together, fmt.Errorf("give at most %d versions of a fight", MostVersions))
	}
	var list []*scenarios.Scenario
	for _, foes := range versions {
		s, err := load(foes, o)
		if err != nil && len(list) == 0 {
			return nil, cmp.Or(together, err)
		} else if err != nil {
			return nil, err
		}
		list = append(list, s)
	}
	return list, nil
}

func load(foes string, o scenarios.Options) (*scenarios.Scenario, error) {
	step, err := plan.ReadStep(foes)
	if err != nil {
		return nil, problem.Reason(err)
	} else if step.Kind != plan.Fight {
		return nil, fmt.Errorf("%s is no fight: give its foes, such as \"2 ogres + wolf\"", problem.Quote(foes))
	}
	adventure, err := plan.StepsValue(plan.Adventure, []plan.Step{step})
	if err != nil {
		return nil, err
	}
	o.Changes = append(slices.Clone(o.Changes), scenarios.Change{Key: plan.Adventure, Values: []keys.Value{adventure}})
	setsPlay := false
	for _, setting := range o.Set {
		key, _ := scenarios.KeyIn(setting)
		if key == plan.Adventure.Name || key == plan.Day.Name || key == plan.Days.Name {
			return nil, fmt.Errorf("--set %s: this plays one fight; for more, use `simulate odds`", key)
		}
		setsPlay = setsPlay || key == plan.Play.Name
	}
	if !setsPlay {
		ways, err := plan.Play.ParseList(strings.Join(plan.Play.Words, ","))
		if err != nil {
			return nil, err
		}
		o.Changes = append(o.Changes, scenarios.Change{Key: plan.Play, Values: ways})
	}
	s, err := scenarios.Load("", o)
	var mistakes problem.List
	mistakes.Add(err)
	for _, e := range mistakes {
		if e.Key == plan.Adventure.Name { // which the user never typed
			e.Place, e.Key = problem.Place{}, ""
		}
	}
	return s, mistakes.Err()
}
