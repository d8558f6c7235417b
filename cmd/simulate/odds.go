package main

import (
	"github.com/spf13/cobra"

	"deathsdoor/analysis"
	"deathsdoor/reports/text"
)

func oddsCommand() *cobra.Command {
	var scenario scenarioFlags
	var view viewFlags
	cmd := &cobra.Command{
		Use:   "odds [SCENARIO]",
		Short: "Print exact answers, at once",
		Long: `Odds solves every cell of a scenario exactly, and writes no file. Without a scenario it takes
5e, severe-injury and vf5e, with every default.`,
		Example: `  simulate odds
  simulate odds compare --measure death --against 5e
  simulate odds --rulesets 5e --set rules.death_save.dc=8..14 --format csv
  simulate odds --rulesets vf5e --by-round`,
	}
	scenario.add(cmd)
	view.add(cmd, &scenario)
	cmd.Flags().BoolVar(&view.view.ByRound, "by-round", false, "print the curves of the first fall")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s, err := scenario.load(args)
		if err != nil {
			return err
		}
		v, err := view.check(s)
		if err != nil {
			return err
		}
		results, err := analysis.Odds(cmd.Context(), s, analysis.Options{NoCurves: !v.ByRound})
		if err != nil {
			return err
		}
		view.aside(cmd, append(text.Notes(s), s.Idle()...))
		return text.Results(cmd.OutOrStdout(), results, v)
	}
	return cmd
}
