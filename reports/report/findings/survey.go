// Package findings puts results into sentences, for the report.
//
// A finding is about each ruleset's typical cell, the one with every axis at its held value, unless it
// names another. It never averages, and never calls a difference what may be only luck.
package findings

import (
	"errors"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/reports/words"
	"deathsdoor/rules"
)

// Survey reads results around their typical cells.
type Survey struct {
	*analysis.Results
	Typical     []*analysis.Answers // one for each ruleset
	Comparisons []Comparison
	Toll        *measure.Measure // how deadly the rules are
	Estimated   bool             // no figure is exact

	about  map[*rules.Ruleset]rules.About
	labels map[*rules.Ruleset]string
	moves  map[*keys.Key][]move // along each axis
	twins  []twin               // among exact results
}

// Comparison sets the typical cells of some rulesets against that of another.
type Comparison struct {
	Base   *analysis.Answers
	Others []*analysis.Answers
}

// Finding is a few sentences, under a few words that say what they are about.
type Finding struct {
	Topic, Text string
	Points      []string // a list that follows the text
	Command     []string // the arguments of a command that the text leads up to, if any
}

// Of surveys results.
func Of(r *analysis.Results) (*Survey, error) {
	if r.Averaged != nil {
		return nil, errors.New("a report needs every case, and these results are averages of several")
	}
	if len(r.Cells) == 0 {
		return nil, errors.New("there are no results to report")
	}
	s := &Survey{
		Results: r, Toll: r.Scenario.Kind().Toll, Estimated: words.Estimated(r), labels: words.DisplayNames(r.Scenario),
		Typical: words.Typical(r), about: map[*rules.Ruleset]rules.About{}, moves: map[*keys.Key][]move{},
	}
	for _, ruleset := range r.Scenario.Rulesets() {
		s.about[ruleset] = words.About(r.Scenario, ruleset)
	}
	if s.Typical == nil {
		return nil, errors.New("the results lack the typical case of every ruleset")
	}
	for _, axis := range r.Scenario.Varying() {
		s.moves[axis] = s.findMoves(axis)
	}
	for _, base := range s.Typical {
		isOther := func(c *analysis.Answers) bool { return c != base && s.baseOf(c) == base }
		if others := keep(s.Typical, isOther); others != nil {
			s.Comparisons = append(s.Comparisons, Comparison{base, others})
		}
	}
	if !s.Estimated {
		s.twins = s.findTwins()
	}
	return s, nil
}

// baseOf returns the typical cell to compare one with: that of the ruleset which was asked for, or else
// of the one that it changes, or else the first.
func (s *Survey) baseOf(c *analysis.Answers) *analysis.Answers {
	name := s.Yardstick
	if name == "" {
		name = s.about[c.Ruleset].Base
	}
	i := slices.IndexFunc(s.Typical, func(base *analysis.Answers) bool { return base.Ruleset.Name == name })
	if i < 0 || s.Yardstick == "" && (c == s.Typical[i] || c == s.Typical[0]) {
		return s.Typical[0]
	}
	return s.Typical[i]
}

// Label returns the name by which the charts show a ruleset.
func (s *Survey) Label(r *rules.Ruleset) string { return s.labels[r] }

// Name returns a cell's ruleset, with its values on the ruleset's own axes.
func (s *Survey) Name(c *analysis.Answers) string { return s.Label(c.Ruleset) + s.ownValues(c, nil) }

// Situation words a cell's values on the axes that are not a ruleset's own. It is "" if there is none.
func (s *Survey) Situation(c *analysis.Answers) string { return s.situationBut(c, nil) }

// called is [Survey.Name] for a sentence, where a house rule such as "Healing is a success" needs quotes.
func (s *Survey) called(c *analysis.Answers) string { return s.calledBut(c, nil) }

func (s *Survey) calledBut(c *analysis.Answers, leftOut *keys.Key) string {
	label, about := s.Label(c.Ruleset), s.about[c.Ruleset]
	isPhrase := about.Changes != nil && strings.Contains(label, " ") && !strings.ContainsAny(label, "+(")
	if isPhrase || strings.HasSuffix(about.Label, " + "+label) {
		label = "“" + label + "”"
	}
	return label + s.ownValues(c, leftOut)
}

func (s *Survey) ownValues(c *analysis.Answers, leftOut *keys.Key) string {
	own := s.settings(c, func(k *keys.Key) bool { return k.OfRuleset() && k != leftOut })
	if own == nil {
		return ""
	}
	return " (" + strings.Join(own, ", ") + ")"
}

func (s *Survey) situationBut(c *analysis.Answers, leftOut *keys.Key) string {
	return phrase.And(s.settings(c, func(k *keys.Key) bool { return !k.OfRuleset() && k != leftOut }))
}

func (s *Survey) settings(c *analysis.Answers, wanted func(*keys.Key) bool) []string {
	var texts []string
	for _, k := range keep(s.Scenario.Varying(), wanted) {
		if v, ok := c.At(k.Name); ok {
			texts = append(texts, words.Setting(k, v))
		}
	}
	return texts
}

// place tells cells apart by their values on the axes that are wanted.
func (s *Survey) place(c *analysis.Answers, wanted func(*keys.Key) bool) string {
	return strings.Join(s.settings(c, wanted), "\n")
}

func (s *Survey) names(cells []*analysis.Answers) []string {
	var names []string
	for _, c := range cells {
		names = append(names, s.called(c))
	}
	return names
}

// keep returns the items that are wanted, or nil, and leaves the list as it is.
func keep[T any](list []T, wanted func(T) bool) []T {
	var kept []T
	for _, item := range list {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
