package findings

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/measure"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/internal/words"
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
		if has(c.Base, m) {
			gaps = append(gaps, gap{analysis.Compare(f.cell, c.Base, m.Name), f.name})
		}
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

// differences gives a measure under each base, and says how that of the other rulesets stands to it.
func (s *Survey) differences(opening string, m *measure.Measure) string {
	if s.Comparisons == nil || !s.happens(m) {
		return s.state(opening, m)
	}
	sized := func(g gap) string { return g.name + " (" + words.Difference(g.Difference, m.Unit) + ")" }
	named := func(g gap) string { return g.name }
	settled := func(g gap) string { return g.name + " (" + words.Settle(g.Difference) + ")" }
	var sentences []string
	for i, c := range s.Comparisons {
		v, base := s.judge(c, m), s.Name(c.Base)
		if i == 0 {
			sentences = append(sentences, opening+" "+shown(c.Base, m)+" under "+base+".")
		} else {
			sentences = append(sentences, "Under "+base+", the figure is "+shown(c.Base, m)+".")
		}
		same := "the same under "
		if slices.ContainsFunc(v.same, gap.Clear) {
			same = "almost the same under "
		}
		clauses := written([]string{
			clause("higher under ", v.higher, sized), clause("lower under ", v.lower, sized), clause(same, v.same, named),
		})
		if clauses != nil {
			sentences = append(sentences, "That is "+strings.Join(clauses, "; ")+".")
		}
		if v.unclear != nil {
			sentences = append(sentences, clause("We "+words.CannotTell+" from "+base+": ", v.unclear, settled)+".")
		}
	}
	return paragraph(sentences...)
}

func clause(opening string, gaps []gap, word func(gap) string) string {
	var items []string
	for _, g := range gaps {
		items = append(items, word(g))
	}
	if items == nil {
		return ""
	}
	return opening + few(items)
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
	return "Against " + s.Name(c.Base) + ", " + m.Label + " are " + phrase.And(parts) + "."
}
