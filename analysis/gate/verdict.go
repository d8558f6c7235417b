package gate

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/scenarios"
)

// Verdict is the judgement of one scenario.
type Verdict struct {
	Scenario, Baseline string // their paths
	Values             int    // how many were compared with the baseline
	Expectations       int
	// Compared and Updated say whether the baseline was read, and whether it was written.
	Compared, Updated bool
	// Findings are the failures: the broken expectations, then the headline measures, then the others,
	// each with what moved most first.
	Findings []Finding
	Notes    []string

	Named    []scenarios.Expectation // the expectations that have a name
	Accepted []Finding               // what would have failed, had the baseline not been written
	Close    []Finding               // where an estimate decided an expectation; a failure is a finding too
	Sampled  bool                    // the numbers are estimates
	Err      error                   // why the scenario could not be judged, if it could not

	current []byte // the baseline of today's numbers
	drifted int    // how many values moved, but within their limits
}

// Kind is a way to fail.
type Kind string

// The ways to fail. Only a broken expectation cannot be accepted.
const (
	Broken     Kind = "expectation"
	Moved      Kind = "moved"
	Appeared   Kind = "appeared"
	Vanished   Kind = "vanished"
	NoBaseline Kind = "no_baseline" // where the scenario requires one
	Close      Kind = "close"       // no failure in itself
)

// Finding is one failure.
type Finding struct {
	Kind    Kind
	Cell    string
	Measure string // "" if the whole cell appeared or vanished
	// Old is the baseline's value or, for an expectation, the one that New was compared with.
	Old, New analysis.Number
	Limit    string // in words
	Place    string // of the expectation

	Name, Reason string // of the expectation, if it gives them
	// Before and After are Old and New with their intervals, where those are estimates.
	Before, After analysis.Value
	Per           string         // the measure of Before, if that is another one, which After is divided by
	Ratio         analysis.Value // After over Before, if the expectation is about that
	Runs          int64          // that would put a close expectation beyond doubt; 0 if no number would
	Headline      bool           // the measure is one that summaries open with
	Mirror        bool           // an earlier finding tells the same fact, as survival does of death

	size float64 // in multiples of the limit
}

// showing sets the two values that a finding compares.
func (f Finding) showing(before, after analysis.Value) Finding {
	f.Old, f.New, f.Before, f.After = before.Best(), after.Best(), before, after
	return f
}

func checkOf(s *scenarios.Scenario) *scenarios.Gate {
	return cmp.Or(s.Check, scenarios.DefaultCheck())
}

// measureOrder returns a scenario's measures with the headline ones first.
func measureOrder(s *scenarios.Scenario) []string {
	names := s.Kind().Headline.Names()
	for _, name := range analysis.MeasureNames(s) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// arrange puts the changes in the order in which a reviewer should read them, and marks the mirrors.
func arrange(changes []Finding, s *scenarios.Scenario) {
	kinds, rank := []Kind{Moved, Vanished, Appeared}, map[string]int{}
	for i, name := range measureOrder(s) {
		rank[name] = i + 1
	}
	slices.SortStableFunc(changes, func(a, b Finding) int {
		return cmp.Or(slices.Index(kinds, a.Kind)-slices.Index(kinds, b.Kind),
			rank[a.Measure]-rank[b.Measure], cmp.Compare(b.size, a.size))
	})
	headline, told := s.Kind().Headline.Names(), map[string][]Finding{}
	for i := range changes {
		f := &changes[i]
		f.Headline = f.Measure == "" || slices.Contains(headline, f.Measure)
		f.Mirror = !f.Headline && slices.ContainsFunc(told[f.Cell], f.mirrors)
		told[f.Cell] = append(told[f.Cell], *f)
	}
}

// mirrors reports whether two values of a cell moved by the very same amount, up or down.
// One fate or wound does not stand for another, though their chances may be equal.
func (f *Finding) mirrors(other Finding) bool {
	const rounding = 2.5e-8 // of four values, each at eight decimals
	alike := !strings.Contains(other.Measure, ".") &&
		f.Old.Known && f.New.Known && other.Old.Known && other.New.Known &&
		analysis.UnitOf(f.Measure) == analysis.UnitOf(other.Measure)
	return alike && math.Abs(math.Abs(f.New.Value-f.Old.Value)-math.Abs(other.New.Value-other.Old.Value)) < rounding
}
