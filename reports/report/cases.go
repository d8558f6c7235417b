package report

import (
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/reports/report/findings"
	"deathsdoor/reports/words"
)

// mainMeasures returns those of the kind's headline that happen anywhere, with death beside survival and
// its companions beside deaths.
func mainMeasures(s *findings.Survey) measure.Table {
	kind := s.Scenario.Kind()
	first := slices.Compact(measure.Table{kind.Toll, kind.Lead}).WithCompanions()
	var all []*analysis.Answers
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
		if sets == nil {
			set.Intro = brackets(s)
		}
		for i, g := range words.NamedGrids(s.Results, m, s.Yardstick, s.Label) {
			rows := min(len(g.Rows), room/max(1, len(g.Head)))
			set.Cut = set.Cut || i == mostGrids || rows < len(g.Rows)
			if i == mostGrids || rows == 0 && len(g.Rows) > 0 {
				break
			}
			g.Title = strings.TrimPrefix(strings.TrimPrefix(g.Title, phrase.Capital(m.Label)), ": ")
			if strings.HasPrefix(g.Title, measure.NotModelled) { // and not with a ruleset's name, which keeps its case
				g.Title = phrase.Capital(g.Title)
			}
			g.Rows = g.Rows[:rows]
			if !set.Cut {
				g = inOneLine(g)
			}
			set.Tables, room = append(set.Tables, fit(g)...), room-len(g.Rows)*len(g.Head)
		}
		sets = append(sets, set)
	}
	return sets
}

// brackets explains the differences in the grids, if there are any.
func brackets(s *findings.Survey) string {
	if s.Yardstick == "" || s.Comparisons == nil {
		return ""
	}
	text := "In brackets, here and below: the difference from " + s.Label(s.Comparisons[0].Base.Ruleset) + "."
	if s.Estimated {
		text += " " + inDoubt
	}
	return text
}

// inOneLine puts a sentence in the place of a grid that has the same number all over.
func inOneLine(g words.Grid) words.Grid {
	var numbers []string
	for _, f := range slices.Concat(g.Figures...) {
		numbers = append(numbers, f.String())
	}
	if len(numbers) < 2 || len(slices.Compact(numbers)) > 1 {
		return g
	}
	return words.Grid{Title: strings.TrimPrefix(g.Title+": "+numbers[0]+" in every case", ": ")}
}
