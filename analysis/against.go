package analysis

import (
	"fmt"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// FindRuleset returns the scenario's ruleset that the user named.
func FindRuleset(s *scenarios.Scenario, typed string) (*rules.Ruleset, error) {
	var names []string
	for _, r := range s.Rulesets() {
		if rules.SameName(r.Name, typed) {
			return r, nil
		}
		names = append(names, r.Name)
	}
	return nil, fmt.Errorf("no ruleset here is named %s: %s", problem.Quote(typed),
		problem.Suggest(typed, names, "add it to the rulesets, or use "+phrase.Or(names)))
}

// Against returns, for each cell, the cell of the named ruleset in the same place on the axes. That is
// nil for a cell that lacks an axis of the named ruleset, and so has no one counterpart.
func (r *Results) Against(ruleset string) ([]*Answers, error) {
	yardstick, err := FindRuleset(r.Scenario, ruleset)
	if err != nil {
		return nil, err
	}
	first := r.Cells[slices.IndexFunc(r.Cells, func(c Answers) bool { return c.Ruleset == yardstick })]
	axes := slices.DeleteFunc(r.Varying(), func(k *keys.Key) bool {
		_, ok := first.At(k.Name)
		return !ok
	})
	byPlace := map[string]*Answers{}
	for i := range r.Cells {
		if c := &r.Cells[i]; c.Ruleset == yardstick {
			byPlace[placeOn(axes, c)] = c
		}
	}
	counterparts := make([]*Answers, len(r.Cells))
	for i := range r.Cells {
		counterparts[i] = byPlace[placeOn(axes, &r.Cells[i])]
	}
	return counterparts, nil
}

// placeOn tells cells apart by their values on some axes.
func placeOn(axes []*keys.Key, c *Answers) string {
	var values []string
	for _, k := range axes {
		v, _ := c.At(k.Name)
		values = append(values, v.String())
	}
	return strings.Join(values, "\n")
}
