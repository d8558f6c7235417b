// Package diff tells a reviewer what a change to some rules or scenarios did.
package diff

import (
	"cmp"
	"context"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/analysis/gate"
	"deathsdoor/internal/problem"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// Review is what a change to some rules or scenarios did.
type Review struct {
	// Changes go topic by topic. Those of the measures have the scenario and the cell that moved most first.
	Changes []Change
	Notes   []string
	// Situation is the scenario in which two rulesets were compared, or nil if scenarios were.
	Situation *scenarios.Scenario
}

// Topic is what a change is about.
type Topic string

// The topics, in the order of a review.
const (
	Rule        Topic = "rule"
	Situation   Topic = "situation" // a key of the scenario
	Measure     Topic = "measure"
	Loosened    Topic = "loosened" // the check holds less than it did
	Added       Topic = "added"    // a scenario, a ruleset or some cells
	Removed     Topic = "removed"
	Unexercised Topic = "unexercised" // a changed rule that no scenario puts to use
)

var topics = []Topic{Rule, Situation, Measure, Loosened, Added, Removed, Unexercised}

// Change is one thing that a reviewer should know. A field that does not apply is empty.
type Change struct {
	Topic                  Topic
	Scenario, Ruleset, Key string
	Text                   string // in words, for every topic but Measure

	Cell, Measure string
	Old, New      analysis.Value
	Difference    analysis.Difference // New less Old; a campaign's is paired
}

// Options adjusts [Compare].
type Options struct {
	Scenario scenarios.Options // for every scenario
	Workers  int               // 0 for every core
}

// Compare compares two rulesets, two scenarios, or two folders of scenarios. It works both sides out
// afresh, so it makes no difference whether their baselines were updated. It changes no file.
func Compare(ctx context.Context, before, after string, o Options) (*Review, error) {
	r := &reviewer{Options: o, exercised: map[ruleID]bool{}, idle: map[ruleID]string{}}
	pairs, err := r.pairs(before, after)
	if err != nil {
		return nil, err
	}
	var moves [][]Change
	for _, p := range pairs {
		moved, err := r.review(ctx, p)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err != nil {
			return nil, problem.At(err, problem.Place{Source: p.name})
		}
		if len(moved) > 0 {
			moves = append(moves, moved)
		}
	}
	slices.SortStableFunc(moves, func(a, b []Change) int { return cmp.Compare(gravity(b[0]), gravity(a[0])) })
	r.Changes = append(r.Changes, slices.Concat(moves...)...)
	r.listUnexercised()
	slices.SortStableFunc(r.Changes, func(a, b Change) int {
		return slices.Index(topics, a.Topic) - slices.Index(topics, b.Topic)
	})
	return &r.Review, nil
}

// reviewer gathers a review.
type reviewer struct {
	Review
	Options
	exercised map[ruleID]bool
	idle      map[ruleID]string // why a changed rule does nothing, in the first scenario where it does not
}

// ruleID names a rule across scenarios. The key of a change to a script's text is "".
type ruleID struct{ ruleset, key string }

func (r *reviewer) note(text string) {
	if text != "" && !slices.Contains(r.Notes, text) {
		r.Notes = append(r.Notes, text)
	}
}

func (r *reviewer) tell(topic Topic, p pair, text string) {
	r.Changes = append(r.Changes, Change{Topic: topic, Scenario: p.name, Text: text})
}

// review adds what changed in one scenario, and returns what that did to its measures.
func (r *reviewer) review(ctx context.Context, p pair) ([]Change, error) {
	switch {
	case p.old == nil:
		r.tell(Added, p, "The scenario is new")
		r.exerciseAll(p.now)
		return nil, nil
	case p.now == nil:
		r.tell(Removed, p, "The scenario is gone"+gate.CheckInWords(p.old, p.hadBaseline))
		return nil, nil
	}
	twins := r.twins(p)
	r.tellOfLoosenings(p, twins)
	situation := situationChanges(p, twins)
	r.Changes = append(r.Changes, situation...)
	changed := len(situation) > 0
	for i := range twins {
		twins[i].changes = ruleChanges(p, twins[i])
		r.Changes = append(r.Changes, twins[i].changes...)
		changed = changed || len(twins[i].changes) > 0
	}
	if !changed {
		return nil, nil
	}
	if p.unused {
		r.noteUnused(twins)
		return nil, nil
	}
	if p.old.Kind() != p.now.Kind() {
		r.exerciseAll(p.now)
		r.note("The numbers of " + p.name + " cannot be compared: one side is a campaign, and the other a lone day.")
		return nil, nil
	}
	return r.measure(ctx, p, twins)
}

func (r *reviewer) tellOfLoosenings(p pair, twins []twin) {
	edit := gate.Edit{
		Old: p.old, Now: p.now, HadBaseline: p.hadBaseline, HasBaseline: p.hasBaseline,
		Renamed: map[*rules.Ruleset]*rules.Ruleset{},
	}
	for _, t := range twins {
		edit.Renamed[t.old] = t.now
	}
	for _, text := range gate.Loosenings(edit) {
		r.tell(Loosened, p, text)
	}
}
