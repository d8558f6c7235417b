package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"deathsdoor/analysis"
	"deathsdoor/reports/text"
)

func oddsCommand() *cobra.Command {
	var scenario scenarioFlags
	var view viewFlags
	var sampling samplingFlags
	cmd := &cobra.Command{
		Use:   "odds [SCENARIO]",
		Short: "Print the answers at once: exact ones, or a campaign's estimates",
		Long: `Odds solves every cell of a scenario exactly, and writes no file. A campaign cannot be solved,
so it is sampled. Without a scenario it takes 5e, severe-injury and vf5e, with every default.`,
		Example: `  simulate odds
  simulate odds compare --measure death --against 5e
  simulate odds --rulesets 5e --set rules.death_save.dc=8..14 --format csv
  simulate odds --rulesets vf5e --by-round
  simulate odds --medic none,0,0,4 --average medic.bonus
  simulate odds --set party.level=3 --against 5e --runs 2000`,
	}
	scenario.add(cmd)
	view.add(cmd, &scenario)
	sampling.add(cmd, &scenario, campaignRuns)
	cmd.Flags().BoolVar(&view.view.ByRound, "by-round", false, "print the curves of the first fall")
	cmd.Flags().BoolVar(&view.view.ByRound, "by-day", false, "print the curves of a campaign; the same as --by-round")
	cmd.Flags().StringArrayVar(&view.view.Average, "average", nil,
		"print the mean over this `KEY`; a repeated value weighs more (repeatable)")
	complete(cmd, "average", scenario.completeKey)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s, err := scenario.load(args)
		if err != nil {
			return err
		}
		v, badView := view.check(s)
		o, badWorkers := sampling.options()
		if err := cmp.Or(badView, badWorkers); err != nil {
			return err
		}
		o.NoCurves, o.PairedCurves = !v.ByRound, v.Against != "" || v.Average != nil
		stop := showProgress(cmd, &o, s.Runs*int64(len(s.Cells())))
		results, err := analysis.Odds(cmd.Context(), s, o)
		stop()
		if err != nil {
			return err
		}
		view.aside(cmd, text.ResultNotes(results))
		return text.Results(cmd.OutOrStdout(), results, v)
	}
	return cmd
}
