package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"deathsdoor/analysis/sensitivity"
	"deathsdoor/reports"
	"deathsdoor/reports/charts"
	"deathsdoor/reports/text"
)

func sensitivityCommand() *cobra.Command {
	var force bool
	var scenario scenarioFlags
	var format formatFlag
	var sampling samplingFlags
	var out, measure string
	cmd := &cobra.Command{
		Use:   "sensitivity [SCENARIO]",
		Short: "Rank the keys by how much they matter",
		Long: `Sensitivity moves each number that bears on a cell by one step each way, flips each switch, and
ranks them by their effect. A step is 1, or 5 points for a chance. In a campaign, each step plays
the same luck, and those lost in noise are left unranked.`,
		Example: `  simulate sensitivity --rulesets severe-injury --medic 3
  simulate sensitivity --rulesets vf5e --measure wound_rate --out tornado.svg
  simulate sensitivity --rulesets 5e --set campaign.days=5 --runs 200`,
	}
	scenario.add(cmd)
	format.add(cmd)
	sampling.add(cmd, &scenario, campaignRuns)
	textFlag(cmd, &measure, "measure", "the `MEASURE` to watch (default: survival, or a campaign's deaths)")
	textFlag(cmd, &out, "out", "draw the tornado chart to `FILE`.svg or .png")
	forceFlag(cmd, &force)
	complete(cmd, "measure", scenario.completeMeasure(""))

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s, err := scenario.load(args)
		if err := cmp.Or(err, guardOutput("out", out, force)); err != nil {
			return err
		}
		o, err := sampling.options()
		if err != nil {
			return err
		}
		stop := showProgress(cmd, &o, sensitivity.MostRuns(s))
		list, err := sensitivity.Rank(cmd.Context(), s, measure, o)
		stop()
		if err != nil {
			return err
		}
		if out != "" {
			chart, err := charts.Tornado(s, list)
			if err != nil {
				return err
			}
			if err := reports.WriteChart(out, chart, chart.Style, reports.Options{Force: force, Warn: warn(cmd)}); err != nil {
				return err
			}
			defer say(cmd, "Wrote "+out+".")
		}
		format.aside(cmd, text.Notes(s))
		return text.Sensitivities(cmd.OutOrStdout(), s, list, format.Format)
	}
	return cmd
}
