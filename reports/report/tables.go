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
	Notes        []string // follow the tables
	Cut          bool     // some cases were left out
}

// headline gives the main estimates for each ruleset. Exact answers are few enough to tell in words.
func headline(s *findings.Survey) []tableSet {
	if !s.Estimated {
		return nil
	}
	if words.IsAdventure(s.Scenario) {
		return risks(s)
	}
	return []tableSet{{
		Title:  titleWith("In one "+s.Scenario.Kind().Run, s),
		Intro:  "Averages, with the ± of their 95% intervals.",
		Tables: fit(crossed(s, ranked(s, s.Typical), s.Scenario.Kind().Headline, valueOf)),
	}}
}

// ranked sorts many cells from the deadliest to the safest, as the charts do. A few keep the scenario's order.
func ranked(s *findings.Survey, cells []*analysis.Answers) []*analysis.Answers {
	if len(cells) <= mostAcross {
		return cells
	}
	return slices.SortedStableFunc(slices.Values(cells), func(a, b *analysis.Answers) int {
		return cmp.Compare(b.Get(s.Toll).Best().Value, a.Get(s.Toll).Best().Value)
	})
}

// overview gives every measure of the typical cells, but for those of the headline.
func overview(s *findings.Survey) tableSet {
	const fewestRows = 20
	afterHeadline := s.Estimated && !words.IsAdventure(s.Scenario)
	var measures measure.Table
	for _, m := range analysis.Measures(s.Scenario) {
		inHeadline := afterHeadline && s.Scenario.Kind().Headline.Index(m.Name) >= 0
		if !inHeadline && (m == measure.Survival || m == measure.Death || happens(s.Typical, m)) {
			measures = append(measures, m)
		}
	}
	room := min(len(measures), max(fewestRows, mostValues/len(s.Typical)))
	set := tableSet{Title: titleWith("Every measure", s), Cut: room < len(measures)}
	measures = measures[:room]
	if afterHeadline {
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
		return title + ", with " + situation
	}
	return title
}

// happens reports whether a measure is anything but 0 in some cells. A row of zeros says nothing.
func happens(cells []*analysis.Answers, m *measure.Measure) bool {
	return slices.ContainsFunc(cells, func(c *analysis.Answers) bool { return c.Get(m).Best().Value != 0 })
}

// wording words a measure of a cell.
type wording func(*analysis.Answers, *measure.Measure) words.Figure

func valueOf(c *analysis.Answers, m *measure.Measure) words.Figure {
	if _, ok := c.Measure(m.Name); !ok {
		return words.Missing(dash)
	}
	if lack := c.Lack(m); lack != "" {
		return words.Missing(lack)
	}
	return words.FigureOf(c.Get(m), m.Unit, 1)
}

// crossed sets a few measures against rulesets, whichever way round is narrower.
func crossed(s *findings.Survey, cells []*analysis.Answers, measures measure.Table, word wording) words.Grid {
	if len(cells) <= mostAcross {
		return rulesetsAcross(s, cells, measures, word)
	}
	g := words.Grid{Head: []string{"ruleset"}, Labels: 1}
	for _, m := range measures {
		g.Head = append(g.Head, phrase.Capital(m.Label))
	}
	for _, c := range cells {
		var row []words.Figure
		for _, m := range measures {
			row = append(row, word(c, m))
		}
		g.Add([]string{s.Name(c)}, row...)
	}
	return g
}

func rulesetsAcross(s *findings.Survey, cells []*analysis.Answers, measures measure.Table, word wording) words.Grid {
	g := words.Grid{Head: []string{"measure"}, Labels: 1}
	for _, c := range cells {
		g.Head = append(g.Head, s.Name(c))
	}
	for _, m := range measures {
		var row []words.Figure
		for _, c := range cells {
			row = append(row, word(c, m))
		}
		g.Add([]string{phrase.Capital(m.Label)}, row...)
	}
	return g
}
