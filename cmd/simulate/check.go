package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"deathsdoor/analysis/gate"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/safefile"
	"deathsdoor/play"
	"deathsdoor/reports/checks"
	"deathsdoor/reports/junit"
)

func checkCommand() *cobra.Command {
	var force bool
	var scenario scenarioFlags
	var format formatFlag
	var sampling samplingFlags
	var update bool
	var junit string
	cmd := &cobra.Command{
		Use:   "check SCENARIO...",
		Short: "Fail if the balance numbers moved, for CI",
		Long: `Check compares each scenario's numbers with NAME.baseline.csv beside it, and holds the
expectations under its check key. A campaign's numbers are estimates, and get room for luck;
an expectation too near its bound to tell is sampled further, and decided.
Give it files or folders. It exits with 0 if all holds, 1 if something failed, and 2 on bad input.`,
		Example: `  simulate check balance --update     # write the baselines, or accept a change
  simulate check balance
  simulate check balance --format markdown --junit balance.xml`,
		Args: arguments(1, math.MaxInt),
	}
	scenario.add(cmd)
	format.add(cmd)
	cmd.Flags().BoolVar(&update, "update", false, "write the baselines; expectations must still hold")
	textFlag(cmd, &junit, "junit", "also write a JUnit report to `FILE`")
	forceFlag(cmd, &force)
	sampling.add(cmd, &scenario, campaignRuns)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		o := scenario.options()
		if update && len(o.Rulesets)+len(o.Set) > 0 {
			return errors.New("a baseline must match its scenario file: " +
				"with --update, make the change in the file and not by a flag")
		}
		sample, badWorkers := sampling.options()
		if err := cmp.Or(badWorkers, checkJUnitFile(junit, force)); err != nil {
			return err
		}
		stop := showProgress(cmd, &sample, unknownTotal)
		verdicts, badInput := gate.Check(cmd.Context(), args,
			gate.Options{Scenario: o, Workers: sample.Workers, Progress: sample.Progress, Update: update, Force: force})
		stop()
		if verdicts == nil {
			return badInput
		}
		for _, v := range verdicts {
			format.aside(cmd, v.Notes)
		}
		if slices.ContainsFunc(verdicts, func(v gate.Verdict) bool { return v.Sampled }) {
			format.aside(cmd, []string{play.Campaign.Caveat})
		}
		accept := phrase.Command(slices.Concat([]string{"simulate", "check"}, args, []string{"--update"}))
		err := errors.Join(badInput, writeJUnit(junit, verdicts, force),
			checks.Verdicts(cmd.OutOrStdout(), verdicts, accept, format.Format))
		if err == nil && slices.ContainsFunc(verdicts, func(v gate.Verdict) bool { return len(v.Findings) > 0 }) {
			return errFailed
		}
		return err
	}
	return cmd
}

// checkJUnitFile also refuses a name that would make the report pass for one of the program's inputs.
func checkJUnitFile(path string, force bool) error {
	extension := strings.ToLower(filepath.Ext(path))
	if slices.Contains([]string{".yaml", ".yml", ".star", ".csv", ".arrow"}, extension) {
		return fmt.Errorf("--junit: a name that ends in %s is not for a JUnit report: choose another", extension)
	}
	return guardOutput("junit", path, force)
}

func writeJUnit(path string, verdicts []gate.Verdict, force bool) error {
	if path == "" {
		return nil
	}
	var report bytes.Buffer
	if err := junit.Write(&report, verdicts); err != nil {
		return err
	}
	return safefile.Save(path, report.Bytes(), force)
}
