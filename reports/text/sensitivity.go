package text

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/analysis/sensitivity"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/reports/printing"
	"deathsdoor/reports/tidy"
	"deathsdoor/reports/words"
	"deathsdoor/scenarios"
)

// Sensitivities prints the keys of each cell, ranked by their effect.
func Sensitivities(w io.Writer, s *scenarios.Scenario, list []sensitivity.Ranking, f printing.Format) error {
	return printing.Write(w, f, func() tidy.Table { return sensitivityTable(s, list) }, func(p *printing.Page) {
		printIntroduce(p, s)
		k := s.Kind()
		m := k.Measure(list[0].Measure)
		for _, one := range list {
			printSensitivity(p, one, m)
		}
		p.Gap()
		if k.Exact {
			p.Paragraph("Not tried: a key whose value is none or one of several words, such as an absent medic or healer. " +
				"Give it a value to see it ranked.")
		} else {
			p.Paragraph("Not tried: a key whose value is none or one of several words, and the numbers of members and "+
				"monsters that the scenario does not set. Give one a value to see it ranked.",
				fmt.Sprintf("Figures are estimates (seed %d), from up to %s: steps that matter less got fewer. "+
					"Each change is taken under the same luck, and the ± are wide enough to hold all at once, 95%% of "+
					"the time. A ? marks one whose interval holds 0.", s.Seed, phrase.Count(s.Runs, "campaign")), k.Caveat)
		}
		if m.AboutWounds {
			p.Paragraph(words.StandInNote(s.Cells()))
		}
	})
}

func printSensitivity(p *printing.Page, s sensitivity.Ranking, m *measure.Measure) {
	base := s.Answers.Amount(m.Name)
	name := strings.TrimSuffix(s.Cell.Ruleset.Name+", "+s.Cell.Where(), ", ")
	if m.Unmodelled(s.Cell) {
		p.Grid(words.Grid{Title: name + ": " + m.Name + " is " + measure.NotModelled})
		return
	}
	title := fmt.Sprintf("%s: %s is %s", name, m.Name, showValue(base, m.Unit))
	for _, companion := range (measure.Table{m}).WithCompanions()[1:] {
		title += ", " + companion.Name + " " + words.Measured(s.Answers, nil, companion, 2).String()
	}
	head := []string{"setting", "now", "to", "change", "or to", "change"}
	ranked := words.Grid{Title: title, Head: append(slices.Clone(head), "key"), Labels: 1}
	unclear := words.Grid{
		Title: "Lost in noise, and so unranked: we " + words.CannotTell + " these steps and no change",
		Head:  append(head, "runs to settle"), Labels: 1,
	}
	var still []string
	var hasGap bool
	for _, e := range s.Effects {
		lost := func(move sensitivity.Move) bool { return move.Value.Best().Known != base.Best().Known }
		label := []string{phrase.Capital(e.Key.Label)}
		hasGap = hasGap || slices.ContainsFunc(e.Moves, lost)
		switch {
		case e.Unclear:
			unclear.Add(label, append(effectFigures(e, m), words.Figure{Text: runsToSettle(e, base.N)})...)
		case e.Size == 0 && !slices.ContainsFunc(e.Moves, lost):
			still = append(still, "“"+e.Key.Label+"”")
		default:
			ranked.Add(label, append(effectFigures(e, m), words.Figure{Text: e.Key.Name, Words: true})...)
		}
	}
	if ranked.Rows == nil {
		ranked.Head = nil
	}
	p.Folded(ranked)
	if unclear.Rows != nil {
		p.Grid(unclear)
	}
	if hasGap {
		p.Paragraph("An n/a is a day that nobody survives, that never ends, or that is too big to solve.")
	}
	if still != nil && base.Estimate.Known {
		p.Paragraph("In the campaigns played, one step changed nothing for " + phrase.And(still) + ".")
	} else if still != nil {
		p.Paragraph("One step changes nothing for " + phrase.And(still) + ".")
	}
}

// effectFigures returns a key's value, and then each move with what it changed.
func effectFigures(e sensitivity.Effect, m *measure.Measure) []words.Figure {
	figures := make([]words.Figure, 5)
	figures[0].Text = e.Key.Show(e.From)
	for i, move := range e.Moves {
		change := words.FigureOf(move.Value, m.Unit, 2)
		if move.Change.Change.Known {
			change = words.ChangeOf(move.Change, m.Unit, 2)
		}
		figures[1+2*i].Text, figures[2+2*i] = e.Key.Show(move.To), change
	}
	return figures
}

// runsToSettle gives about how many runs would make either of a key's moves clear, or "" if neither was seen.
func runsToSettle(e sensitivity.Effect, scenarioRuns int64) string {
	var least int64
	for _, move := range e.Moves {
		d := move.Change
		d.N = scenarioRuns // of which the move had only a share, as it would of any more
		if runs := d.RunsToSettle(); runs > 0 && (least == 0 || runs < least) {
			least = runs
		}
	}
	if least == 0 {
		return ""
	}
	return phrase.Number(least)
}

func sensitivityTable(s *scenarios.Scenario, list []sensitivity.Ranking) tidy.Table {
	cell, sampled := tidy.CellColumns(s), !s.Kind().Exact
	columns := slices.Concat(cell, []tidy.Column{
		{Name: "rank", Type: tidy.Int}, {Name: "key"}, {Name: "from"}, {Name: "to"}, {Name: "measure"}, {Name: "unit"},
		{Name: "base", Type: tidy.Float}, {Name: "exact", Type: tidy.Float}, {Name: "change", Type: tidy.Float},
	})
	if sampled {
		columns = slices.Concat(columns, estimateColumns,
			[]tidy.Column{{Name: "change_low", Type: tidy.Float}, {Name: "change_high", Type: tidy.Float}})
	}
	var rows [][]tidy.Field
	for _, one := range list {
		for i, e := range one.Effects {
			rank := tidy.Whole(i + 1)
			if sampled && e.Size == 0 {
				rank = tidy.Field{}
			}
			for _, m := range e.Moves {
				change := m.Change.Change
				if !sampled && e.Size == 0 {
					change.Value = 0
				}
				row := append(tidy.CellFields(cell, one.Cell),
					rank, tidy.Text(e.Key.Name), tidy.Text(e.From.String()), tidy.Text(m.To.String()),
					tidy.Text(one.Measure), tidy.Text(string(analysis.UnitOf(one.Measure))),
					tidy.Number(m.From.Best()), tidy.Number(m.Value.Exact), tidy.Number(change))
				if sampled {
					row = append(appendEstimate(row, m.Value), tidy.Number(m.Change.Low), tidy.Number(m.Change.High))
				}
				rows = append(rows, row)
			}
		}
	}
	return tidy.Table{Columns: columns, Rows: slices.Values(rows)}
}
