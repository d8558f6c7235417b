package sensitivity

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/play"
	"deathsdoor/play/measure"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// RuleEffect is what adding one rule of the catalogue does to a cell.
type RuleEffect struct {
	Rule rules.HouseRule
	// Untried says why the rule has no figures, or is "".
	Untried string
	Value   analysis.Value      // the measure, with the rule
	Change  analysis.Difference // in the measure
	Deaths  analysis.Difference // in [DeathsOf] the cell, over the same campaigns
}

// DeathsOf returns the measure in which a rule's cost is given: a campaign's deaths, or a lone day's chance of death.
func DeathsOf(c scenarios.Cell) *measure.Measure {
	return cmp.Or(c.Kind.Measure(measure.Deaths.Name), measure.Death)
}

// HouseRules adds each rule of the catalogue to a cell, one at a time, and ranks them by a measure. Those that
// move it the way that players want come first, then those with no clear effect, then those that make it worse,
// and last those that were not tried. It also returns the cell's own answers.
//
// In a campaign it plays at most 15 times the runs in all, but no rule gets fewer than [analysis.FirstLook].
func HouseRules(
	ctx context.Context, c scenarios.Cell, m *measure.Measure, seed, runs int64, o analysis.Options,
) (*analysis.Answers, []RuleEffect, error) {
	var tried, untried []RuleEffect
	var trials []*trial
	for _, rule := range rules.Catalogue() {
		if with, why := withRule(c.Cell, rule); why != "" {
			untried = append(untried, RuleEffect{Rule: rule, Untried: why})
		} else {
			tried, trials = append(tried, RuleEffect{Rule: rule}), append(trials, newTrial("with "+rule.Name, with))
		}
	}
	base, err := comparison{c, m.Name, seed, runs, o}.workOut(ctx, trials)
	if err != nil {
		return nil, nil, err
	}
	var effects []RuleEffect
	for i, x := range trials {
		e := tried[i]
		if !x.change.Change.Known {
			e.Untried = fmt.Sprintf("With this rule there is no figure for %s.", m.Label)
			untried = append(untried, e)
			continue
		}
		e.Value, e.Change = x.answers.Amount(m.Name), x.change
		e.Deaths = analysis.Compare(x.answers, x.base, DeathsOf(c).Name).Among(len(trials))
		effects = append(effects, e)
	}
	harm := func(e RuleEffect) float64 {
		switch {
		case !e.Change.Clear():
			return 0
		case m.Good:
			return -e.Change.Change.Value
		default:
			return e.Change.Change.Value
		}
	}
	slices.SortStableFunc(effects, func(a, b RuleEffect) int { return cmp.Compare(harm(a), harm(b)) })
	return base, append(effects, untried...), nil
}

// withRule returns the cell with a house rule added, or says why that is not worth playing.
func withRule(c play.Cell, rule rules.HouseRule) (with play.Cell, why string) {
	ruleset, err := c.Ruleset.With(rule.Name)
	if err != nil {
		return c, "It cannot be added: " + err.Error() + "."
	}
	set, changes := maps.Clone(c.Set), false
	for _, s := range rule.Settings {
		delete(set, s.Key.Name) // or the scenario's value would override the rule's
		changes = changes || c.Value(s.Key.Name).String() != s.Values[0].String()
	}
	if !changes {
		return c, "These rules have it already."
	}
	with = c.WithAll(set)
	with.Ruleset = ruleset
	if _, err := with.Conflict(); err != nil {
		return c, "It cannot be added: " + err.Error() + "."
	}
	return with, with.IdleRule(rule)
}
