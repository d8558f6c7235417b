package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"deathsdoor/analysis"
	"deathsdoor/reports"
	"deathsdoor/reports/charts"
)

func chartCommand() *cobra.Command {
	var force bool
	out := "chart.svg"
	cmd := &cobra.Command{
		Use:   "chart DIR",
		Short: "Draw any one chart from saved results",
		Long: `Chart draws one chart from the Arrow files in a folder, and prints a sentence of alt text for it.
A scenario's charts: list takes the same settings, for run to draw each time.`,
		Example: `  simulate chart results --measure wound_rate --x character.con --where medic.bonus=none --out wounds.svg
  simulate chart results --kind fates --highlight vf5e --title "How it ends" --size square --out fates.png
  simulate chart results --kind bars --against 5e --theme dark --notes short --out changes.png`,
		Args:              arguments(1, 1),
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
	}
	typed := addChartFlags(cmd)
	textFlag(cmd, &out, "out", "write to `FILE`.svg or .png")
	forceFlag(cmd, &force)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		settings, err := typed()
		if err != nil {
			return err
		}
		if err := guardOutput("out", out, force); err != nil {
			return err
		}
		results, err := reports.Read(args[0])
		if err != nil {
			return err
		}
		chart, err := charts.Asked(results, settings)
		if err != nil {
			return err
		}
		if err := reports.WriteChart(out, chart, chart.Style, reports.Options{Force: force, Warn: warn(cmd)}); err != nil {
			return err
		}
		defer say(cmd, "Wrote "+out+".")
		_, err = fmt.Fprintln(cmd.OutOrStdout(), chart.Alt)
		return err
	}
	return cmd
}

// addChartFlags adds a flag for each setting of a chart. What it returns gives their values, once parsed.
func addChartFlags(cmd *cobra.Command) func() (map[string][]string, error) {
	single, repeated := make([]string, len(charts.Settings)), make([][]string, len(charts.Settings))
	for i, setting := range charts.Settings {
		if setting.Repeats {
			cmd.Flags().StringArrayVar(&repeated[i], setting.Name, nil, setting.Usage())
		} else {
			textFlag(cmd, &single[i], setting.Name, setting.Usage())
		}
		complete(cmd, setting.Name, completeChart(setting))
	}
	return func() (map[string][]string, error) {
		settings := map[string][]string{}
		for i, setting := range charts.Settings {
			settings[setting.Name] = repeated[i]
			if single[i] == "" {
				continue
			}
			if err := setting.Check(single[i]); err != nil {
				return nil, fmt.Errorf("--%s: %w", setting.Name, err)
			}
			settings[setting.Name] = []string{single[i]}
		}
		return settings, nil
	}
}

// completeChart offers a setting's words, or names from the results in the folder given.
func completeChart(setting *charts.Setting) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		r, err := reports.Read(append(args, "results")[0])
		if err != nil {
			r = analysis.Blank(new(scenarioFlags).soFar(nil))
		}
		return offer(typed, setting.Choices(r)), noFiles
	}
}
