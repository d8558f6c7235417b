package main

import (
	"github.com/spf13/cobra"

	"deathsdoor/reports/text"
	"deathsdoor/scenarios"
)

func keysCommand() *cobra.Command {
	var format formatFlag
	var rulesets []string
	cmd := &cobra.Command{
		Use:   "keys",
		Short: "List every key, with its values and its default",
		Example: `  simulate keys
  simulate keys --rulesets pf2e      # a script has keys of its own`,
		Args:              arguments(0, 0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			s, err := scenarios.Load("", scenarios.Options{Rulesets: commas(rulesets)})
			if err != nil {
				return err
			}
			return text.Keys(cmd.OutOrStdout(), s.Rulesets(), format.Format)
		},
	}
	format.add(cmd)
	cmd.Flags().StringArrayVar(&rulesets, "rulesets", nil, "list the keys of these rulesets, as `A,B`")
	complete(cmd, "rulesets", completeRulesets)
	return cmd
}
