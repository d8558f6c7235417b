package pages

import (
	"cmp"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/measure"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/internal/words"
	"deathsdoor/reports/pages/internal/findings"
)

// A report shows this much of each measure. The Arrow files hold the rest.
const (
	mostGrids  = 40
	mostValues = 2000
)

// mostAcross is the most rulesets to give a column each, where they could be rows instead.
const mostAcross = 4

const (
	inPoints = "Shares differ by percentage points (pp)."
	inDoubt  = "A ? marks what we " + words.CannotTell + ", since its interval holds 0."
)

// tableSet is some tables under one heading.
type tableSet struct {
	Title, Intro string
	Tables       []table
	Cut          bool // some cases were left out
}

// headline gives a campaign's main measures for each ruleset.
func headline(s *findings.Survey) []tableSet {
	if !s.Scenario.IsCampaign() {
		return nil
	}
	return []tableSet{{
		Title:  titleWith("In one campaign", s),
		Intro:  "Averages, with the ± of their 95% intervals.",
		Tables: fit(crossed(s, ranked(s, s.Typical), s.Scenario.Kind().Headline, valueOf)),
	}}
}

// ranked sorts many cells from the safest to the deadliest. A few keep the scenario's order.
func ranked(s *findings.Survey, cells []*analysis.Cell) []*analysis.Cell {
	if len(cells) <= mostAcross {
		return cells
	}
	return slices.SortedStableFunc(slices.Values(cells), func(a, b *analysis.Cell) int {
		return cmp.Compare(a.Get(s.Toll()).Best().Value, b.Get(s.Toll()).Best().Value)
	})
}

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
	grid := crossed(s, ranked(s, c.Others), measures, func(other *analysis.Cell, m *measure.Measure) string {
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
	set := tableSet{
		Title: titleWith("Differences from "+s.Name(c.Base), s), Intro: inPoints, Tables: fit(grid),
	}
	if doubts != nil {
		byRuns := func(a, b analysis.Difference) int { return cmp.Compare(a.RunsToSettle(), b.RunsToSettle()) }
		easiest, hardest := words.Settle(slices.MinFunc(doubts, byRuns)), words.Settle(slices.MaxFunc(doubts, byRuns))
		if easiest == hardest {
			set.Intro += " " + inDoubt + " " + phrase.Capital(easiest) + "."
		} else {
			set.Intro += " " + inDoubt + " For the clearest, " + easiest + "; for the faintest, " + hardest + "."
		}
	}
	return set
}

// overview gives every measure of the typical cells, but for those of the headline.
func overview(s *findings.Survey) tableSet {
	const fewestRows = 20
	var measures measure.Table
	for _, m := range analysis.Measures(s.Scenario) {
		inHeadline := s.Scenario.IsCampaign() && s.Scenario.Kind().Headline.Index(m.Name) >= 0
		if !inHeadline && (m == measure.Survival || m == measure.Death || happens(s.Typical, m)) {
			measures = append(measures, m)
		}
	}
	room := min(len(measures), max(fewestRows, mostValues/len(s.Typical)))
	set := tableSet{Title: titleWith("Every measure", s), Cut: room < len(measures)}
	measures = measures[:room]
	if s.Scenario.IsCampaign() {
		set.Title = titleWith("The other measures", s)
	}
	if slices.Contains(measures, measure.Wounded) {
		set.Intro = "A share is of all who fall, unless its row says “among survivors”."
	}
	set.Tables = fit(rulesetsAcross(s, s.Typical, measures, valueOf))
	return set
}

func titleWith(title string, s *findings.Survey) string {
	if situation := s.Situation(s.Typical[0]); situation != "" {
		return title + ", " + findings.With(situation)
	}
	return title
}

// happens reports whether a measure is anything but 0 in some cells. A row of zeros says nothing.
func happens(cells []*analysis.Cell, m *measure.Measure) bool {
	return slices.ContainsFunc(cells, func(c *analysis.Cell) bool { return c.Get(m).Best().Value != 0 })
}

// wording words a measure of a cell.
type wording func(*analysis.Cell, *measure.Measure) string

func valueOf(c *analysis.Cell, m *measure.Measure) string {
	if _, ok := c.Measure(m.Name); !ok {
		return "–"
	}
	return cmp.Or(c.Lack(m), words.Estimate(c.Get(m), m.Unit))
}

// crossed sets a few measures against rulesets, whichever way round is narrower.
func crossed(s *findings.Survey, cells []*analysis.Cell, measures measure.Table, word wording) words.Grid {
	if len(cells) <= mostAcross {
		return rulesetsAcross(s, cells, measures, word)
	}
	g := words.Grid{Head: []string{"ruleset"}, Labels: 1}
	for _, m := range measures {
		g.Head = append(g.Head, phrase.Capital(m.Label))
	}
	for _, c := range cells {
		row := []string{s.Name(c)}
		for _, m := range measures {
			row = append(row, word(c, m))
		}
		g.Rows = append(g.Rows, row)
	}
	return g
}

func rulesetsAcross(s *findings.Survey, cells []*analysis.Cell, measures measure.Table, word wording) words.Grid {
	g := words.Grid{Head: []string{"measure"}, Labels: 1}
	for _, c := range cells {
		g.Head = append(g.Head, s.Name(c))
	}
	for _, m := range measures {
		row := []string{phrase.Capital(m.Label)}
		for _, c := range cells {
			row = append(row, word(c, m))
		}
		g.Rows = append(g.Rows, row)
	}
	return g
}

// mainMeasures returns those of the kind's headline that happen anywhere, with death beside survival and
// its companions beside deaths.
func mainMeasures(s *findings.Survey) measure.Table {
	kind := s.Scenario.Kind()
	first := measure.Table{measure.Death, measure.Survival}
	if s.Scenario.IsCampaign() {
		first = measure.Table{kind.Lead}.WithCompanions()
	}
	var all []*analysis.Cell
	for i := range s.Cells {
		all = append(all, &s.Cells[i])
	}
	isLeftOut := func(m *measure.Measure) bool { return slices.Contains(first, m) || !happens(all, m) }
	return append(first, slices.DeleteFunc(slices.Clone(kind.Headline), isLeftOut)...)
}

// cases gives the main measures over the whole grid, unless the typical cells are all that there are.
func cases(s *findings.Survey) []tableSet {
	if len(s.Cells) == len(s.Typical) {
		return nil
	}
	var sets []tableSet
	for _, m := range mainMeasures(s) {
		set, room := tableSet{Title: phrase.Capital(m.Label) + ", case by case"}, mostValues
		if s.Yardstick != "" && s.Comparisons != nil {
			set.Intro = "In brackets: the difference from " + s.Label(s.Comparisons[0].Base.Ruleset) + "."
			if s.Scenario.IsCampaign() {
				set.Intro += " " + inDoubt
			}
		}
		for i, g := range words.NamedGrids(s.Results, m, s.Yardstick, s.Label) {
			rows := min(len(g.Rows), room/max(1, len(g.Head)))
			set.Cut = set.Cut || i == mostGrids || rows < len(g.Rows)
			if i == mostGrids || rows == 0 && len(g.Rows) > 0 {
				break
			}
			if g.Title == phrase.Capital(m.Label) { // the heading says as much
				g.Title = ""
			}
			g.Rows = g.Rows[:rows]
			set.Tables, room = append(set.Tables, fit(g)...), room-rows*len(g.Head)
		}
		sets = append(sets, set)
	}
	return sets
}
