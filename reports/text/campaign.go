package text

import (
	"cmp"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/play/measure"
	"deathsdoor/reports/words"
)

// mostRows is the most cells to list one by one, where grids could be drawn instead.
const mostRows = 30

// campaign prints a campaign's fights and measures, the usual ones if none were chosen, and returns them.
func (s *summary) campaign(chosen measure.Table) measure.Table {
	s.Gap()
	s.Grid(words.Fights(s.r.Scenario))
	measures := s.r.Scenario.Kind().Headline
	if chosen != nil {
		measures = chosen.WithCompanions()
	}
	if len(s.r.Varying()) > 1 && len(s.r.Cells) > mostRows {
		s.explainBrackets()
		s.grids(measures)
		s.doubts(measures)
		return measures
	}

	estimate := func(i int, m *measure.Measure) string { return words.Entry(&s.r.Cells[i], nil, m, 0) }
	rows := s.order()
	var details measure.Table
	if len(s.r.Cells) > handful {
		s.rank(rows, measures[0])
		s.narrowly("", measures, rows, estimate)
	} else {
		if chosen == nil {
			isHeadline := func(m *measure.Measure) bool { return slices.Contains(measures, m) }
			details = slices.DeleteFunc(s.happening(analysis.Measures(s.r.Scenario)), isHeadline)
		}
		s.Estimates(s.withDetails(s.sideBySide(slices.Concat(measures, details), estimate), len(details)))
	}

	if s.view.Against != "" {
		rows = slices.DeleteFunc(rows, func(i int) bool { return s.r.Cells[i].Ruleset.Name == s.view.Against })
		s.narrowly("Difference from "+s.view.Against+", under the same luck (pp: percentage points)",
			measures, rows, s.difference)
	}
	s.doubts(measures)
	return slices.Concat(measures, details)
}

func (s *summary) difference(i int, m *measure.Measure) string {
	d, ok := words.Against(&s.r.Cells[i], s.counterparts[i], m)
	if !ok {
		return "n/a"
	}
	return words.Change(d, m.Unit, 0)
}

// rank sorts the rows of a scenario that only lists rulesets, lowest first.
func (s *summary) rank(rows []int, by *measure.Measure) {
	if len(s.r.Varying()) == 0 {
		slices.SortStableFunc(rows, func(a, b int) int {
			return cmp.Compare(s.r.Cells[a].Get(by).Estimate.Value, s.r.Cells[b].Get(by).Estimate.Value)
		})
	}
}

// withDetails sets a grid's last rows apart from the headline measures.
func (s *summary) withDetails(g words.Grid, details int) words.Grid {
	if details > 0 && !s.Markdown {
		g.Rows = slices.Insert(g.Rows, len(g.Rows)-details, make([]string, len(g.Head)))
	}
	return g
}

// narrowly prints a row for each cell. If that is too wide for a terminal, how deadly the campaign is
// gets one table, and how it plays another.
func (s *summary) narrowly(title string, measures measure.Table, rows []int, word wording) {
	if len(rows) == 0 {
		return
	}
	g := s.cellsDown(measures, rows, word)
	play := measure.Table{measure.Falls, measure.RepeatFalls, measure.TurnsLost}
	var first, second measure.Table
	for _, m := range measures {
		if slices.Contains(play, m) {
			second = append(second, m)
		} else {
			first = append(first, m)
		}
	}
	if s.Markdown || s.Fits(g) || first == nil || second == nil {
		g.Title = title
		s.Estimates(g)
		return
	}
	g = s.cellsDown(first, rows, word)
	g.Title = title
	s.Estimates(g)
	s.Estimates(s.cellsDown(second, rows, word))
}
