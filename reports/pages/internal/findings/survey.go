// Package findings puts results into sentences, for the report.
//
// A finding is about each ruleset's typical cell, the one with every axis at its held value, unless it
// names another. It never averages, and never calls a difference what may be only luck.
package findings

import (
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/internal/words"
	"deathsdoor/rules"
)

// Survey reads results around their typical cells.
type Survey struct {
	*analysis.Results
	Typical     []*analysis.Cell // one for each ruleset
	Comparisons []Comparison

	about map[*rules.Ruleset]rules.About
	twins []twin // of a lone day
}

// Comparison sets the typical cells of some rulesets against that of another.
type Comparison struct {
	Base   *analysis.Cell
	Others []*analysis.Cell
}

// Finding is a few sentences, under a few words that say what they are about.
type Finding struct {
	Topic, Text string
	Command     []string // the arguments of a command that the text leads up to, if any
}

// Of surveys results, which must have a cell.
func Of(r *analysis.Results) *Survey {
	s := &Survey{Results: r, about: map[*rules.Ruleset]rules.About{}}
	for _, ruleset := range r.Scenario.Rulesets() {
		s.about[ruleset] = r.Scenario.About(ruleset)
		held := r.Scenario.HeldCell(ruleset).String()
		isHeld := func(c analysis.Cell) bool { return c.Ruleset == ruleset && c.String() == held }
		s.Typical = append(s.Typical, &r.Cells[slices.IndexFunc(r.Cells, isHeld)])
	}
	for _, base := range s.Typical {
		isOther := func(c *analysis.Cell) bool { return c != base && s.baseOf(c) == base }
		if others := keep(s.Typical, isOther); others != nil {
			s.Comparisons = append(s.Comparisons, Comparison{base, others})
		}
	}
	if !r.Scenario.IsCampaign() {
		s.twins = s.findTwins()
	}
	return s
}

// baseOf returns the typical cell to compare one with: that of the ruleset which was asked for, or else
// of the one that it changes, or else the first.
func (s *Survey) baseOf(c *analysis.Cell) *analysis.Cell {
	name := s.Yardstick
	if name == "" {
		name = s.about[c.Ruleset].Base
	}
	i := slices.IndexFunc(s.Typical, func(base *analysis.Cell) bool { return base.Ruleset.Name == name })
	isUsable := i >= 0 && s.Typical[i] != c && c != s.Typical[0]
	if s.Yardstick != "" && i >= 0 || isUsable {
		return s.Typical[i]
	}
	return s.Typical[0]
}

// Answer returns the few sentences that a report opens with.
func (s *Survey) Answer() []string {
	if s.Scenario.IsCampaign() {
		return written(s.campaignAnswer())
	}
	return written(s.dayAnswer())
}

// List returns the findings that have something to say.
func (s *Survey) List() []Finding {
	list := s.dayFindings
	if s.Scenario.IsCampaign() {
		list = s.campaignFindings
	}
	return keep(list(), func(f Finding) bool { return f.Text != "" })
}

// Label returns a ruleset's display name, or its plain name where another ruleset has the same label.
func (s *Survey) Label(r *rules.Ruleset) string {
	for other, about := range s.about {
		if other != r && about.Label == s.about[r].Label {
			return r.Name
		}
	}
	return s.about[r].Label
}

// Name returns a cell's ruleset, with its values on the ruleset's own axes.
func (s *Survey) Name(c *analysis.Cell) string { return s.nameBut(c, nil) }

// Situation words a cell's values on the axes that are not a ruleset's own. It is "" if there is none.
func (s *Survey) Situation(c *analysis.Cell) string { return s.situationBut(c, nil) }

func (s *Survey) nameBut(c *analysis.Cell, leftOut *keys.Key) string {
	own := s.settings(c, func(k *keys.Key) bool { return k.OfRuleset() && k != leftOut })
	if own == nil {
		return s.Label(c.Ruleset)
	}
	return s.Label(c.Ruleset) + " (" + strings.Join(own, ", ") + ")"
}

func (s *Survey) situationBut(c *analysis.Cell, leftOut *keys.Key) string {
	return phrase.And(s.settings(c, func(k *keys.Key) bool { return !k.OfRuleset() && k != leftOut }))
}

func (s *Survey) settings(c *analysis.Cell, wanted func(*keys.Key) bool) []string {
	var texts []string
	for _, k := range keep(s.Scenario.Varying(), wanted) {
		if v, ok := c.At(k.Name); ok {
			texts = append(texts, words.Setting(k, v))
		}
	}
	return texts
}

// place tells cells apart by their values on the axes that are wanted.
func (s *Survey) place(c *analysis.Cell, wanted func(*keys.Key) bool) string {
	return strings.Join(s.settings(c, wanted), "\n")
}

func (s *Survey) names(cells []*analysis.Cell) []string {
	var names []string
	for _, c := range cells {
		names = append(names, s.Name(c))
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
