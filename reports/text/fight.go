package text

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/reports/printing"
	"deathsdoor/reports/tidy"
	"deathsdoor/reports/words"
)

// Fight prints the verdict on one fight, or on each of several versions of it.
func Fight(w io.Writer, versions []*analysis.Results, f printing.Format) error {
	return printing.Write(w, f, func() tidy.Table { return fightTable(versions) }, func(p *printing.Page) {
		for i, r := range versions {
			printVerdict(p, r, versionMark(i, len(versions)))
		}
		s := versions[0].Scenario
		p.Gap()
		p.Grid(verdictGrid(versions))
		printAssumed(p, s)
		p.Paragraph(s.Idle()...)
		p.Paragraph(fmt.Sprintf("Each row is from %s (seed %d), and ± gives the 95%% interval.",
			phrase.Count(s.Runs, "fight"), s.Seed), s.Caveat())
	})
}

// FightNotes returns what a table for programs has no room to say of some versions of a fight.
func FightNotes(versions []*analysis.Results) (notes []string) {
	for _, r := range versions {
		for _, note := range ResultNotes(r) {
			notes = appendNew(notes, note)
		}
	}
	return notes
}

// versionMark returns the letter of a version, or "" if it is the only one.
func versionMark(i, versions int) string {
	if versions == 1 {
		return ""
	}
	return string(rune('A' + i))
}

func fightOf(c *analysis.Answers) *plan.Entry {
	planned, _ := c.Plan() // it has just been played
	return planned.Fights()[0]
}

// foesOf words a fight's foes, with whatever else sets one version apart.
func foesOf(e *plan.Entry) string {
	text := strings.TrimPrefix(e.Name+", "+e.Text, ", ")
	if e.Surprise != plan.Nobody {
		text += ", the " + string(e.Surprise) + " surprised"
	}
	if e.Rounds > 0 {
		text += ", for " + phrase.Count(e.Rounds, "round")
	}
	return text
}

// printVerdict sums up the first ruleset's typical cell.
func printVerdict(p *printing.Page, r *analysis.Results, mark string) {
	c := words.Typical(r)[0]
	e, v := fightOf(c), words.VerdictOf(c)
	p.Heading(strings.TrimPrefix(mark+". "+foesOf(e), ". ") + ": " + v.Word)
	p.Paragraph(fmt.Sprintf("Under %s: %s. The chance of a death is %s, and of a total party kill %s.",
		cellName(r, c), v.Meaning, v.Death.Unbroken(), v.TPK.Unbroken()), words.RaisedNote(c))
	p.Paragraph(phrase.Capital(e.Rating()) + ".")
	p.Paragraph(words.FoesLeftOut(r.Scenario)...)
	p.Paragraph(words.Stalemates(r))
}

// verdictGrid has a row for each cell of each version, with the versions of one ruleset together.
func verdictGrid(versions []*analysis.Results) words.Grid {
	first := &summary{r: versions[0]}
	g := words.Grid{Head: []string{"ruleset"}}
	if len(versions) > 1 {
		g.Head = append(g.Head, "fight")
	}
	for _, k := range first.r.Varying() {
		g.Head = append(g.Head, words.AxisName(k))
	}
	g.Labels = len(g.Head)
	g.Head = append(g.Head, "a fall", "a death", "party kill", "defeat", "retreat", "verdict")
	for _, ruleset := range first.r.Scenario.Rulesets() {
		for n, r := range versions {
			for i := range r.Cells {
				c := &r.Cells[i]
				if c.Ruleset.Name != ruleset.Name {
					continue
				}
				labels := []string{ruleset.Name}
				if len(versions) > 1 {
					labels = append(labels, versionMark(n, len(versions)))
				}
				v := words.VerdictOf(c)
				g.Add(append(labels, first.place(i)...),
					v.Fall, v.Death, v.TPK, v.Defeat, v.Retreat, words.Figure{Text: v.Word, Words: true})
			}
		}
	}
	return g
}

// fightTable is the summary of each version, with its foes before each row, and its XP and verdict after.
func fightTable(versions []*analysis.Results) tidy.Table {
	var columns []tidy.Column
	var rows [][]tidy.Field
	for _, r := range versions {
		for i := range r.Cells {
			c, one := &r.Cells[i], *r
			one.Cells = r.Cells[i : i+1]
			e, summary := fightOf(c), tidy.Summary(&one, nil)
			columns = summary.Columns
			end := []tidy.Field{{Known: e.XP() > 0, Int: int64(e.XP())}, tidy.Text(words.VerdictOf(c).Word)}
			for row := range summary.Rows {
				rows = append(rows, slices.Concat([]tidy.Field{tidy.Text(foesOf(e))}, row, end))
			}
		}
	}
	return tidy.Table{Rows: slices.Values(rows), Columns: slices.Concat(
		[]tidy.Column{{Name: "foes"}}, columns, []tidy.Column{{Name: "xp", Type: tidy.Int}, {Name: "verdict"}})}
}
