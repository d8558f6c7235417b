package checks

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/analysis/gate"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/reports/printing"
	"deathsdoor/reports/words"
)

// mostFindings is how many rows a table for people has. The rest are counted.
const mostFindings = 12

// spread picks the rows of a table from a list, keeping its order. Every group gets a first row before
// any gets a second, and a group with a handicap joins in only after that many rounds.
func spread[T any](list []T, group func(item T) (name string, handicap int)) (shown, rest []T) {
	rounds, seen := make([]int, len(list)), map[string]int{}
	order := make([]int, len(list))
	for i, item := range list {
		name, handicap := group(item)
		order[i], rounds[i] = i, handicap+seen[name]
		seen[name]++
	}
	slices.SortStableFunc(order, func(a, b int) int { return rounds[a] - rounds[b] })
	picked := order[:min(len(list), mostFindings)]
	for i, item := range list {
		if slices.Contains(picked, i) {
			shown = append(shown, item)
		} else {
			rest = append(rest, item)
		}
	}
	return shown, rest
}

// PrintChanges lists how the numbers differ from a baseline, each fact once.
func PrintChanges(p *printing.Page, all []gate.Finding) {
	facts := slices.DeleteFunc(slices.Clone(all), func(f gate.Finding) bool { return f.Mirror })
	if len(facts) == 0 || facts[0].Kind == gate.NoBaseline {
		return
	}
	seen := map[string]bool{}
	shown, rest := spread(facts, func(f gate.Finding) (string, int) {
		group, numbers := string(f.Kind)+f.Measure, fmt.Sprint(f.Measure, f.Old, f.New)
		switch {
		case seen[numbers] && f.Measure != "": // as in a row above, so it comes last
			return "", len(facts)
		case f.Headline:
			seen[numbers] = true
			return group, 0
		default:
			seen[numbers] = true
			return group, 3
		}
	})
	g := words.Grid{Head: []string{"cell", "measure", "old", "new", "change", "limit"}, Labels: 2}
	for _, f := range shown {
		g.Rows = append(g.Rows, changeRow(f))
	}
	p.Grid(g)
	var others []string
	if len(rest) > 0 {
		others = append(others, phrase.Number(len(rest))+" more")
	}
	if mirrors := len(all) - len(facts); mirrors > 0 {
		others = append(others, phrase.Number(mirrors)+" that only repeat another")
	}
	if others != nil {
		p.Paragraph("And " + strings.Join(others, ", and ") + ". --format csv lists them all.")
	}
}

// closely words a value finely enough to show a change of the default tolerance.
func closely(v analysis.Value, name string) string {
	unit := analysis.UnitOf(name)
	switch {
	case !v.Best().Known:
		return "n/a"
	case !v.Exact.Known:
		return words.Estimate(v, unit)
	case unit == measure.Share:
		return words.Show(v.Exact, unit, 3)
	default:
		return fmt.Sprintf("%.4f", v.Exact.Value)
	}
}

// sides words the two values of a finding.
func sides(f gate.Finding) (old, now string) {
	old, now = closely(f.Before, cmp.Or(f.Per, f.Measure)), closely(f.After, f.Measure)
	if f.Ratio.Best().Known {
		old += " (a ratio of " + closely(f.Ratio, "") + ")"
	}
	return old, now
}

func blankIfNull(text string) string { return strings.TrimPrefix(text, "n/a") }

func changeRow(f gate.Finding) []string {
	old, now := sides(f)
	unit, change := analysis.UnitOf(f.Measure), ""
	switch {
	case f.Kind != gate.Moved:
		return []string{f.Cell, cmp.Or(f.Measure, "all"), blankIfNull(old), blankIfNull(now), string(f.Kind), ""}
	case !f.Old.Known || !f.New.Known:
	case f.After.N > 0:
		change = words.Difference(unpaired(f.After, f.Before), unit)
	case unit == measure.Share:
		change = words.ShowChange(f.New.Value-f.Old.Value, unit, 3)
	case f.Old.Value != 0:
		change = fmt.Sprintf("%+.2f%%", 100*(f.New.Value/f.Old.Value-1))
	}
	return []string{f.Cell, f.Measure, old, now, change, f.Limit}
}

// unpaired returns the difference of two estimates that are taken to share no luck.
func unpaired(a, b analysis.Value) analysis.Difference {
	change := a.Best().Value - b.Best().Value
	reach := math.Hypot(max(0, a.High.Value-a.Best().Value), max(0, b.High.Value-b.Best().Value))
	number := func(x float64) analysis.Number { return analysis.Number{Value: x, Known: true} }
	return analysis.Difference{Change: number(change), Low: number(change - reach), High: number(change + reach), N: a.N}
}

// eachExpectation returns the first finding of each expectation.
func eachExpectation(findings []gate.Finding) []gate.Finding {
	var firsts []gate.Finding
	for _, f := range findings {
		if !slices.ContainsFunc(firsts, func(first gate.Finding) bool { return first.Place == f.Place }) {
			firsts = append(firsts, f)
		}
	}
	return firsts
}

// PrintExpectations lists where expectations are broken, and why they were set.
func PrintExpectations(p *printing.Page, broken []gate.Finding) {
	if len(broken) == 0 {
		return
	}
	shown, rest := spread(broken, func(f gate.Finding) (string, int) { return f.Place, 0 })
	g := words.Grid{Head: []string{"cell", "measure", "expected", "value", "compared with"}, Labels: 3}
	for _, f := range shown {
		other, own := sides(f)
		g.Rows = append(g.Rows, []string{f.Cell, f.Measure, f.Limit + " (" + f.Place + ")", own, blankIfNull(other)})
	}
	p.Grid(g)
	if len(rest) > 0 {
		p.Paragraph("And " + phrase.Number(len(rest)) + " more.")
	}
	for _, f := range eachExpectation(broken) {
		if f.Name != "" || f.Reason != "" {
			p.Paragraph(strings.TrimSpace("Broken: " + titleOf(f) + ". " + f.Reason))
		}
	}
}

func titleOf(f gate.Finding) string {
	if f.Name == "" {
		return "the expectation at " + f.Place
	}
	return "“" + f.Name + "” (" + f.Place + ")"
}

// PrintClose says of each expectation that its estimate decided where it came nearest to failing.
func PrintClose(p *printing.Page, findings []gate.Finding) {
	for _, f := range eachExpectation(findings) {
		other, own := sides(f)
		if f.Old.Known {
			own += " beside " + other
		}
		remedy := "It is on the bound, so no number of runs would leave it beyond doubt."
		if f.Runs > 0 {
			remedy = "About " + phrase.Count(f.Runs, "run") + " would leave no doubt."
		}
		p.Paragraph(fmt.Sprintf("It was close, so the estimate decided %s. "+
			"In %s, %s is %s after %s, where the limit is %s. %s",
			titleOf(f), f.Cell, f.Measure, own, phrase.Count(f.After.N, "run"), f.Limit, remedy))
	}
}
