package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"deathsdoor/analysis"
	"deathsdoor/reports"
	"deathsdoor/reports/text"
)

const (
	maxWorkers = 1024
	maxKeep    = 1_000_000_000
)

func runCommand() *cobra.Command {
	scenario := scenarioFlags{usual: "compare"}
	var view viewFlags
	var noCharts bool
	var typedWorkers, typedKeep string
	out := "results"
	cmd := &cobra.Command{
		Use:   "run [SCENARIO]",
		Short: "Sample and solve a scenario, and write Arrow files, charts and a report",
		Long: `Run samples every cell of a scenario and solves it exactly. It prints a summary, and writes
summary.arrow, curves.arrow, charts/ and report.html. SCENARIO is a file or a bundled name;
without one, it is compare.`,
		Example: `  simulate run
  simulate run adventuring-day --against 5e --out day
  simulate run --rulesets 5e,vf5e --con 0 --medic none,4 --runs 10M --keep 1000`,
	}
	scenario.add(cmd)
	view.add(cmd, &scenario)
	textFlag(cmd, &out, "out", "the folder to write to, as `DIR`")
	textFlag(cmd, &scenario.Runs, "runs", "sample `N` sequences in each cell (default: the scenario's, or 1,000,000)")
	textFlag(cmd, &scenario.Seed, "seed", "the seed `N` (default: the scenario's, or 1)")
	textFlag(cmd, &typedWorkers, "workers", "use `N` workers (default: one for each core); the results are the same")
	textFlag(cmd, &typedKeep, "keep", "also play `N` sequences of each cell dice by dice, into sequences.arrow")
	cmd.Flags().BoolVar(&noCharts, "no-charts", false, "draw no charts")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s, err := scenario.load(args)
		if err != nil {
			return err
		}
		v, badView := view.check(s)
		workers, badWorkers := count("workers", typedWorkers, 0, maxWorkers)
		keep, badKeep := count("keep", typedKeep, 0, maxKeep)
		if err := cmp.Or(badView, badWorkers, badKeep, reports.CheckFolder(out)); err != nil {
			return err
		}
		progress, stop := showProgress(cmd.ErrOrStderr(), s.Runs*int64(len(s.Cells())))
		results, err := analysis.Run(cmd.Context(), s, analysis.Options{Workers: int(workers), Progress: progress})
		if stop(); err != nil {
			return err
		}
		o := reports.Options{NoCharts: noCharts, Keep: keep, Workers: int(workers), Warn: warn(cmd)}
		if err := reports.Write(cmd.Context(), out, results, o); err != nil {
			return err
		}
		view.aside(cmd, append(text.Notes(s), s.Idle()...))
		defer say(cmd, "Wrote the results to "+out+". Open report.html there to read them.")
		return text.Results(cmd.OutOrStdout(), results, v)
	}
	return cmd
}

func warn(cmd *cobra.Command) func(string) { return func(message string) { say(cmd, message) } }
