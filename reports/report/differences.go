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

// differences gives the main measures of each ruleset less those of its base. A lone day has such a table
// only if it was asked for, since exact numbers can be subtracted by eye.
func differences(s *findings.Survey) []tableSet {
	measures := s.Scenario.Kind().Headline
	if !s.Scenario.IsCampaign() {
		measures = mainMeasures(s)
	}
	var sets []tableSet
	for _, c := range s.Comparisons {
		if s.Scenario.IsCampaign() || s.Yardstick != "" {
			sets = append(sets, differencesOf(s, c, measures))
		}
	}
	return sets
}

func differencesOf(s *findings.Survey, c findings.Comparison, measures measure.Table) tableSet {
	var doubts []analysis.Difference
	grid := crossed(s, ranked(s, c.Others), measures, func(other *analysis.Answers, m *measure.Measure) string {
		d, ok := words.Against(other, c.Base, m)
		switch {
		case !ok:
			return cmp.Or(other.Lack(m), c.Base.Lack(m), "n/a")
		case words.Settle(d) == "":
		case d.Change.Value == 0:
			return "none seen"
		default:
			doubts = append(doubts, d)
		}
		return words.Change(d, m.Unit, 1)
	})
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
