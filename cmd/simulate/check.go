package main

import (
	"bytes"
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"deathsdoor/analysis/gate"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/safefile"
	"deathsdoor/reports/text"
)

func checkCommand() *cobra.Command {
	var scenario scenarioFlags
	var format formatFlag
	var update bool
	var junit string
	cmd := &cobra.Command{
		Use:   "check SCENARIO...",
		Short: "Fail if the balance numbers moved, for CI",
		Long: `Check compares each scenario's exact values with NAME.baseline.csv beside it, and holds the
expectations under its check key. Give it files or folders. It exits with 0 if all holds,
1 if something failed, and 2 on bad input.`,
		Example: `  simulate check balance --update     # write the baselines, or accept a change
  simulate check balance
  simulate check balance --format markdown --junit balance.xml`,
		Args: arguments(1, math.MaxInt),
	}
	scenario.add(cmd)
	format.add(cmd)
	cmd.Flags().BoolVar(&update, "update", false, "write the baselines; expectations must still hold")
	textFlag(cmd, &junit, "junit", "also write a JUnit report to `FILE`")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		o := scenario.options()
		if update && len(o.Rulesets)+len(o.Set) > 0 {
			return errors.New("a baseline must match its scenario file: with --update, make the change in the file and not by a flag")
		}
		if err := guardOutput("junit", junit, safefile.JUnit, nil); err != nil {
			return err
		}
		verdicts, err := gate.Check(cmd.Context(), args, o, update)
		if err != nil {
			return err
		}
		if junit != "" {
			var report bytes.Buffer
			if err := cmp.Or(text.JUnit(&report, verdicts), safefile.Write(junit, report.Bytes())); err != nil {
				return err
			}
		}
		for _, v := range verdicts {
			format.aside(cmd, v.Notes)
		}
		accept := phrase.Command(slices.Concat([]string{"simulate", "check"}, args, []string{"--update"}))
		err = text.Verdicts(cmd.OutOrStdout(), verdicts, accept, format.Format)
		if err == nil && slices.ContainsFunc(verdicts, func(v gate.Verdict) bool { return len(v.Findings) > 0 }) {
			return errFailed
		}
		return err
	}
	return cmd
}
