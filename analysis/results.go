// Package analysis runs a scenario and gives its results: measures, intervals and curves.
//
// [Run] samples and solves every cell, and [Odds] only solves. A campaign cannot be solved, so both
// sample it. The packages below this one tune a scenario and judge it.
package analysis

import (
	"strings"

	"deathsdoor/play/measure"
	"deathsdoor/scenarios"
)

// Results holds the answers for each cell of a scenario, in the scenario's order.
type Results struct {
	Scenario *scenarios.Scenario
	Sampled  bool // there are estimates, and not only exact values
	Cells    []Answers
	Averaged []string // the axes that [Results.Average] took the mean over
	// Yardstick names a ruleset that reports should show the others' differences from, or is "".
	Yardstick string
}

// Blank returns results with every cell and nothing computed, for a reader of saved results to fill.
func Blank(s *scenarios.Scenario) *Results {
	r := &Results{Scenario: s, Cells: make([]Answers, len(s.Cells()))}
	for i, c := range s.Cells() {
		r.Cells[i].Cell = c
	}
	return r
}

// Answers holds all that was worked out for one cell.
type Answers struct {
	scenarios.Cell
	Measures []Measure
	// Curves follow the first fall, or a campaign's days. They are nil if they were not asked for.
	Curves []Curve

	tallies *tallies // of a campaign
}

// Measure is one number about a cell, such as its survival.
type Measure struct {
	Name string
	Unit measure.Unit
	Value
}

// Curve is a share of all sequences at the end of rounds 0, 1, 2 and so on, until it has settled. In a
// campaign, its rounds are days.
type Curve struct {
	Name   string // such as alive
	Rounds []Value
}

// Value is an exact answer beside its estimate.
type Value struct {
	Exact Number
	// Estimate is from N sampled sequences. Low and High bound its 95% interval.
	Estimate, Low, High Number
	N                   int64
}

// Number is a number that may not have been computed, or may not exist, as a mean among no survivors does not.
type Number struct {
	Value float64
	Known bool
}

func known(x float64) Number { return Number{x, true} }

// Best returns the exact value if there is one, and otherwise the estimate.
func (v Value) Best() Number {
	if v.Exact.Known {
		return v.Exact
	}
	return v.Estimate
}

// HasInterval reports whether the value is best shown as an estimate with its interval, for want of an exact one.
func (v Value) HasInterval() bool { return !v.Exact.Known && v.High.Known }

// Measure returns the measure of that name, and whether the cell has it.
func (c *Answers) Measure(name string) (Measure, bool) {
	for _, m := range c.Measures {
		if m.Name == name {
			return m, true
		}
	}
	return Measure{}, false
}

// Curve returns the rounds of the curve of that name, or nil.
func (c *Answers) Curve(name string) []Value {
	for _, curve := range c.Curves {
		if curve.Name == name {
			return curve.Rounds
		}
	}
	return nil
}

// Get returns a measure's value, in which no number is known if the cell lacks the measure.
func (c *Answers) Get(m *measure.Measure) Value {
	found, _ := c.Measure(m.Name)
	return found.Value
}

// Lack says why a measure means nothing in this cell, as in "no wound rule", or returns "".
func (c *Answers) Lack(m *measure.Measure) string { return m.Lack(c) }

// Parts returns those of the cell's measures that are of a family, such as its fates.
func (c *Answers) Parts(family *measure.Measure) measure.Table {
	var parts measure.Table
	for _, m := range c.Measures {
		if part := family.Match(m.Name); part != nil {
			parts = append(parts, part)
		}
	}
	return parts
}

// Amount returns a measure's value for sums and comparisons. A fate or a wound that the cell's ruleset
// lacks never happens, and so is 0. Of any other name that the cell lacks, as of a member or a fight, nothing is known.
func (c *Answers) Amount(name string) Value {
	if m, ok := c.Measure(name); ok {
		return m.Value
	}
	m := c.Kind.Measures.Find(name)
	switch {
	case m == nil || m.Family == nil || !strings.HasSuffix(m.Family.Name, "*"): // as member.*.falls does not
		return Value{}
	case c.tallies != nil:
		return Value{Estimate: known(0), Low: known(0), High: known(0), N: c.tallies.Runs}
	default:
		return Value{Exact: known(0)}
	}
}

// Exact returns the exact value of a measure's [Answers.Amount].
func (c *Answers) Exact(name string) Number { return c.Amount(name).Exact }
