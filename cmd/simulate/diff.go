package main

import (
	"slices"

	"github.com/spf13/cobra"

	"deathsdoor/analysis/diff"
	"deathsdoor/reports/checks"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

func diffCommand() *cobra.Command {
	var scenario scenarioFlags
	var format formatFlag
	var sampling samplingFlags
	cmd := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "Say what a change did, for a reviewer",
		Long: `Diff compares two rulesets, two scenarios, or two folders of scenarios. It says which rules
changed, what that did to the headline measures and to whatever moved most, which checks were
loosened, which scenarios came or went, and which changed rules no scenario exercises. It changes
no file, and exits with 0, or with 2 on bad input.`,
		Example: `  simulate diff 5e 5e+rising-dc
  simulate diff 5e vf5e --set party.level=5 --runs 2000
  simulate diff balance balance --format markdown   # as the base branch has it, and as this one does`,
		Args: arguments(2, 2),
		ValidArgsFunction: func(_ *cobra.Command, _ []string, typed string) ([]string, directive) {
			return offer(typed, slices.Concat(rules.Builtins(), scenarios.Bundled())), cobra.ShellCompDirectiveDefault
		},
	}
	scenario.add(cmd)
	format.add(cmd)
	sampling.add(cmd, &scenario, campaignRuns)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		sample, err := sampling.options()
		if err != nil {
			return err
		}
		o := diff.Options{Scenario: scenario.options(), Workers: sample.Workers}
		review, err := diff.Compare(cmd.Context(), args[0], args[1], o)
		if err != nil {
			return err
		}
		format.aside(cmd, checks.ReviewNotes(review))
		return checks.Review(cmd.OutOrStdout(), review, format.Format)
	}
	return cmd
}
