package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"deathsdoor/analysis"
	"deathsdoor/reports"
	"deathsdoor/reports/charts"
	"deathsdoor/reports/text"
)

const maxKeep = 1_000_000_000

func runCommand() *cobra.Command {
	var force bool
	scenario := scenarioFlags{usual: "compare"}
	var view viewFlags
	var noCharts bool
	var sampling samplingFlags
	var typedKeep string
	out := "results"
	cmd := &cobra.Command{
		Use:   "run [SCENARIO]",
		Short: "Sample and solve a scenario, and write Arrow files, charts and a report",
		Long: `Run samples every cell of a scenario and solves it exactly. It prints a summary, and writes
summary.arrow, curves.arrow, charts/ and report.html. SCENARIO is a file or a bundled name;
without one, it is compare, unless --set makes it a campaign. A campaign is only sampled.`,
		Example: `  simulate run
  simulate run campaign --runs 500
  simulate run adventuring-day --against 5e --out day
  simulate run --rulesets 5e,vf5e --con 0 --medic none,4 --runs 10M --keep 1000`,
	}
	scenario.add(cmd)
	view.add(cmd, &scenario)
	textFlag(cmd, &out, "out", "the folder to write to, as `DIR`")
	forceFlag(cmd, &force)
	sampling.add(cmd, &scenario,
		"sample `N` runs in each cell (default: the scenario's, or 1,000,000 sequences or 10,000 campaigns)")
	textFlag(cmd, &typedKeep, "keep", "also play `N` sequences of each cell dice by dice, into sequences.arrow")
	cmd.Flags().BoolVar(&noCharts, "no-charts", false, "draw no charts")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s, err := scenario.load(args)
		if err != nil {
			return err
		}
		v, badView := view.check(s)
		o, badWorkers := sampling.options()
		keep, badKeep := count("keep", typedKeep, 0, maxKeep)
		if keep > 0 && !s.Kind().Exact {
			badKeep = errors.New("--keep saves one character's sequences, and a campaign has none: " +
				"leave it out, or follow a day's fights with `simulate trace`")
		}
		saving := reports.Options{NoCharts: noCharts, Keep: keep, Workers: o.Workers, Force: force, Warn: warn(cmd)}
		if err := cmp.Or(badView, badWorkers, badKeep, reports.CheckFolder(out, saving)); err != nil {
			return err
		}
		badCharts := charts.CheckListed(s)
		if badCharts != nil && !noCharts {
			return fmt.Errorf("%w\nMend the list of charts, or run with --no-charts.", badCharts)
		}
		stop := showProgress(cmd, &o, s.Runs*int64(len(s.Cells())))
		results, err := analysis.Run(cmd.Context(), s, o)
		stop()
		if err != nil {
			return err
		}
		results.Yardstick = v.Against
		limitHeapGrowth(growthWhileDrawing)
		if err := reports.Write(cmd.Context(), out, results, saving); err != nil {
			return err
		}
		view.aside(cmd, text.ResultNotes(results))
		defer say(cmd, "Wrote the results to "+out+". Open report.html there to read them.")
		return text.Results(cmd.OutOrStdout(), results, v)
	}
	return cmd
}

func warn(cmd *cobra.Command) func(string) { return func(message string) { say(cmd, message) } }
