package text

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/analysis/advice"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play/measure"
	"deathsdoor/reports/printing"
	"deathsdoor/reports/tidy"
	"deathsdoor/reports/words"
	"deathsdoor/scenarios"
)

// Advice prints best play as cards for the table.
func Advice(w io.Writer, s *scenarios.Scenario, list []advice.Advice, f printing.Format) error {
	return printing.Write(w, f, func() tidy.Table { return adviceTable(s, list) }, func(p *printing.Page) {
		printIntroduce(p, s)
		cards := 0
		for _, a := range list {
			for _, card := range a.Cards {
				p.Heading(fmt.Sprintf("%s: %s, %s", card.Choice, a.Cell.Ruleset.Name, a.Cell.Where()))
				p.Paragraph("With best play, " + percent(a.Survival) + " survive the day.")
				p.Grid(cardGrid(card))
				cards++
			}
		}
		if cards > 0 {
			p.Paragraph("Survival is for the whole day, with best play from then on. " +
				"The last columns give what each other choice would cost, in percentage points. " +
				"A range varies with things that do not change what to do.")
		}
		p.Gap()
		p.Paragraph(AdviceNotes(list)...)
	})
}

// AdviceNotes says why some rulesets have no card.
func AdviceNotes(list []advice.Advice) []string {
	var notes []string
	for _, a := range list {
		note := a.Cell.Ruleset.Name + " has nothing to choose: " + cmp.Or(phrase.And(a.WhyNone), "no choice arises") + "."
		if a.Cards == nil && !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
	}
	return notes
}

func percent(share float64) string {
	return words.Show(analysis.Number{Value: share, Known: true}, measure.Share, 1)
}

func points(change float64) string {
	return strings.TrimSuffix(words.ShowChange(change, measure.Share, 1), "pp")
}

func span(low, high string) string {
	if low == high {
		return low
	}
	return low + " to " + high
}

func cardGrid(c advice.Card) words.Grid {
	facts := slices.Concat(c.Tally, c.Extra)
	g := words.Grid{Head: append(facts, "do", "survival"), Labels: len(facts) + 1}
	for _, option := range c.Options {
		g.Head = append(g.Head, "if "+option)
	}
	for _, r := range c.Rows {
		var row []string
		for _, n := range r.Tally {
			row = append(row, strconv.Itoa(n))
		}
		for _, name := range c.Extra {
			row = append(row, cmp.Or(r.When[name], "any"))
		}
		row = append(row, r.Do, span(percent(r.Survival[r.Do].Low), percent(r.Survival[r.Do].High)))
		for _, option := range c.Options {
			text := ""
			if cost, open := r.Cost[option]; open && option != r.Do {
				text = span(points(-cost.Low), points(-cost.High))
			}
			row = append(row, text)
		}
		g.Rows = append(g.Rows, row)
	}
	return g
}

// adviceTable has a row for each situation and option, and a column for each fact that any card shows.
func adviceTable(s *scenarios.Scenario, list []advice.Advice) tidy.Table {
	cell := tidy.CellColumns(s)
	first := append(slices.Clone(cell), tidy.Column{Name: "choice"})
	last := []tidy.Column{
		{Name: "option"}, {Name: "best", Type: tidy.Bool},
		{Name: "survival", Type: tidy.Float}, {Name: "survival_max", Type: tidy.Float},
		{Name: "cost", Type: tidy.Float}, {Name: "cost_max", Type: tidy.Float},
	}
	var facts []tidy.Column
	var rows [][]tidy.Field
	for _, a := range list {
		for _, c := range a.Cards {
			for i, name := range slices.Concat(c.Tally, c.Extra) {
				column := tidy.Column{Name: name}
				if i < len(c.Tally) {
					column.Type = tidy.Int
				}
				if !slices.Contains(facts, column) {
					facts = append(facts, column)
				}
			}
		}
	}
	for _, a := range list {
		for _, c := range a.Cards {
			for _, r := range c.Rows {
				situation := append(tidy.CellFields(cell, a.Cell), tidy.Text(c.Choice))
				for _, fact := range facts {
					field := tidy.Field{Known: fact.Type == tidy.String && r.When[fact.Name] != "", Text: r.When[fact.Name]}
					if i := slices.Index(c.Tally, fact.Name); i >= 0 && fact.Type == tidy.Int {
						field = tidy.Whole(r.Tally[i])
					}
					situation = append(situation, field)
				}
				for _, option := range c.Options {
					if survival, open := r.Survival[option]; open {
						rows = append(rows, append(slices.Clone(situation), tidy.Text(option), tidy.Flag(option == r.Do),
							tidy.Real(survival.Low), tidy.Real(survival.High),
							tidy.Real(r.Cost[option].Low), tidy.Real(r.Cost[option].High)))
					}
				}
			}
		}
	}
	for _, fact := range facts {
		fact.Name = strings.TrimLeft(yamlfile.Name(fact.Name), "=+@")
		for slices.ContainsFunc(slices.Concat(first, last), func(c tidy.Column) bool { return c.Name == fact.Name }) {
			fact.Name += "_" // a script may give a counter any name
		}
		first = append(first, fact)
	}
	return tidy.Table{Columns: append(first, last...), Rows: slices.Values(rows)}
}
