package checks

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/analysis/diff"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/printing"
	"deathsdoor/reports/tidy"
	"deathsdoor/reports/words"
)

// A comment on GitHub holds 65,536 characters. Each section of a review's Markdown is cut at so many
// bytes, so that a long one cannot crowd out the others. There are five lists, and the tables.
const (
	listBytes   = 7_000
	tablesBytes = 25_000
)

// Review prints what a change did. Its Markdown fits in a comment on GitHub.
func Review(w io.Writer, r *diff.Review, f printing.Format) error {
	return printing.Write(w, f, func() tidy.Table { return reviewTable(r) }, func(p *printing.Page) {
		about := func(topics ...diff.Topic) []diff.Change {
			return slices.DeleteFunc(slices.Clone(r.Changes), func(c diff.Change) bool {
				return !slices.Contains(topics, c.Topic)
			})
		}
		edits, moves := about(diff.Rule, diff.Situation), about(diff.Measure)
		if len(r.Changes) == 0 {
			p.Paragraph("No rule or situation changed, no scenario came or went, and no check was loosened.")
		}
		printSection(p, "What changed", listBytes, itemsOf(edits))
		if len(edits) > 0 && len(moves) == 0 {
			p.Heading("What it did")
			p.Item("", 0, "No measure clearly moved.")
		}
		printSection(p, "What it did", tablesBytes, movesByScenario(moves))
		printSection(p, "Checks that were loosened", listBytes, itemsOf(about(diff.Loosened)))
		printSection(p, "What came or went", listBytes, itemsOf(about(diff.Added, diff.Removed)))
		printSection(p, "Changed rules that no scenario exercises", listBytes, itemsOf(about(diff.Unexercised)))
		p.Gap()
		var notes []func(p *printing.Page)
		for _, note := range ReviewNotes(r) {
			notes = append(notes, func(p *printing.Page) { p.Paragraph(shortened(note)) })
		}
		printSection(p, "", listBytes, notes)
	})
}

// printSection adds as many of some parts as there is room for, and counts the rest.
func printSection(p *printing.Page, title string, room int, parts []func(p *printing.Page)) {
	if len(parts) > 0 && title != "" {
		p.Heading(title)
	}
	start := p.Len()
	for i, add := range parts {
		trial := &printing.Page{Markdown: p.Markdown, Compact: p.Compact}
		add(trial)
		if p.Markdown && p.Len()-start+trial.Len() > room {
			p.Paragraph("And " + phrase.Number(len(parts)-i) + " more, which --format text lists.")
			return
		}
		add(p)
	}
}

// shortened keeps one long name or table from filling a section.
func shortened(text string) string { return cutAt(text, 600) }

func cutAt(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most]) + "…"
	}
	return text
}

// itemsOf lists changes. One that several scenarios share is told once.
func itemsOf(changes []diff.Change) (items []func(p *printing.Page)) {
	var facts []diff.Change
	scenarios := map[diff.Change][]string{}
	for _, c := range changes {
		scenario := c.Scenario
		if c.Topic == diff.Rule {
			c.Scenario = ""
		}
		if scenarios[c] == nil {
			facts = append(facts, c)
		}
		scenarios[c] = append(scenarios[c], scenario)
	}
	for _, c := range facts {
		text := c.Text
		if where := scenarios[c]; c.Topic == diff.Rule && where[0] != "" {
			text += " (in " + firstFew(where) + ")"
		}
		label := strings.Trim(c.Scenario+", "+c.Ruleset, ", ") + ":"
		items = append(items, func(p *printing.Page) {
			p.Item("", 0, shortened(strings.TrimPrefix(label+" "+text, ": ")))
		})
	}
	return items
}

func firstFew(names []string) string {
	const most = 3
	if len(names) > most+1 {
		names = append(names[:most:most], phrase.Number(len(names)-most)+" more")
	}
	return phrase.And(names)
}

func movesByScenario(moves []diff.Change) (tables []func(p *printing.Page)) {
	for len(moves) > 0 {
		n := slices.IndexFunc(moves, func(c diff.Change) bool { return c.Scenario != moves[0].Scenario })
		if n < 0 {
			n = len(moves)
		}
		own := moves[:n]
		tables, moves = append(tables, func(p *printing.Page) { printMoves(p, own) }), moves[n:]
	}
	return tables
}

// printMoves adds the table of one scenario, with what is sure to have moved, and a line on what may be luck.
func printMoves(p *printing.Page, all []diff.Change) {
	sure := slices.DeleteFunc(slices.Clone(all), func(c diff.Change) bool { return words.Settle(c.Difference) != "" })
	if all[0].Scenario != "" {
		p.Paragraph(shortened(all[0].Scenario) + ":")
	}
	seen := map[string]bool{}
	shown, rest := spread(sure, func(c diff.Change) (string, int) {
		numbers := strings.Join(moveRow(c)[1:], "\n")
		if seen[numbers] { // as in a row above, so it comes last
			return "", len(sure)
		}
		seen[numbers] = true
		return c.Measure, 0
	})
	g := words.Grid{Head: []string{"cell", "measure", "old", "new", "change"}, Labels: 2}
	for _, c := range shown {
		g.Rows = append(g.Rows, moveRow(c))
	}
	if len(shown) > 0 {
		p.Grid(g)
	}
	if len(rest) > 0 {
		p.Paragraph("And " + phrase.Number(len(rest)) + " more. --format json lists them all.")
	}
	if unsure := all[len(sure):]; len(unsure) > 0 {
		c := unsure[0]
		p.Paragraph(shortened(fmt.Sprintf("In %s, we %s old and new. For %s in %s, the change is %s: %s.",
			phrase.Count(len(unsure), "value"), words.CannotTell, c.Measure, c.Cell, moveRow(c)[4],
			words.Settle(c.Difference))))
	}
	p.Gap()
}

func moveRow(c diff.Change) []string {
	const decimals = 2
	unit := analysis.UnitOf(c.Measure)
	show := func(v analysis.Value) string {
		if v.N > 0 {
			return words.Estimate(v, unit)
		}
		return words.Show(v.Exact, unit, decimals)
	}
	change := ""
	if c.Difference.Change.Known {
		change = strings.TrimSuffix(words.ChangeOf(c.Difference, unit, decimals).String(), " ?")
	}
	return []string{cutAt(c.Cell, 150), c.Measure, show(c.Old), show(c.New), change}
}

// reviewTable has a row for each change.
func reviewTable(r *diff.Review) tidy.Table {
	columns := []tidy.Column{
		{Name: "kind"}, {Name: "scenario"}, {Name: "ruleset"}, {Name: "key"}, {Name: "text"},
		{Name: "cell"}, {Name: "measure"}, {Name: "unit"}, {Name: "old", Type: tidy.Float}, {Name: "new", Type: tidy.Float},
		{Name: "difference", Type: tidy.Float}, {Name: "difference_low", Type: tidy.Float},
		{Name: "difference_high", Type: tidy.Float}, {Name: "n", Type: tidy.Int},
	}
	var rows [][]tidy.Field
	for _, c := range r.Changes {
		d := c.Difference
		rows = append(rows, []tidy.Field{
			tidy.Text(string(c.Topic)), optional(c.Scenario), optional(c.Ruleset), optional(c.Key), optional(c.Text),
			optional(c.Cell), optional(c.Measure), optional(string(analysis.UnitOf(c.Measure))),
			tidy.Number(c.Old.Best()), tidy.Number(c.New.Best()),
			tidy.Number(d.Change), tidy.Number(d.Low), tidy.Number(d.High), {Known: d.N > 0, Int: d.N},
		})
	}
	return tidy.Table{Columns: columns, Rows: slices.Values(rows)}
}

// ReviewNotes returns a review's notes, after what it assumes.
func ReviewNotes(r *diff.Review) []string {
	if r.Situation == nil {
		return r.Notes
	}
	return append([]string{words.Assumptions(r.Situation)}, r.Notes...)
}
