package text

import (
	"context"
	"io"

	"deathsdoor/reports/handout"
	"deathsdoor/reports/tidy"
	"deathsdoor/reports/words"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// Handout prints the rules of a scenario's one cell for players. In CSV and JSON, each rule is a row.
func Handout(ctx context.Context, w io.Writer, s *scenarios.Scenario, f Format) error {
	h, err := handout.Of(ctx, s)
	if err != nil {
		return err
	}
	return write(w, f, func() tidy.Table { return handoutTable(h) }, func(p *page) {
		p.heading(h.Title)
		p.paragraph(h.Summary, h.Legend)
		for _, passage := range h.Passages {
			p.heading(passage.Heading)
			for _, line := range passage.Lines {
				p.rule(line)
			}
		}
		p.grid(words.Grid{Title: h.OddsHeading, Head: h.Odds[0], Rows: h.Odds[1:], Labels: 1})
		p.paragraph(h.Assumptions, h.Credit)
	})
}

func (p *page) rule(line rules.Line) {
	mark := ""
	if line.Changed || line.Dropped {
		mark = handout.Mark
	} else if !p.markdown {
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
		p.gap()
		p.grid(table)
	case line.Dropped:
		p.item(mark, 2, handout.Dropped+" "+line.Text)
	default:
		p.item(mark, 2, line.Text)
	}
}

func handoutTable(h *handout.Handout) tidy.Table {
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
	return textTable(g)
}
