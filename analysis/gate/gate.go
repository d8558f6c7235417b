// Package gate judges scenarios for CI: against a baseline of their numbers, and against what their
// design intends. It uses exact values alone, so it is never flaky.
package gate

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/safefile"
	"deathsdoor/scenarios"
)

// Verdict is the judgement of one scenario.
type Verdict struct {
	Scenario, Baseline string // their paths
	Values             int    // how many were compared with the baseline
	Expectations       int
	// Compared and Updated say whether the baseline was read, and whether it was written.
	Compared, Updated bool
	Findings          []Finding // the broken expectations, then what moved most
	Notes             []string

	current []byte // the baseline of today's numbers
}

// Kind is a way to fail.
type Kind string

// The ways to fail. Only a broken expectation cannot be accepted.
const (
	Broken   Kind = "expectation"
	Moved    Kind = "moved"
	Appeared Kind = "appeared"
	Vanished Kind = "vanished"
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

	size float64 // in multiples of the limit
}

// Check judges the scenarios at some paths, each a file or a folder. With update it writes their
// baselines instead of reading them, and still holds their expectations. After an error of input,
// nothing has been written.
func Check(ctx context.Context, paths []string, o scenarios.Options, update bool) ([]Verdict, error) {
	files, err := scenarioFiles(paths)
	if err != nil {
		return nil, err
	}
	var verdicts []Verdict
	var mistakes problem.List
	for _, file := range files {
		v, err := judge(ctx, file, o, update)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		mistakes.Add(err)
		verdicts = append(verdicts, v)
	}
	if len(mistakes) > 0 {
		return nil, mistakes.Err()
	}
	for _, v := range verdicts {
		if update {
			if err := safefile.Write(v.Baseline, v.current); err != nil {
				return nil, err
			}
		}
	}
	return verdicts, nil
}

func judge(ctx context.Context, path string, o scenarios.Options, update bool) (Verdict, error) {
	v := Verdict{Scenario: path, Baseline: baselinePath(path), Updated: update}
	s, err := scenarios.Load(path, o)
	if err != nil {
		return v, err
	}
	check := cmp.Or(s.Check, scenarios.DefaultCheck())
	_, err = os.Stat(v.Baseline)
	v.Compared = !update && !errors.Is(err, fs.ErrNotExist)
	if !update && !v.Compared && len(check.Expect) == 0 {
		return v, problem.Place{Source: path}.Errorf("there is no %s and no check.expect, so this check cannot fail: run it once with --update", v.Baseline)
	}
	r, err := analysis.Odds(ctx, s, analysis.Options{NoCurves: true})
	if err != nil {
		return v, problem.Place{Source: path}.Errorf("%v", err)
	}
	v.Expectations, v.Notes = len(check.Expect), s.Ignored()

	if !update && !v.Compared {
		v.Notes = append(v.Notes, "There is no "+v.Baseline+", so the numbers can drift unseen: write it with --update, and commit it.")
	}

	var mistakes problem.List
	for _, e := range check.Expect {
		findings, err := hold(e, r)
		mistakes.Add(err)
		v.Findings = append(v.Findings, findings...)
	}
	now := baselineOf(r)
	if update {
		v.current = now.csv()
	} else if v.Compared {
		old, err := readBaseline(v.Baseline, s)
		if mistakes.Add(err); err == nil {
			v.compare(old, now, check)
		}
	}
	slices.SortStableFunc(v.Findings, func(a, b Finding) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(b.size, a.size)) })
	return v, mistakes.Err()
}

func rank(f Finding) int { return slices.Index([]Kind{Broken, Moved, Vanished, Appeared}, f.Kind) }
