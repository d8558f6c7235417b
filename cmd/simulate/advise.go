package main

import (
	"github.com/spf13/cobra"

	"deathsdoor/analysis/advice"
	"deathsdoor/reports/text"
)

func adviseCommand() *cobra.Command {
	var scenario scenarioFlags
	var format formatFlag
	cmd := &cobra.Command{
		Use:   "advise [SCENARIO]",
		Short: "Print the best play as a card for the table",
		Long: `Advise prints the best play for each choice (the medic's aim, a Hero Die, or a script's own):
what to do at each tally, the chance of surviving, and what the other choices would cost.`,
		Example: `  simulate advise --rulesets severe-injury --medic 0
  simulate advise --rulesets vf5e --set character.hero_dice=1 --set falls=2`,
	}
	scenario.add(cmd)
	format.add(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s, err := scenario.load(args)
		if err != nil {
			return err
		}
		advice, err := advice.Advise(cmd.Context(), s)
		if err != nil {
			return err
		}
		format.aside(cmd, append(s.Ignored(), text.AdviceNotes(advice)...))
		return text.Advice(cmd.OutOrStdout(), s, advice, format.Format)
	}
	return cmd
}
