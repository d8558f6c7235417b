package text

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/reports/printing"
	"deathsdoor/reports/words"
	"deathsdoor/scenarios"
)

// Notes returns what a table for programs has no room to say of a scenario.
func Notes(s *scenarios.Scenario) []string {
	notes := slices.Concat(words.Caveats(s), words.PartyAsPlayed(s), words.FoesLeftOut(s))
	if !s.Kind().Exact {
		notes = append(notes, sampledFrom(s), s.Caveat())
	}
	return notes
}

// ResultNotes is [Notes], with what only the results can tell.
func ResultNotes(r *analysis.Results) []string {
	notes := slices.Concat(Notes(r.Scenario), r.Scenario.Idle(), []string{words.Stalemates(r)})
	return slices.DeleteFunc(notes, func(note string) bool { return note == "" })
}

func printIntroduce(p *printing.Page, s *scenarios.Scenario) {
	if s.Title != "" {
		p.Heading(s.Title)
	}
	printAssumed(p, s)
	p.Paragraph(words.FoesLeftOut(s)...)
}

func printAssumed(p *printing.Page, s *scenarios.Scenario) {
	p.Paragraph(words.Assumptions(s))
	p.Paragraph(words.PartyAsPlayed(s)...)
	p.Paragraph(words.ChangedRules(s)...)
	p.Paragraph(s.Ignored()...)
}

// labelsOf returns the labels of some of a scenario's axes.
func labelsOf(s *scenarios.Scenario, axes []string) (labels []string) {
	for _, axis := range s.Axes() {
		if slices.Contains(axes, axis.Key.Name) {
			labels = append(labels, axis.Key.Label)
		}
	}
	return labels
}

func printAveragedOver(p *printing.Page, labels []string) {
	if len(labels) > 0 {
		p.Paragraph("Each figure is the mean over " + phrase.And(labels) + ".")
	}
}

// method says where the numbers come from and, after sampling, how well the estimates agree.
func method(r *analysis.Results) string {
	s := r.Scenario
	if !r.Sampled {
		return "All figures are exact."
	} else if words.Estimated(r) {
		return sampledFrom(s) + words.OfRuns(s, " Each is for a whole "+s.Kind().Run+", and ± gives its 95% interval.")
	}
	parts := []string{fmt.Sprintf("Sampled %s (%s a cell, seed %d).",
		phrase.Count(s.Runs*int64(len(r.Cells)), s.Kind().Run), phrase.Number(s.Runs), s.Seed)}
	var solved int
	var furthest float64
	for _, c := range r.Cells {
		if v := c.Get(measure.Survival); v.Exact.Known {
			solved++
			furthest = max(furthest, math.Abs(v.Estimate.Value-v.Exact.Value))
		}
	}
	if solved > 0 {
		parts = append(parts, fmt.Sprintf("The figures shown are exact; sampled survival is within %.2fpp of them.",
			math.Ceil(furthest*1e4)/100))
	}
	if solved < len(r.Cells) {
		parts = append(parts, "A cell too big to solve has estimates, and ± gives their 95% intervals.")
	}
	return strings.Join(parts, " ")
}

func sampledFrom(s *scenarios.Scenario) string {
	sample := words.OfRuns(s, phrase.Count(s.Runs, s.Kind().Run))
	if len(s.Cells()) > 1 {
		sample += " a cell"
	}
	return fmt.Sprintf("Figures are estimates, sampled from %s (seed %d).", sample, s.Seed)
}
