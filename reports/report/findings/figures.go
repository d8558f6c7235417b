package findings

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/reports/words"
)

// figure is one number of the results, with the name that a sentence calls it by.
type figure struct {
	cell    *analysis.Answers
	measure *measure.Measure
	name    string
}

func (f figure) value() float64 { return f.cell.Get(f.measure).Best().Value }

func (f figure) isExact() bool { return f.cell.Get(f.measure).Exact.Known }

func (f figure) String() string { return shown(f.cell, f.measure) }

func (f figure) minus(other figure) analysis.Difference {
	if f.measure.Name == other.measure.Name {
		return analysis.Compare(f.cell, other.cell, f.measure.Name)
	}
	return analysis.Sum(
		analysis.Term{Cell: f.cell, Measure: f.measure.Name, Weight: 1},
		analysis.Term{Cell: other.cell, Measure: other.measure.Name, Weight: -1})
}

func byValue(a, b figure) int {
	if math.Abs(a.value()-b.value()) < 1e-12 { // rounding error must not pick among equals
		return 0
	}
	return cmp.Compare(a.value(), b.value())
}

func shown(c *analysis.Answers, m *measure.Measure) string {
	return words.FigureOf(c.Get(m), m.Unit, 1).Unbroken()
}

func shownChange(d analysis.Difference, m *measure.Measure) string {
	return words.ChangeOf(d, m.Unit, 1).Unbroken()
}

// has reports whether a cell has a number for a measure that means something.
func has(c *analysis.Answers, m *measure.Measure) bool {
	return c.Lack(m) == "" && c.Get(m).Best().Known
}

// figures returns a measure of those cells that have it.
func (s *Survey) figures(cells []*analysis.Answers, m *measure.Measure) []figure {
	var list []figure
	for _, c := range cells {
		if has(c, m) {
			list = append(list, figure{c, m, s.called(c)})
		}
	}
	return list
}

// differs reports whether a difference is neither luck nor too small to show.
func differs(d analysis.Difference, m *measure.Measure) bool {
	isExact := d.N == 0
	if isExact && words.ShowChange(d.Change.Value, m.Unit, 1) == words.ShowChange(0, m.Unit, 1) {
		return false
	}
	return d.Clear()
}

func pairsAmong(n int) int { return n * (n - 1) / 2 }

// ties returns a figure, and then those of a list that cannot be told from it.
func ties(f figure, list []figure) []figure {
	isTied := func(other figure) bool {
		d := f.minus(other).Among(pairsAmong(len(list)))
		return other != f && (!d.Clear() || f.isExact() && other.String() == f.String())
	}
	return append([]figure{f}, keep(list, isTied)...)
}

func lowest(list []figure) []figure  { return ties(slices.MinFunc(list, byValue), list) }
func highest(list []figure) []figure { return ties(slices.MaxFunc(list, byValue), list) }

// under words the first of some tied figures, as in "2.47 ±0.04 under 5e", and owns up to the others.
func under(tied []figure) string {
	names := namesOf(tied)
	if len(tied) == 1 || tied[0].isExact() {
		return tied[0].String() + " under " + few(names)
	}
	return tied[0].String() + " under " + names[0] + " (too close to call with " + few(names[1:]) + ")"
}

func namesOf(list []figure) []string {
	var names []string
	for _, f := range list {
		names = append(names, f.name)
	}
	return names
}

// levels words a measure of the typical cells, as in "40.5% under 5e and 27.2% under severe-injury".
// Of many it gives the range. It returns "" if no cell has the measure.
func (s *Survey) levels(m *measure.Measure) string {
	list := s.figures(s.Typical, m)
	var alike groups
	for _, f := range list {
		alike = alike.add(f.String(), f.name)
	}
	if len(alike) == 1 && len(list) == len(s.Typical) && len(list) > 1 {
		return alike[0].text + " under every ruleset"
	}
	if len(alike) > mostNamed {
		low, high := lowest(list), highest(list)
		if slices.Contains(low, high[0]) {
			return low[0].String() + " to " + high[0].String() + ", and we cannot tell the rulesets apart"
		}
		return "anywhere from " + under(low) + " to " + under(high)
	}
	var parts []string
	for _, g := range alike {
		parts = append(parts, g.text+" under "+few(g.names))
	}
	if len(alike) < len(list) && len(parts) > 1 { // some part has an "and" of its own
		return strings.Join(parts[:len(parts)-1], "; ") + "; and " + parts[len(parts)-1]
	}
	return phrase.And(parts)
}

// happens reports whether any typical cell has a number for a measure that is not 0.
func (s *Survey) happens(m *measure.Measure) bool {
	return slices.ContainsFunc(s.figures(s.Typical, m), func(f figure) bool { return f.value() != 0 })
}

// state returns a sentence on a measure, and one on the rulesets that lack it. Of what never happens, it
// returns "".
func (s *Survey) state(m *measure.Measure) string {
	if !s.happens(m) {
		return ""
	}
	return paragraph(phrase.Capital(s.levels(m))+".", s.lacks(m))
}

func (s *Survey) lacks(m *measure.Measure) string {
	var lacking groups
	for _, c := range s.Typical {
		if lack := c.Lack(m); lack != "" {
			lacking = lacking.add(lack, s.called(c))
		}
	}
	var sentences []string
	for _, g := range lacking {
		switch {
		case g.text == measure.NotModelled:
			sentences = append(sentences, "Recovery is "+g.text+" for "+few(g.names)+".")
		case len(g.names) == 1:
			sentences = append(sentences, g.names[0]+" has "+g.text+".")
		default:
			sentences = append(sentences, few(g.names)+" have "+g.text+".")
		}
	}
	return paragraph(sentences...)
}

// subject words a measure as a noun.
func subject(m *measure.Measure) string {
	if m.Unit == measure.Share {
		return "the chance of " + m.Label
	}
	return m.Label
}

// extremes names the safest cell and the deadliest, where there are more than the typical ones.
func (s *Survey) extremes() Finding {
	if len(s.Cells) == len(s.Typical) {
		return Finding{}
	}
	var list []figure
	for i := range s.Cells {
		list = append(list, figure{cell: &s.Cells[i], measure: s.Toll})
	}
	low, high := lowest(list), highest(list)
	if slices.Contains(low, high[0]) {
		return Finding{}
	}
	at := func(tied []figure) string {
		text := s.called(tied[0].cell)
		if situation := s.Situation(tied[0].cell); situation != "" {
			text += " with " + situation
		}
		text += " (" + tied[0].String() + ")"
		others := phrase.Count(len(tied)-1, "other case")
		switch {
		case len(tied) == 1:
			return text
		case tied[0].isExact():
			return text + ", level with " + others
		default:
			return text + ", too close to call with " + others
		}
	}
	text := fmt.Sprintf("Of all %s, by %s, the worst is %s. The best is %s.",
		phrase.Count(len(list), "case"), subject(s.Toll), at(high), at(low))
	return Finding{Topic: "Worst and best", Text: text}
}
