package text

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/analysis/tune"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/reports/printing"
	"deathsdoor/reports/tidy"
	"deathsdoor/reports/words"
)

// Tuning prints the nearest combinations of a search.
func Tuning(w io.Writer, t *tune.Tuning, f printing.Format) error {
	return printing.Write(w, f, func() tidy.Table { return tuningTable(t) }, func(p *printing.Page) {
		printIntroduce(p, t.Scenario)
		printAveragedOver(p, t.Averaged)
		p.Paragraph(untuned(t)...)
		for _, r := range t.Rankings {
			p.Estimates(rankingGrid(t, r))
			p.Paragraph(rankingNotes(t, r)...)
		}
		if slices.ContainsFunc(aimedAt(t), func(m *measure.Measure) bool { return m.AboutWounds }) {
			p.Paragraph(words.StandInNote(t.Scenario.Cells()))
		}
		if k := t.Scenario.Kind(); !k.Exact {
			p.Gap()
			p.Paragraph(fmt.Sprintf("Figures are estimates (seed %d), and ± gives their 95%% intervals. "+
				"Values that were plainly far off got fewer runs.", t.Scenario.Seed), k.Caveat)
		}
	})
}

func aimedAt(t *tune.Tuning) measure.Table {
	var measures measure.Table
	for _, target := range t.Targets {
		measures = append(measures, t.Scenario.Kind().Measure(target.Measure))
	}
	return measures
}

// TuningNotes returns what a search has to say besides its table.
func TuningNotes(t *tune.Tuning) []string {
	notes := untuned(t)
	for _, r := range t.Rankings {
		for _, note := range rankingNotes(t, r) {
			notes = append(notes, rankingName(t, r)+": "+note)
		}
	}
	return notes
}

func untuned(t *tune.Tuning) []string {
	if t.Untuned == nil {
		return nil
	}
	return []string{"Nothing is varied for " + phrase.And(t.Untuned) + "."}
}

func rankingName(t *tune.Tuning, r tune.Ranking) string {
	c := r.Candidates[0].Cell
	return strings.TrimSuffix(c.Ruleset.Name+", "+c.Where(slices.Concat(t.Varied, t.Averaged)...), ", ")
}

// showWanted words what a candidate aims at. Another ruleset's estimate keeps the digits that hold.
func showWanted(t *tune.Tuning, c tune.Candidate, j int) string {
	unit, wanted := analysis.UnitOf(t.Targets[j].Measure), analysis.Number{Value: c.Wanted[j], Known: true}
	switch {
	case t.Scenario.Kind().Exact:
		return words.Show(wanted, unit, 2)
	case t.Targets[j].Ruleset != nil:
		return words.Estimate(c.Yardsticks[j].Amount(t.Targets[j].Measure), unit)
	case unit == measure.Share:
		return fmt.Sprintf("%.6g%%", 100*wanted.Value)
	default:
		return fmt.Sprintf("%.6g", wanted.Value)
	}
}

// showValue words an exact value to two decimals, or an estimate with its interval.
func showValue(v analysis.Value, unit measure.Unit) string {
	if v.Estimate.Known {
		return words.Estimate(v, unit)
	}
	return words.Show(v.Exact, unit, 2)
}

func rankingGrid(t *tune.Tuning, r tune.Ranking) words.Grid {
	best, sampled := r.Candidates[0], !t.Scenario.Kind().Exact
	var varied []*keys.Key
	for _, key := range t.Varied {
		if _, ok := best.Cell.At(key); ok {
			varied = append(varied, keys.Find(best.Cell.Keys(), key))
		}
	}
	g := words.Grid{Head: append([]string{"rank"}, keys.Names(varied)...)}
	var aims []string
	for j, target := range t.Targets {
		aim := target.Measure + " " + showWanted(t, best, j)
		if target.Ruleset != nil {
			aim += " (as in " + target.Ruleset.Name + ")"
		}
		aims, g.Head = append(aims, aim), append(g.Head, target.Measure, "off by")
	}
	g.Title = rankingName(t, r) + ": aiming at " + phrase.And(aims)
	measures := aimedAt(t)
	companions := measures.WithCompanions()[len(measures):]
	g.Head = append(g.Head, companions.Names()...)
	if sampled {
		g.Head = append(g.Head, "runs")
	}
	for i, c := range r.Candidates {
		row := []string{strconv.Itoa(i + 1)}
		if c.Tied {
			row[0] = "? " + row[0]
		}
		for _, k := range varied {
			row = append(row, k.Show(c.Cell.Value(k.Name)))
		}
		for j, m := range measures {
			off := ""
			if c.Off[j].Change.Known {
				off = strings.TrimSuffix(words.Change(c.Off[j], m.Unit, 2), " ?")
			}
			row = append(row, showValue(c.Answers.Amount(m.Name), m.Unit), off)
		}
		for _, m := range companions {
			row = append(row, words.Entry(c.Answers, nil, m, 2))
		}
		if sampled {
			row = append(row, phrase.Number(c.Answers.Get(measure.Deaths).N))
		}
		g.Rows = append(g.Rows, row)
	}
	return g
}

func rankingNotes(t *tune.Tuning, r tune.Ranking) []string {
	var notes []string
	measures := aimedAt(t)
	for _, idle := range r.Idle {
		note := fmt.Sprintf("%s has no effect on %s here: %s", idle.Key, phrase.Or(measures.Names()), idle.Why)
		notes = append(notes, strings.TrimSuffix(note, ": ")+".")
	}
	if r.Tied > 0 {
		notes = append(notes, tiesNote(r, t.Scenario.Runs))
	}
	for _, reach := range r.OutOfReach {
		j := measures.Index(reach.Measure)
		low, high := showValue(reach.Least, measures[j].Unit), showValue(reach.Most, measures[j].Unit)
		reached := "these values reach only " + span(low, high)
		if measures[j].Unmodelled(r.Candidates[0].Cell) {
			reached = "it is " + measure.NotModelled
		} else if !reach.Least.Best().Known {
			reached = "nobody survives"
		}
		wanted := showWanted(t, r.Candidates[0], j)
		notes = append(notes, fmt.Sprintf("%s of %s is out of reach: %s.", reach.Measure, wanted, reached))
	}
	return notes
}

// tiesNote names the candidates that may be as near as the best, and what it would take to know.
func tiesNote(r tune.Ranking, runs int64) string {
	var ranks []string
	var hardest analysis.Difference
	for i, c := range r.Candidates {
		if c.Tied {
			ranks = append(ranks, strconv.Itoa(i+1))
			if c.Behind.RunsToSettle() >= hardest.RunsToSettle() {
				hardest = c.Behind
			}
		}
	}
	if more := r.Tied - len(ranks); more > 0 {
		ranks = append(ranks, phrase.Number(more)+" more not listed")
	}
	if hardest.RunsToSettle() > 0 {
		hardest.N = runs // of which these had only a share, as they would of any more
	}
	note := "We " + words.CannotTell + " the best and those marked ? (rank " + phrase.And(ranks) + ")"
	return strings.TrimSuffix(note+": "+words.Settle(hardest), ": ") + "."
}

// estimateColumns are those that a campaign's rows gain.
var estimateColumns = []tidy.Column{
	{Name: "estimate", Type: tidy.Float}, {Name: "low", Type: tidy.Float}, {Name: "high", Type: tidy.Float},
	{Name: "n", Type: tidy.Int},
}

func appendEstimate(row []tidy.Field, v analysis.Value) []tidy.Field {
	return append(row, tidy.Number(v.Estimate), tidy.Number(v.Low), tidy.Number(v.High), tidy.Whole(v.N))
}

func tuningTable(t *tune.Tuning) tidy.Table {
	cell, sampled := tidy.CellColumns(t.Scenario), !t.Scenario.Kind().Exact
	columns := slices.Concat(cell, []tidy.Column{
		{Name: "rank", Type: tidy.Int}, {Name: "measure"}, {Name: "unit"},
		{Name: "target", Type: tidy.Float}, {Name: "exact", Type: tidy.Float},
	})
	if sampled {
		columns = append(columns, estimateColumns...)
	}
	var rows [][]tidy.Field
	for _, r := range t.Rankings {
		for i, c := range r.Candidates {
			for j, m := range aimedAt(t) {
				row := append(tidy.AveragedFields(cell, c.Cell, t.Averaged), tidy.Whole(i+1),
					tidy.Text(m.Name), tidy.Text(string(m.Unit)), tidy.Real(c.Wanted[j]), tidy.Number(c.Exact[j]))
				if sampled {
					row = appendEstimate(row, c.Answers.Amount(m.Name))
				}
				rows = append(rows, row)
			}
		}
	}
	return tidy.Table{Columns: columns, Rows: slices.Values(rows)}
}
