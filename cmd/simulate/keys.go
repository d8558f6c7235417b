package main

import (
	"strings"

	"github.com/spf13/cobra"

	"deathsdoor/reports/text"
	"deathsdoor/scenarios"
)

func keysCommand() *cobra.Command {
	var format formatFlag
	var rulesets []string
	cmd := &cobra.Command{
		Use:   "keys [TEXT]",
		Short: "List or search the keys, with their values and defaults",
		Example: `  simulate keys
  simulate keys hit points           # by the words that people use
  simulate keys --rulesets pf2e      # a script has keys of its own`,
		Args:              cobra.ArbitraryArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := scenarios.Load("", scenarios.Options{Rulesets: commas(rulesets)})
			if err != nil {
				return err
			}
			return text.Keys(cmd.OutOrStdout(), s.Rulesets(), strings.Join(args, " "), format.Format)
		},
	}
	format.add(cmd)
	cmd.Flags().StringArrayVar(&rulesets, "rulesets", nil, "list the keys of these rulesets, as `A,B`")
	complete(cmd, "rulesets", completeRulesets)
	return cmd
}
