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

// tableSet is some tables under one heading.
type tableSet struct {
	Title, Intro string
	Tables       []table
	Cut          bool // some cases were left out
}

// headline gives a campaign's main measures for each ruleset, and their differences.
func headline(s *findings.Survey) []tableSet {
	if !s.Scenario.IsCampaign() {
		return nil
	}
	measures := s.Scenario.Kind().Headline
	cells := slices.Clone(s.Typical)
	if len(cells) > mostAcross {
		slices.SortStableFunc(cells, func(a, b *analysis.Cell) int {
			return cmp.Compare(a.Get(measure.Deaths).Estimate.Value, b.Get(measure.Deaths).Estimate.Value)
		})
	}
	sets := []tableSet{{
		Title:  titleWith("In one campaign", s),
		Intro:  "Averages, with the ± of their 95% intervals.",
		Tables: fit(crossed(s, cells, measures, valueOf)),
	}}
	for _, c := range s.Comparisons {
		others := slices.DeleteFunc(slices.Clone(cells), func(o *analysis.Cell) bool { return !slices.Contains(c.Others, o) })
		sets = append(sets, differences(s, c.Base, others, measures))
	}
	return sets
}

func differences(s *findings.Survey, base *analysis.Cell, others []*analysis.Cell, measures measure.Table) tableSet {
	set := tableSet{Title: "Differences from " + s.Name(base), Intro: "Shares differ by percentage points (pp)."}
	inDoubt := false
	set.Tables = fit(crossed(s, others, measures, func(c *analysis.Cell, m *measure.Measure) string {
		d, ok := words.Against(c, base, m)
		if !ok {
			return cmp.Or(c.Lack(m), "n/a")
		}
		text := words.Change(d, m.Unit, 1)
		inDoubt = inDoubt || words.Settle(d) != ""
		return text
	}))
	if inDoubt {
		set.Intro += " A ? marks what we " + words.CannotTell + ": its interval holds 0."
	}
	return set
}

// overview gives every measure of the typical cells, but for those of the headline.
func overview(s *findings.Survey) []tableSet {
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
	if slices.ContainsFunc(measures, func(m *measure.Measure) bool { return m == measure.Wounded }) {
		set.Intro = "A share is of all who fall, unless its row says “among survivors”."
	}
	set.Tables = fit(rulesetsAcross(s, s.Typical, measures, valueOf))
	sets := []tableSet{set}
	if s.Yardstick != "" && !s.Scenario.IsCampaign() {
		for _, c := range s.Comparisons {
			sets = append(sets, differences(s, c.Base, c.Others, mainMeasures(s)))
		}
	}
	return sets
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
			set.Intro = "In brackets: the difference from " + s.Name(s.Comparisons[0].Base) + "."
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
