package gate

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/scenarios"
)

// figures prints a number to so many significant figures, and never with an exponent.
func figures(x float64, n int) string {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', n-1, 64), 64)
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// trimmed prints a limit without the dust of binary fractions.
func trimmed(x float64) string { return figures(x, 12) }

// comparison sets today's numbers beside a baseline.
type comparison struct {
	*Verdict
	check *scenarios.Gate
	luck  luck

	recorded   map[string]bool // the measures that the baseline has for any cell
	unrecorded map[string]bool
	unmodelled map[string]bool
	widest     map[string]float64 // for each measure, the largest change that would have passed
	changes    []Finding
}

func (v *Verdict) compare(old, now *baseline, s *scenarios.Scenario, l luck) error {
	c := comparison{
		Verdict: v, check: checkOf(s), luck: l, recorded: old.measures(),
		unrecorded: map[string]bool{}, unmodelled: map[string]bool{}, widest: map[string]float64{},
	}
	if len(c.check.Measures) > 0 {
		c.recorded = now.measures() // a measure that was asked for by name must be there
		old.keep(c.recorded)
	}
	for _, name := range old.names() {
		if now.cells[name] == nil {
			c.changes = append(c.changes, Finding{Kind: Vanished, Cell: name})
		}
	}
	for _, name := range now.names() {
		if old.cells[name] == nil {
			c.changes = append(c.changes, Finding{Kind: Appeared, Cell: name})
		} else {
			c.cell(name, old.cells[name], now.cells[name])
		}
	}
	if len(c.widest) == 0 && len(c.changes) == 0 && v.current == nil {
		return errors.New("the baseline holds no number to compare, so this check cannot fail: " + rewrite)
	}
	arrange(c.changes, s)
	v.Compared, v.Findings = true, append(v.Findings, c.changes...)
	c.note("Not in the baseline, and so not compared: ", c.unrecorded)
	c.note("Not modelled where the baseline has 0, and so not compared: ", c.unmodelled)
	if v.Sampled && len(c.widest) > 0 {
		v.Notes = append(v.Notes, c.keenness(s))
	}
	return nil
}

func (c *comparison) note(lead string, measures map[string]bool) {
	if len(measures) > 0 {
		c.Notes = append(c.Notes, lead+phrase.And(slices.Sorted(maps.Keys(measures)))+".")
	}
}

func (c *comparison) cell(name string, old, now *baselineCell) {
	both := maps.Clone(old.entries)
	maps.Copy(both, now.entries)
	for _, measure := range slices.Sorted(maps.Keys(both)) {
		before, was := old.entries[measure]
		after, is := now.entries[measure]
		f := Finding{Kind: Moved, Cell: name, Measure: measure}.showing(before.value(measure), after.value(measure))
		switch {
		case !c.recorded[measure]: // this program has added it since
			c.unrecorded[measure] = true
			continue
		case !was:
			f.Kind = Appeared
		case !is:
			f.Kind = Vanished
		case after.unmodelled && before.Known && before.Value == 0: // older baselines have 0 for it
			c.unmodelled[measure] = true
			continue
		default:
			c.Values++
			f.Limit, f.size = c.weigh(measure, before, after)
			if f.size == 0 {
				continue
			}
		}
		c.changes = append(c.changes, f)
	}
}

// weigh words the limit of a change. It returns its size in multiples of that, or 0 if it is within it.
func (c *comparison) weigh(name string, before, after entry) (limit string, size float64) {
	isShare := analysis.UnitOf(name) == measure.Share
	allowed, limit := c.check.Tolerance, "±"+trimmed(100*c.check.Tolerance)+"pp"
	scale := max(allowed, 1e-8)
	if !isShare {
		allowed, limit = float64(c.check.MeanTolerance*before.Value), "±"+trimmed(100*c.check.MeanTolerance)+"%"
		// A mean that leaves 0 has moved infinitely far, but should not bury the rest.
		scale = max(before.Value, after.Value, analysis.Rounding) * max(c.check.MeanTolerance, 1e-7)
	}
	switch {
	case before.Known != after.Known:
		return limit, math.Inf(1)
	case !before.Known:
		return limit, 0
	case before.n > 0 || after.n > 0:
		allowed += c.luck.between(before, after)
		limit, scale = "±"+amount(allowed, name), max(allowed, analysis.Rounding)
	}
	c.widest[name] = max(c.widest[name], allowed)
	change := math.Abs(after.Value - before.Value)
	if change > allowed+analysis.Rounding {
		return limit, math.Round(1e3*change/scale) + 1 // rounded, so that dust does not order equal changes
	}
	if change > analysis.Rounding {
		c.drifted++
	}
	return limit, 0
}

// amount words the size of a change, roughly.
func amount(change float64, name string) string {
	if analysis.UnitOf(name) == measure.Share {
		return figures(100*change, 2) + "pp"
	}
	return figures(change, 2)
}

// keenness says how small a change in the leading measures would have been seen.
func (c *comparison) keenness(s *scenarios.Scenario) string {
	const most = 3
	var sizes []string
	for _, measure := range measureOrder(s) {
		if len(sizes) < most && c.widest[measure] > 0 {
			sizes = append(sizes, amount(c.widest[measure], measure)+" in "+measure)
		}
	}
	if sizes == nil {
		return fmt.Sprintf("These never happened in %s.", phrase.Count(s.Runs, "campaign"))
	}
	return fmt.Sprintf("With %s a cell, the smallest change that could be seen is about %s. "+
		"More runs, here and in the baseline, see smaller ones.", phrase.Count(s.Runs, "campaign"), phrase.Or(sizes))
}
