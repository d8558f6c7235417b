// Package checks prints what the check and diff commands found.
package checks

import (
	"io"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/analysis/gate"
	"deathsdoor/internal/phrase"
	"deathsdoor/play"
	"deathsdoor/reports/printing"
	"deathsdoor/reports/tidy"
)

// Verdicts prints what a check found. Accept is the command that would accept the changes.
func Verdicts(w io.Writer, verdicts []gate.Verdict, accept string, f printing.Format) error {
	return printing.Write(w, f, func() tidy.Table { return verdictTable(verdicts) }, func(p *printing.Page) {
		var moved, broken, sampled bool
		for _, v := range verdicts {
			printVerdict(p, v)
			expectations, changes := Split(v)
			moved, broken = moved || len(changes) > 0, broken || len(expectations) > 0
			sampled = sampled || v.Sampled
		}
		p.Gap()
		if sampled {
			p.Paragraph(play.Campaign.Caveat)
			p.Gap()
		}
		if broken {
			p.Paragraph("An expectation is the design's intent, and --update does not override it: " +
				"change the rules or the expectation.")
		}
		if moved {
			p.Paragraph("To accept the new numbers:")
			p.Line("    " + accept)
		}
	})
}

func printVerdict(p *printing.Page, v gate.Verdict) {
	switch {
	case !passed(v) || len(v.Accepted) > 0:
		p.Heading(Headline(v))
	case p.Markdown:
		p.Paragraph(Headline(v))
	default:
		p.Line(Headline(v)) // unwrapped, for a log
	}
	if v.Err != nil && p.Markdown { // in a log, the error itself is near at hand
		for line := range strings.Lines(v.Err.Error()) {
			p.Item("", 0, line)
		}
		p.Gap()
	}
	expectations, changes := Split(v)
	PrintExpectations(p, expectations)
	PrintChanges(p, slices.Concat(changes, v.Accepted))
	PrintClose(p, v.Close)
	p.Paragraph(v.Notes...)
}

func passed(v gate.Verdict) bool { return len(v.Findings) == 0 && v.Err == nil }

// Split sorts a verdict's findings into broken expectations and changes from the baseline.
func Split(v gate.Verdict) (expectations, changes []gate.Finding) {
	n := slices.IndexFunc(v.Findings, func(f gate.Finding) bool { return f.Kind != gate.Broken })
	if n < 0 {
		n = len(v.Findings)
	}
	return v.Findings[:n], v.Findings[n:]
}

// Headline sums up a verdict in one line.
func Headline(v gate.Verdict) string {
	if v.Err != nil {
		return "ERROR " + v.Scenario + ": not checked"
	}
	expectations, changes := Split(v)
	var parts []string
	switch {
	case v.Updated && len(v.Accepted) > 0:
		parts = []string{"wrote " + v.Baseline, "accepting " + countChanges(v.Accepted)}
	case v.Updated:
		parts = []string{"wrote " + v.Baseline}
	case !v.Compared && len(changes) > 0:
		parts = []string{"no baseline, though one is required"}
	case !v.Compared:
		parts = []string{"no baseline"}
	case len(changes) == 0:
		parts = []string{phrase.Count(v.Values, "value") + " as in the baseline"}
	default:
		parts = []string{countChanges(changes)}
	}
	if len(expectations) > 0 {
		parts = append(parts, "expectations broken in "+phrase.Count(len(expectations), "place"))
	} else if v.Expectations > 0 {
		parts = append(parts, phrase.Count(v.Expectations, "expectation")+" held")
	}
	if n := len(eachExpectation(v.Close)); n > 0 {
		parts = append(parts, phrase.Number(n)+" close")
	}
	if passed(v) {
		return "ok " + v.Scenario + ": " + strings.Join(parts, ", ")
	}
	return "FAIL " + v.Scenario + ": " + strings.Join(parts, ", ")
}

// countChanges sums changes up, as in "10 values moved, 1 cell vanished".
func countChanges(changes []gate.Finding) string {
	var parts []string
	for _, how := range []gate.Kind{gate.Moved, gate.Vanished, gate.Appeared} {
		var cells, values int
		for _, f := range changes {
			if f.Kind == how && f.Measure == "" {
				cells++
			} else if f.Kind == how {
				values++
			}
		}
		if cells > 0 {
			parts = append(parts, phrase.Count(cells, "cell")+" "+string(how))
		}
		if values > 0 {
			parts = append(parts, phrase.Count(values, "value")+" "+string(how))
		}
	}
	return strings.Join(parts, ", ")
}

// optional is text that is null if it is empty.
func optional(text string) tidy.Field { return tidy.Field{Known: text != "", Text: text} }

// verdictTable has a row for each finding, and one of kind "ok" for a scenario with none.
func verdictTable(verdicts []gate.Verdict) tidy.Table {
	columns := []tidy.Column{
		{Name: "scenario"}, {Name: "ok", Type: tidy.Bool}, {Name: "kind"}, {Name: "cell"}, {Name: "measure"},
		{Name: "unit"}, {Name: "old", Type: tidy.Float}, {Name: "new", Type: tidy.Float}, {Name: "limit"},
		{Name: "place"}, {Name: "name"}, {Name: "reason"}, {Name: "baseline"},
		{Name: "low", Type: tidy.Float}, {Name: "high", Type: tidy.Float}, {Name: "runs_to_decide", Type: tidy.Int},
		{Name: "note"},
	}
	var rows [][]tidy.Field
	for _, v := range verdicts {
		note := strings.Join(v.Notes, "\n")
		findings := slices.Clone(v.Findings)
		if v.Err != nil {
			findings, note = []gate.Finding{{Kind: "error"}}, v.Err.Error()
		} else if len(findings) == 0 {
			findings = []gate.Finding{{Kind: "ok"}}
		}
		for _, f := range slices.Concat(findings, v.Accepted, v.Close) {
			rows = append(rows, []tidy.Field{
				tidy.Text(v.Scenario), tidy.Flag(passed(v)), tidy.Text(string(f.Kind)), optional(f.Cell),
				optional(f.Measure), optional(string(analysis.UnitOf(f.Measure))), tidy.Number(f.Old), tidy.Number(f.New),
				optional(f.Limit), optional(f.Place), optional(f.Name), optional(f.Reason), optional(baselineState(v)),
				tidy.Number(f.After.Low), tidy.Number(f.After.High), {Known: f.Runs > 0, Int: f.Runs}, optional(note),
			})
			note = "" // it is of the scenario, so once is enough
		}
	}
	return tidy.Table{Columns: columns, Rows: slices.Values(rows)}
}

func baselineState(v gate.Verdict) string {
	switch {
	case v.Err != nil:
		return ""
	case v.Updated:
		return "written"
	case v.Compared:
		return "compared"
	default:
		return "missing"
	}
}
