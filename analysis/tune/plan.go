package tune

import (
	"errors"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// varied returns the scenario with the varied keys as axes.
func (r Request) varied(s *scenarios.Scenario) (*scenarios.Scenario, error) {
	return s.With(scenarios.Options{Set: r.Vary, Changes: r.Over})
}

// planTuning reads a request, and returns the cells to try.
func planTuning(s *scenarios.Scenario, request Request) (*Tuning, []scenarios.Cell, error) {
	if len(request.Vary)+len(request.Over) == 0 || len(request.Targets) == 0 {
		return nil, nil, errors.New("a search needs a key to vary and a target to aim at")
	}
	varied, err := request.varied(s)
	if err != nil {
		return nil, nil, err
	}
	t := &Tuning{Scenario: varied, Targets: request.Targets}
	var mistakes problem.Options
	tuned := map[*rules.Ruleset]bool{}
	vary := func(typed, name string, isFor func(r *rules.Ruleset) bool) {
		k := keys.Find(varied.Varying(), name)
		if k == nil {
			mistakes.Add("vary", typed,
				errors.New("give several values of a key that holds one, as in rules.death_save.dc=5..18"))
			return
		}
		if !slices.Contains(t.Varied, k.Name) {
			t.Varied = append(t.Varied, k.Name)
		}
		for _, r := range varied.Rulesets() {
			tuned[r] = tuned[r] || isFor(r)
		}
	}
	for _, typed := range request.Vary {
		name, isFor := scenarios.KeyIn(typed)
		vary(typed, name, isFor)
	}
	for _, change := range request.Over {
		vary(change.String(), change.Key.Name, func(r *rules.Ruleset) bool {
			named := change.Ruleset == "" || rules.SameName(change.Ruleset, r.Name)
			return named && (!change.Key.OfRuleset() || keys.Find(r.Keys(), change.Key.Name) != nil)
		})
	}
	for _, typed := range request.Average {
		key, err := analysis.FindAxis(varied, typed)
		if slices.Contains(t.Varied, key) {
			err = errors.New("a key cannot be both varied and averaged")
		}
		mistakes.Add("average", typed, err)
		if err == nil && !slices.Contains(t.Averaged, key) {
			t.Averaged = append(t.Averaged, key)
		}
	}
	return t, t.cellsOf(tuned), mistakes.Err()
}

// cellsOf returns the cells of the rulesets that have something to vary, and notes the others.
func (t *Tuning) cellsOf(tuned map[*rules.Ruleset]bool) []scenarios.Cell {
	for _, r := range t.Scenario.Rulesets() {
		if !tuned[r] {
			t.Untuned = append(t.Untuned, r.Name)
		}
	}
	var all, others []scenarios.Cell
	for _, c := range t.Scenario.Cells() {
		if !tuned[c.Ruleset] {
			continue
		}
		all = append(all, c)
		if !slices.ContainsFunc(t.Targets, func(target Target) bool { return target.Ruleset == c.Ruleset }) {
			others = append(others, c)
		}
	}
	// A yardstick is not tuned to match itself, unless it is all there is.
	if others == nil {
		return all
	}
	return others
}

// place tells cells apart by their ruleset and all their axes but some.
func (t *Tuning) place(c scenarios.Cell, but []string) string {
	place := c.Ruleset.Name
	for _, axis := range t.Scenario.Axes() {
		if !slices.Contains(but, axis.Key.Name) {
			v, _ := c.At(axis.Key.Name)
			place += "\n" + v.String()
		}
	}
	return place
}
