package text

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/analysis/gate"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/internal/tidy"
)

// mostFindings is how many a report for people lists, of the expectations and of the changes. The rest are counted.
const mostFindings = 8

// Verdicts prints what a check found. Accept is the command that would accept the changes.
func Verdicts(w io.Writer, verdicts []gate.Verdict, accept string, f Format) error {
	return write(w, f, func() tidy.Table { return verdictTable(verdicts) }, func(p *page) {
		var moved, broken bool
		for _, v := range verdicts {
			switch {
			case len(v.Findings) > 0:
				p.heading(headline(v))
			case p.markdown:
				p.paragraph(headline(v))
			default:
				p.line(headline(v)) // unwrapped, for a log
			}
			expectations, changes := split(v)
			p.findings(expectations)
			p.findings(changes)
			p.paragraph(v.Notes...)
			moved, broken = moved || len(changes) > 0, broken || len(expectations) > 0
		}
		if p.gap(); broken {
			p.paragraph("An expectation is the design's intent, and --update does not override it: change the rules or the expectation.")
		}
		if moved {
			p.paragraph("To accept the new numbers:")
			p.line("    " + accept)
		}
	})
}

func split(v gate.Verdict) (expectations, changes []gate.Finding) {
	n := slices.IndexFunc(v.Findings, func(f gate.Finding) bool { return f.Kind != gate.Broken })
	if n < 0 {
		n = len(v.Findings)
	}
	return v.Findings[:n], v.Findings[n:]
}

func headline(v gate.Verdict) string {
	expectations, changes := split(v)
	var parts []string
	switch {
	case v.Updated:
		parts = append(parts, "wrote "+v.Baseline)
	case !v.Compared:
		parts = append(parts, "no baseline")
	case len(changes) == 0:
		parts = append(parts, phrase.Count(v.Values, "value")+" as in the baseline")
	}
	counts := map[string]int{}
	for _, f := range changes {
		counts[map[bool]string{true: "cell", false: "value"}[f.Measure == ""]+string(f.Kind)]++
	}
	for _, kind := range []gate.Kind{gate.Moved, gate.Vanished, gate.Appeared} {
		for _, what := range []string{"cell", "value"} {
			if n := counts[what+string(kind)]; n > 0 {
				parts = append(parts, phrase.Count(n, what)+" "+string(kind))
			}
		}
	}
	if len(expectations) > 0 {
		parts = append(parts, "expectations broken in "+phrase.Count(len(expectations), "place"))
	} else if v.Expectations > 0 {
		parts = append(parts, phrase.Count(v.Expectations, "expectation")+" held")
	}
	return map[bool]string{true: "ok", false: "FAIL"}[len(v.Findings) == 0] + " " + v.Scenario + ": " + strings.Join(parts, ", ")
}

func (p *page) findings(list []gate.Finding) {
	if len(list) == 0 {
		return
	}
	g := tidy.Grid{Head: []string{"cell", "measure", "old", "new", "change", "limit"}, Labels: 2}
	if list[0].Kind == gate.Broken {
		g = tidy.Grid{Head: []string{"cell", "measure", "expected", "value", "compared with"}, Labels: 3}
	}
	for _, f := range list[:min(len(list), mostFindings)] {
		g.Rows = append(g.Rows, findingRow(f))
	}
	if p.grid(g); len(list) > mostFindings {
		p.paragraph(fmt.Sprintf("And %s more.", phrase.Number(len(list)-mostFindings)))
	}
}

func findingRow(f gate.Finding) []string {
	const decimals = 3 // one more than the default tolerance has
	unit := analysis.UnitOf(f.Measure)
	old, now := tidy.Show(f.Old, unit, decimals), tidy.Show(f.New, unit, decimals)
	if unit != analysis.Share && f.Old.Known && f.New.Known {
		old, now = fmt.Sprintf("%.4f", f.Old.Value), fmt.Sprintf("%.4f", f.New.Value)
	}
	switch {
	case f.Kind == gate.Broken:
		return []string{f.Cell, f.Measure, f.Limit + " (" + f.Place + ")", now, strings.TrimPrefix(old, "n/a")}
	case f.Kind != gate.Moved:
		return []string{f.Cell, cmp.Or(f.Measure, "all"), strings.TrimPrefix(old, "n/a"), strings.TrimPrefix(now, "n/a"), string(f.Kind), ""}
	case !f.Old.Known || !f.New.Known || (unit != analysis.Share && f.Old.Value == 0):
		return []string{f.Cell, f.Measure, old, now, "", f.Limit}
	case unit == analysis.Share:
		return []string{f.Cell, f.Measure, old, now, tidy.ShowChange(f.New.Value-f.Old.Value, unit, decimals), f.Limit}
	default:
		return []string{f.Cell, f.Measure, old, now, fmt.Sprintf("%+.2f%%", 100*(f.New.Value/f.Old.Value-1)), f.Limit}
	}
}

// verdictTable has a row for each finding, and one of kind "ok" for a scenario with none.
func verdictTable(verdicts []gate.Verdict) tidy.Table {
	columns := []tidy.Column{
		{Name: "scenario"}, {Name: "ok", Type: tidy.Bool}, {Name: "kind"}, {Name: "cell"}, {Name: "measure"}, {Name: "unit"},
		{Name: "old", Type: tidy.Float}, {Name: "new", Type: tidy.Float}, {Name: "limit"}, {Name: "place"},
	}
	optional := func(text string) tidy.Field { return tidy.Field{Known: text != "", Text: text} }
	var rows [][]tidy.Field
	for _, v := range verdicts {
		findings := v.Findings
		if len(findings) == 0 {
			findings = []gate.Finding{{Kind: "ok"}}
		}
		for _, f := range findings {
			unit := ""
			if f.Measure != "" {
				unit = string(analysis.UnitOf(f.Measure))
			}
			rows = append(rows, []tidy.Field{
				tidy.Text(v.Scenario), tidy.Flag(len(v.Findings) == 0), tidy.Text(string(f.Kind)), optional(f.Cell), optional(f.Measure),
				optional(unit), tidy.Number(f.Old), tidy.Number(f.New), optional(f.Limit), optional(f.Place),
			})
		}
	}
	return tidy.Table{Columns: columns, Rows: slices.Values(rows)}
}
