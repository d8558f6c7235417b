package text

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/analysis/tune"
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
		printAveragedOver(p, averagedLabels(t))
		p.Paragraph(untuned(t)...)
		for _, r := range t.Rankings {
			p.Heading(aimsInWords(t, r))
			p.Folded(rankingGrid(t, r))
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

func averagedLabels(t *tune.Tuning) (labels []string) {
	for _, key := range t.Averaged {
		labels = append(labels, keyOf(t.Rankings[0], key).Label)
	}
	return labels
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

// showWanted words what a candidate aims at, as in "25%" or "at most 2". Another ruleset's estimate keeps the
// digits that hold.
func showWanted(t *tune.Tuning, c tune.Candidate, j int) string {
	target := t.Targets[j]
	unit := analysis.UnitOf(target.Measure)
	show := func(x float64) string {
		if unit == measure.Share {
			return fmt.Sprintf("%.6g%%", 100*x)
		}
		return fmt.Sprintf("%.6g", x)
	}
	value := show(target.Value)
	if target.Ruleset != nil {
		value = showValue(c.Yardsticks[j].Amount(target.Measure), unit)
	}
	switch target.Limit {
	case tune.AtMost:
		return "at most " + value
	case tune.AtLeast:
		return "at least " + value
	case tune.Between:
		return value + " to " + show(target.Upper)
	default:
		return value
	}
}

// showValue words an exact value to two decimals, or an estimate with its interval.
func showValue(v analysis.Value, unit measure.Unit) string {
	return words.FigureOf(v, unit, 2).String()
}

func rankingNotes(t *tune.Tuning, r tune.Ranking) []string {
	var notes []string
	measures := aimedAt(t)
	for _, idle := range r.Idle {
		note := fmt.Sprintf("“%s” has no effect on %s here: %s",
			phrase.Capital(keyOf(r, idle.Key).Label), phrase.Or(measures.Names()), idle.Why)
		notes = append(notes, strings.TrimSuffix(note, ": ")+".")
	}
	if r.Tied > 0 {
		notes = append(notes, tiesNote(r, t.Scenario.Runs))
	}
	if slices.ContainsFunc(r.Candidates, func(c tune.Candidate) bool { return c.Close() }) {
		notes = append(notes, "Close: the interval holds a limit, so the estimate decided. More runs would tell.")
	}
	if !r.Candidates[0].MeetsLimits() {
		notes = append(notes, "None of the "+phrase.Count(r.Tried, "combination")+" meets every limit.")
	}
	for _, reach := range r.OutOfReach {
		j := reach.Target
		low, high := showValue(reach.Least, measures[j].Unit), showValue(reach.Most, measures[j].Unit)
		reached := "these values reach only " + span(low, high)
		if measures[j].Unmodelled(r.Candidates[0].Cell) {
			reached = "it is " + measure.NotModelled
		} else if !reach.Least.Best().Known && r.Candidates[0].Runs > 0 {
			reached = "this party and its fights have no such measure"
		} else if !reach.Least.Best().Known {
			reached = "nobody survives"
		} else if t.Targets[j].Limit == tune.Between {
			reached = "these values give " + span(low, high) + ", and none within it"
		}
		wanted := showWanted(t, r.Candidates[0], j)
		notes = append(notes, fmt.Sprintf("%s of %s is out of reach: %s.", measures[j].Name, wanted, reached))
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
