package live

import (
	"cmp"
	"context"
	"net/url"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/analysis/sensitivity"
	"deathsdoor/internal/phrase"
)

// rankedRules is the catalogue in order of what each rule does to one measure, when added to the edited ruleset.
type rankedRules struct {
	progress
	Head  []string
	Rules []rankedRule // the first is the ruleset as it is, and has no name
	Notes []string
}

type rankedRule struct {
	Name, Title, Sentence string
	Values                []score // the measure, and then the change in deaths
}

// rankingCells is the most that a ranking costs, in cells' worth of runs.
const rankingCells = 15

func (s *Site) rank(ctx context.Context, query url.Values) (rankedRules, error) {
	u, err := s.read(query)
	if err != nil {
		return rankedRules{}, err
	}
	scenario, err := u.alone()
	if err != nil {
		return rankedRules{}, err
	}
	name, err := analysis.FindName(query.Get("measure"), analysis.MeasureNames(scenario))
	if err != nil {
		return rankedRules{}, err
	}
	cell, m := scenario.Cells()[0], u.kind().Measure(name)
	var step step
	if u.Campaign {
		step = u.pace(ctx, scenario, rankingCells, cmp.Or(runsIn(query), u.runsWithin(2*firstFights, 1)))
	}
	base, effects, err := sensitivity.HouseRules(ctx, cell, m, scenario.Seed, scenario.Runs, s.solver.options)
	if err != nil {
		return rankedRules{}, reasonOf(err)
	}
	deaths := sensitivity.DeathsOf(cell)
	r := rankedRules{progress: step.done(), Head: []string{"Rule", phrase.Capital(m.Label), "Change in " + deaths.Label}}
	if u.Campaign { // a rule whose effect is soon plain gets fewer
		r.Method = "Estimated from up to " + phrase.Count(r.Runs, step.run) + " each, with 95% intervals."
	}
	var untried []string
	for _, e := range effects {
		if e.Untried != "" {
			untried = append(untried, e.Rule.Title)
			continue
		}
		values := []score{scoreOfValue(e.Value, m).against(e.Change, m), score{}.against(e.Deaths, deaths)}
		r.Rules = append(r.Rules, rankedRule{e.Rule.Name, e.Rule.Title, e.Rule.Summary, values})
	}
	slices.SortStableFunc(r.Rules, func(a, b rankedRule) int {
		if query.Get("way") == "more" {
			a, b = b, a
		}
		return cmp.Compare(a.Values[0].Shift, b.Values[0].Shift)
	})
	if !slices.ContainsFunc(r.Rules, func(rule rankedRule) bool { return rule.Values[0].Shift != 0 }) {
		r.Method += " No rule clearly changes this."
	}
	now := rankedRule{Title: u.edited().label + ", as it is", Values: []score{scoreOf(base, nil, m), {}}}
	r.Rules = slices.Insert(r.Rules, 0, now)
	if untried != nil {
		r.Notes = []string{"These are in force already, clash with your rules, or can do nothing in this situation: " +
			phrase.And(untried) + "."}
	}
	return r, nil
}
