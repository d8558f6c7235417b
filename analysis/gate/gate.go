// Package gate judges scenarios for CI: against a baseline of their numbers, and against what their
// design intends.
//
// A lone day is judged on exact values. A campaign is judged on estimates, with enough room for luck
// that an unchanged scenario fails less than one time in a thousand.
package gate

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/safefile"
	"deathsdoor/scenarios"
)

// Options adjusts [Check].
type Options struct {
	Scenario scenarios.Options // for every scenario
	Workers  int               // 0 for every core
	Progress func(runs int)    // as in [analysis.Options]
	Update   bool              // a check writes the baselines
	Force    bool              // with Update, replace even a file that is no baseline
}

func (o Options) sampling() analysis.Options {
	return analysis.Options{NoCurves: true, Workers: o.Workers, Progress: o.Progress}
}

// Check judges the scenarios at some paths, each a file or a folder. After an error of input nothing has been
// written, and there is still a verdict on each scenario: those at fault have their own Err.
func Check(ctx context.Context, paths []string, o Options) ([]Verdict, error) {
	files, verdicts := scenarioFiles(paths)
	for _, file := range files {
		v := Verdict{Scenario: file, Baseline: baselinePath(file)}
		if err := v.judge(ctx, o); err != nil {
			v = Verdict{Scenario: v.Scenario, Baseline: v.Baseline, Err: problem.At(err, problem.Place{Source: file})}
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		verdicts = append(verdicts, v)
	}
	var mistakes problem.List
	for _, v := range verdicts {
		mistakes.Add(v.Err)
	}
	for i := range verdicts {
		v := &verdicts[i]
		switch {
		case v.Err != nil:
		case o.Update && len(mistakes) == 0:
			v.Err = v.accept()
			mistakes.Add(v.Err)
		case o.Update:
			v.Notes = append(v.Notes, "Did not write "+v.Baseline+", because of the error in another file.")
		}
	}
	return verdicts, mistakes.Err()
}

func (v *Verdict) judge(ctx context.Context, o Options) error {
	s, err := scenarios.Load(v.Scenario, o.Scenario)
	if err != nil {
		return err
	}
	check := checkOf(s)
	v.Expectations, v.Notes, v.Sampled = len(check.Expect), s.Ignored(), !s.Kind().Exact
	if v.Sampled && s.Runs < fewestRuns {
		return fmt.Errorf("%d runs are too few to tell a change from luck: use at least %d", s.Runs, fewestRuns)
	}
	// All that can be wrong with the files is found before any sampling.
	var mistakes problem.List
	chosen, err := chosenMeasures(s)
	mistakes.Add(err)
	old, err := v.oldBaseline(s, o)
	mistakes.Add(err)
	r := analysis.Blank(s)
	var claims []claim
	for _, e := range check.Expect {
		more, warnings, err := claimsOf(e, r)
		mistakes.Add(problem.At(err, e.Place))
		claims, v.Notes = append(claims, more...), append(v.Notes, warnings...)
		if e.Name != "" {
			v.Named = append(v.Named, e)
		}
	}
	if len(mistakes) > 0 {
		return mistakes.Err()
	}

	r, err = analysis.Odds(ctx, s, o.sampling())
	if err != nil {
		return err
	}
	now := baselineOf(r, chosen)
	if o.Update {
		v.current = now.csv()
	}
	if err := somethingToJudge(claims, r); err != nil {
		return err
	}
	allowance := luckOver(now.size() + len(claims))
	if err := v.hold(ctx, claims, r, allowance, o); err != nil {
		return err
	}
	switch {
	case old != nil:
		err = v.compare(old, now, s, allowance)
		if old.sampled && old.format < realFights && len(v.Findings) > 0 && !o.Update {
			v.Notes = append(v.Notes, v.Baseline+" was written when fights were simpler. The fights are now real, "+
				"with classes, spells and monsters' traits, so a campaign's figures have changed. "+
				"Accept them with `simulate check --update`, and look again at any expectations.")
		}
		return err
	case check.RequireBaseline:
		v.Findings = append(v.Findings, Finding{Kind: NoBaseline})
	}
	return nil
}

// oldBaseline returns the baseline to compare with, or nil if the check can do without.
func (v *Verdict) oldBaseline(s *scenarios.Scenario, o Options) (*baseline, error) {
	_, err := os.Stat(v.Baseline)
	check := checkOf(s)
	switch {
	case !errors.Is(err, fs.ErrNotExist):
	case o.Update:
		return nil, nil
	case len(check.Expect) == 0 && !check.RequireBaseline:
		return nil, fmt.Errorf("there is no %s and no check.expect, so this check cannot fail: run it once with --update",
			v.Baseline)
	default:
		v.Notes = append(v.Notes,
			"There is no "+v.Baseline+", so the numbers can drift unseen: write it with --update, and commit it.")
		return nil, nil
	}
	old, err := readBaseline(v.Baseline, s)
	if err != nil && o.Update {
		if !o.Force && !isBaseline(v.Baseline) {
			return nil, fmt.Errorf("%s would be lost, since it is not a baseline: move it, or replace it with --force",
				v.Baseline)
		}
		v.Notes = append(v.Notes, "The old "+v.Baseline+" could not be read, so what changed is not known.")
		return nil, nil
	}
	return old, err
}

// accept writes the baseline, which leaves only broken expectations as failures.
func (v *Verdict) accept() error {
	if err := safefile.Write(v.Baseline, v.current); err != nil {
		return err
	}
	v.Updated, v.Compared = true, false
	v.Accepted = slices.DeleteFunc(slices.Clone(v.Findings), func(f Finding) bool {
		return f.Kind == Broken || f.Kind == NoBaseline
	})
	v.Findings = slices.DeleteFunc(v.Findings, func(f Finding) bool { return f.Kind != Broken })
	if v.drifted > 0 {
		v.Notes = append(v.Notes, "The baseline also takes in "+phrase.Count(v.drifted, "change")+" within the limits.")
	}
	return nil
}
