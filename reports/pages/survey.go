package pages

import (
	"cmp"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/measure"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/internal/words"
)

// survey reads results around each ruleset's typical cell: the one with every axis at its held value.
// A finding names the cell that it is about, and never averages.
type survey struct {
	*analysis.Results
	typical []*analysis.Cell
	lines   map[string][][]*analysis.Cell // by axis and ruleset, the cells that differ from the typical one only there
}

func newSurvey(r *analysis.Results) *survey {
	s := &survey{Results: r, lines: map[string][][]*analysis.Cell{}}
	axes, rest := r.Scenario.Axes(), r.Cells
	for _, ruleset := range r.Scenario.Rulesets() {
		values := make([]keys.Value, len(axes))
		for i, axis := range axes {
			values[i] = r.Scenario.Held(ruleset, axis.Key.Name)
		}
		lines := make([][]*analysis.Cell, len(axes))
		for ; len(rest) > 0 && rest[0].Ruleset == ruleset; rest = rest[1:] {
			c, away, last := &rest[0], 0, 0
			for i, axis := range axes {
				if c.Value(axis.Key.Name).String() != values[i].String() {
					away, last = away+1, i
				}
			}
			if away == 0 {
				s.typical = append(s.typical, c)
			}
			for i := range lines {
				if away == 0 || away == 1 && i == last {
					lines[i] = append(lines[i], c)
				}
			}
		}
		for i, line := range lines {
			if name := axes[i].Key.Name; len(line) > 1 {
				s.lines[name] = append(s.lines[name], line)
			}
		}
	}
	return s
}

func number(c *analysis.Cell, m *measure.Measure) analysis.Number { return c.Get(m).Best() }

func shown(c *analysis.Cell, m *measure.Measure) string {
	return words.Show(number(c, m), m.Unit, 1)
}

func by(m *measure.Measure) func(a, b *analysis.Cell) int {
	return func(a, b *analysis.Cell) int { return cmp.Compare(number(a, m).Value, number(b, m).Value) }
}

// situation words a cell's values on the scenario's axes, less one.
func (s *survey) situation(c *analysis.Cell, except string) string {
	return phrase.And(s.settings(c, func(k *keys.Key) bool { return !k.OfRuleset() && k.Name != except }))
}

// name returns a cell's ruleset with its values on the ruleset's own axes, less one.
func (s *survey) name(c *analysis.Cell, except string) string {
	own := s.settings(c, func(k *keys.Key) bool { return k.OfRuleset() && k.Name != except })
	if own == nil {
		return c.Ruleset.Name
	}
	return c.Ruleset.Name + " (" + strings.Join(own, ", ") + ")"
}

func (s *survey) settings(c *analysis.Cell, wanted func(*keys.Key) bool) []string {
	var texts []string
	for _, axis := range s.Scenario.Axes() {
		if v, ok := c.At(axis.Key.Name); ok && wanted(axis.Key) {
			texts = append(texts, words.Setting(axis.Key, v))
		}
	}
	return texts
}
