package pages

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/internal/tidy"
	"deathsdoor/scenarios"
)

// mostNamed is how many rulesets one sentence names before it gives only the extremes.
const mostNamed = 6

// finding is a sentence computed from results, under a few words that say what it is about.
type finding struct{ Topic, Text string }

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
			values[i] = held(r.Scenario, ruleset, axis.Key.Name)
		}
		lines := make([][]*analysis.Cell, len(axes))
		for ; len(rest) > 0 && rest[0].Ruleset == ruleset; rest = rest[1:] {
			c, away, last := &rest[0], 0, 0
			for i, axis := range axes {
				if !same(c.Value(axis.Key.Name), values[i]) {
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

func number(c *analysis.Cell, measure string) analysis.Number {
	m, _ := c.Measure(measure)
	return m.Best()
}

func shown(c *analysis.Cell, measure string) string {
	return tidy.Show(number(c, measure), analysis.UnitOf(measure), 1)
}

func by(measure string) func(a, b *analysis.Cell) int {
	return func(a, b *analysis.Cell) int { return cmp.Compare(number(a, measure).Value, number(b, measure).Value) }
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
			texts = append(texts, setting(axis.Key, v))
		}
	}
	return texts
}

func (s *survey) findings() []finding {
	with := "With " + s.situation(s.typical[0], "") + ", "
	list := []finding{{"Survival", s.ranking(with+"the chance to survive is ", "survival")}}
	for _, axis := range s.Scenario.Axes() {
		list = append(list, finding{phrase.Capital(axis.Key.Label), s.effect(axis)})
	}
	list = append(list,
		finding{"Best and worst", s.extremes()},
		finding{"Wounds", s.ranking(with+"the share of survivors with a lingering wound is ", "wound_rate")},
		finding{"Downtime", s.ranking(with+"the hours that a survivor takes to recover average ", "downtime_hours")},
		finding{"Turns acted", s.ranking(with+"the turns in which the fallen character acts average ", "turns_acted")},
	)
	return slices.DeleteFunc(list, func(f finding) bool { return f.Text == "" })
}

// ranking lists the typical cells by a measure, highest first. It returns "" if no ruleset has the measure.
func (s *survey) ranking(opening, measure string) string {
	var cells []*analysis.Cell
	var lacking []string
	why := ""
	for _, c := range s.typical {
		if lack := tidy.Lacks(c.Cell, measure); lack != "" {
			lacking, why = append(lacking, c.Ruleset.Name), lack
		} else if number(c, measure).Known {
			cells = append(cells, c)
		}
	}
	if cells == nil {
		return ""
	}
	slices.SortStableFunc(cells, func(a, b *analysis.Cell) int { return by(measure)(b, a) })
	var parts []string
	for _, c := range cells {
		parts = append(parts, shown(c, measure)+" under "+s.name(c, ""))
	}
	if len(parts) > mostNamed {
		parts = []string{"at most " + parts[0], "at least " + parts[len(parts)-1]}
	}
	text := opening + phrase.And(parts) + "."
	if lacking != nil {
		text += " There is " + why + " in " + few(lacking) + "."
	}
	return text
}

func few(names []string) string {
	if len(names) > mostNamed {
		return phrase.Count(len(names), "ruleset")
	}
	return phrase.Or(names)
}

// effect says how far one axis moves survival, with the others held.
func (s *survey) effect(axis scenarios.Axis) string {
	type move struct {
		size float64
		text string
	}
	var moves []move
	var still []string
	k := axis.Key
	for _, line := range s.lines[k.Name] {
		low, high := slices.MinFunc(line, by("survival")), slices.MaxFunc(line, by("survival"))
		size := number(high, "survival").Value - number(low, "survival").Value
		if size < 1e-9 {
			still = append(still, s.name(low, k.Name))
			continue
		}
		if slices.Index(line, high) < slices.Index(line, low) {
			low, high = high, low // so that the sentence runs the way the axis does
		}
		moves = append(moves, move{size, fmt.Sprintf("Under %s, survival goes from %s with %s to %s with %s.", s.name(low, k.Name),
			shown(low, "survival"), setting(k, low.Value(k.Name)), shown(high, "survival"), setting(k, high.Value(k.Name)))})
	}
	slices.SortStableFunc(moves, func(a, b move) int { return cmp.Compare(b.size, a.size) })
	var sentences []string
	for _, m := range moves[:min(len(moves), 3)] {
		sentences = append(sentences, m.text)
	}
	if more := len(moves) - 3; more > 0 {
		sentences = append(sentences, "It moves no further under "+phrase.Count(more, "other ruleset")+".")
	}
	if still != nil {
		sentences = append(sentences, "It makes no difference to survival under "+few(still)+".")
	}
	if sentences == nil {
		return ""
	}
	return strings.Join(sentences, " ") + " (With " + s.situation(s.typical[0], k.Name) + ".)"
}

// extremes names the deadliest cell and the safest, where there is more than the typical ones.
func (s *survey) extremes() string {
	low, high := &s.Cells[0], &s.Cells[0]
	for i := range s.Cells {
		// Rounding error must not pick among equals.
		if c := &s.Cells[i]; number(c, "survival").Value < number(low, "survival").Value-1e-12 {
			low = c
		} else if number(c, "survival").Value > number(high, "survival").Value+1e-12 {
			high = c
		}
	}
	if low == high || len(s.Cells) == len(s.typical) {
		return ""
	}
	at := func(c *analysis.Cell) string {
		return shown(c, "survival") + ", under " + s.name(c, "") + " with " + s.situation(c, "")
	}
	return fmt.Sprintf("Of all %s, the lowest survival is %s. The highest is %s.", phrase.Count(len(s.Cells), "case"), at(low), at(high))
}

// method says where the numbers come from, and how well the two ways of getting them agree.
func (s *survey) method() string {
	if !s.Sampled {
		return "Every number is exact: worked out from the rules, with no dice rolled."
	}
	solved, inside := 0, 0
	for i := range s.Cells {
		if m, _ := s.Cells[i].Measure("survival"); m.Exact.Known {
			solved++
			if m.Low.Value-1e-12 <= m.Exact.Value && m.Exact.Value <= m.High.Value+1e-12 {
				inside++
			}
		}
	}
	text := fmt.Sprintf("Each case was sampled %s, from seed %d.", phrase.Count(s.Scenario.Runs, "time"), s.Scenario.Seed)
	if solved > 0 {
		text += fmt.Sprintf(" The numbers shown are exact, and the samples check them: exact survival lies inside the sample's 95%% interval in %s of %s.",
			phrase.Number(inside), phrase.Count(solved, "case"))
	}
	if n := len(s.Cells) - solved; n > 0 {
		text += " Estimates stand in for exact numbers in " + phrase.Count(n, "case") + " too big to solve. The tables mark them with ~."
	}
	return text
}
