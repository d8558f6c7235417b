package report

import (
	"cmp"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/reports/report/findings"
	"deathsdoor/reports/words"
)

const inDoubt = "A ? marks what we " + words.CannotTell + ", since its interval holds 0."

// differences gives the main measures of each ruleset less those of its base. Exact results have such a table
// only if it was asked for, since they can be subtracted by eye.
func differences(s *findings.Survey) []tableSet {
	var sets []tableSet
	for _, c := range s.Comparisons {
		if s.Estimated || s.Yardstick != "" {
			sets = append(sets, differencesOf(s, c, mainMeasures(s)))
		}
	}
	return sets
}

func differencesOf(s *findings.Survey, c findings.Comparison, measures measure.Table) tableSet {
	var doubts []analysis.Difference
	word := func(other *analysis.Answers, m *measure.Measure) words.Figure {
		d, ok := words.Against(other, c.Base, m)
		switch {
		case !ok:
			return words.Missing(cmp.Or(other.Lack(m), c.Base.Lack(m), "n/a"))
		case words.Settle(d) == "":
		case d.Change.Value == 0:
			return words.Missing("none seen")
		default:
			doubts = append(doubts, d)
		}
		return words.ChangeOf(d, m.Unit, 1)
	}
	grid := crossed(s, ranked(s, c.Others), measures, word)
	set := tableSet{Title: titleWith("Differences from "+s.Name(c.Base), s), Tables: fit(grid)}
	if doubts != nil {
		byRuns := func(a, b analysis.Difference) int { return cmp.Compare(a.RunsToSettle(), b.RunsToSettle()) }
		easiest, hardest := words.Settle(slices.MinFunc(doubts, byRuns)), words.Settle(slices.MaxFunc(doubts, byRuns))
		if easiest == hardest {
			set.Intro = inDoubt + " " + phrase.Capital(easiest) + "."
		} else {
			set.Intro = inDoubt + " For the clearest, " + easiest + "; for the faintest, " + hardest + "."
		}
	}
	return set
}
