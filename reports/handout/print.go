package handout

import (
	"context"
	"io"

	"deathsdoor/reports/printing"
	"deathsdoor/reports/tidy"
	"deathsdoor/reports/words"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// Print prints the rules of a scenario's one cell for players. In CSV and JSON, each rule is a row.
func Print(ctx context.Context, w io.Writer, s *scenarios.Scenario, f printing.Format) error {
	h, err := Of(ctx, s)
	if err != nil {
		return err
	}
	return printing.Write(w, f, func() tidy.Table { return handoutTable(h) }, func(p *printing.Page) {
		p.Heading(h.Title)
		p.Paragraph(h.Summary, h.Legend)
		for _, passage := range h.Passages {
			p.Heading(passage.Heading)
			for _, line := range passage.Lines {
				printRule(p, line)
			}
		}
		p.Grid(words.Grid{Title: h.OddsHeading, Head: h.Odds[0], Rows: h.Odds[1:], Labels: 1})
		p.Paragraph(h.Assumptions, h.Credit)
	})
}

func printRule(p *printing.Page, line rules.Line) {
	mark := ""
	if line.Changed || line.Dropped {
		mark = Mark
	} else if !p.Markdown {
		mark = "-"
	}
	switch {
	case line.Table != nil:
		table := words.Grid{Head: []string{"Roll", "Wound"}, Labels: 2}
		if line.Changed {
			table.Head[1] += " " + mark
		}
		for _, row := range line.Table {
			table.Rows = append(table.Rows, row[:])
		}
		p.Gap()
		p.Grid(table)
	case line.Dropped:
		p.Item(mark, 2, Dropped+" "+line.Text)
	default:
		p.Item(mark, 2, line.Text)
	}
}

func handoutTable(h *Handout) tidy.Table {
	g := words.Grid{Head: []string{"heading", "rule", "against_base"}}
	for _, passage := range h.Passages {
		for _, line := range passage.Lines {
			status := "same"
			if line.Dropped {
				status = "dropped"
			} else if line.Changed {
				status = "changed"
			}
			g.Rows = append(g.Rows, []string{passage.Heading, line.Text, status})
		}
	}
	return printing.TextTable(g)
}
