// Package analysistest holds what the tests of analysis and its packages share.
package analysistest

import (
	"math"
	"strings"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/scenarios"
)

// Parse reads a scenario from its lines.
func Parse(t *testing.T, lines ...string) *scenarios.Scenario {
	t.Helper()
	s, err := scenarios.Parse("test", strings.Join(lines, "\n"), nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// Load makes a scenario as --rulesets and --set would.
func Load(t *testing.T, rulesets string, set ...string) *scenarios.Scenario {
	t.Helper()
	s, err := scenarios.Load("", scenarios.Options{Rulesets: strings.Split(rulesets, ","), Set: set})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// Exact solves a scenario, and returns a measure of its first cell.
func Exact(t *testing.T, s *scenarios.Scenario, measure string) float64 {
	t.Helper()
	r, err := analysis.Odds(t.Context(), s, analysis.Options{})
	if err != nil {
		t.Fatal(err)
	}
	m, _ := r.Cells[0].Measure(measure)
	return m.Exact.Value
}

// Near reports whether two exact values differ only by rounding.
func Near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }
