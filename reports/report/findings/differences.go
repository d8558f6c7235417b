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

// gap is a ruleset's difference from the base of its comparison.
type gap struct {
	analysis.Difference
	name string
}

func (g gap) size() float64 { return math.Abs(g.Change.Value) }

// verdicts sorts the rulesets of a comparison by how a measure stands to the base's. The largest
// differences come first.
type verdicts struct{ higher, lower, same, unclear []gap }

func (s *Survey) judge(c Comparison, m *measure.Measure) verdicts {
	var gaps []gap
	for _, f := range s.figures(c.Others, m) {
		gaps = append(gaps, gap{analysis.Compare(f.cell, c.Base, m.Name), f.name})
	}
	slices.SortStableFunc(gaps, func(a, b gap) int { return cmp.Compare(b.size(), a.size()) })
	var v verdicts
	for _, g := range gaps {
		switch {
		case words.Settle(g.Difference) != "":
			v.unclear = append(v.unclear, g)
		case !differs(g.Difference, m):
			v.same = append(v.same, g)
		case g.Change.Value > 0:
			v.higher = append(v.higher, g)
		default:
			v.lower = append(v.lower, g)
		}
	}
	return v
}

// compared gives a measure under each base, and lists how that of the other rulesets stands to it.
func (s *Survey) compared(m *measure.Measure) Finding {
	lacksBase := slices.ContainsFunc(s.Comparisons, func(c Comparison) bool { return !has(c.Base, m) })
	if s.Comparisons == nil || lacksBase || !s.happens(m) {
		return Finding{Topic: m.Quantity, Text: s.state(m)}
	}
	f := Finding{Topic: m.Quantity}
	var levels []string
	for _, c := range s.Comparisons {
		levels = append(levels, shown(c.Base, m)+" under "+s.called(c.Base))
		f.Points = append(f.Points, s.points(c, m)...)
	}
	f.Text = paragraph(phrase.And(levels)+".", s.lacks(m))
	return f
}

func (s *Survey) points(c Comparison, m *measure.Measure) []string {
	v, base := s.judge(c, m), s.called(c.Base)
	than, same := "", "The same"
	if slices.ContainsFunc(v.same, gap.Clear) {
		same = "Almost the same"
	}
	if len(s.Comparisons) > 1 {
		than, same = " than "+base, same+" as "+base
	}
	var higher, lower, equal []string
	for _, g := range v.higher {
		higher = append(higher, g.name+" ("+shownChange(g.Difference, m)+")")
	}
	for _, g := range v.lower {
		lower = append(lower, g.name+" ("+shownChange(g.Difference, m)+")")
	}
	for _, g := range v.same {
		equal = append(equal, g.name)
	}
	return written([]string{
		point("Higher"+than, few(higher)), point("Lower"+than, few(lower)), point(same, few(equal)),
		point(phrase.Capital(words.CannotTell)+" from "+base, inDoubt(v.unclear)),
	})
}

func point(heading, text string) string {
	if text == "" {
		return ""
	}
	return heading + ": " + text + "."
}

// inDoubt names every one of some unclear differences, with what would settle it.
func inDoubt(gaps []gap) string {
	var alike groups
	for _, g := range gaps {
		alike = alike.add(words.Settle(g.Difference), g.name)
	}
	var parts []string
	for _, g := range alike {
		parts = append(parts, few(g.names)+" ("+g.text+")")
	}
	return strings.Join(parts, "; ")
}

// headcount says how many rulesets raise a count and how many lower it, where there are too many to name.
func (s *Survey) headcount(c Comparison, m *measure.Measure) string {
	v := s.judge(c, m)
	count := func(text string, gaps []gap) string {
		if gaps == nil {
			return ""
		}
		return text + " under " + phrase.Count(len(gaps), "ruleset")
	}
	parts := written([]string{
		count("higher", v.higher), count("lower", v.lower), count("the same", v.same),
		count("too close to tell", v.unclear),
	})
	return fmt.Sprintf("Against the %s of %s, %s are %s.", shown(c.Base, m), s.called(c.Base), m.Label, phrase.And(parts))
}
