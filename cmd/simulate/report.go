package main

import (
	"github.com/spf13/cobra"

	"deathsdoor/reports"
)

func reportCommand() *cobra.Command {
	var force bool
	cmd := &cobra.Command{
		Use:               "report DIR",
		Short:             "Make the report and the charts again from saved results",
		Long:              "Report makes report.html and charts/ again, from the Arrow files in a folder alone.",
		Example:           "  simulate report results",
		Args:              arguments(1, 1),
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := reports.Redraw(cmd.Context(), args[0], reports.Options{Force: force, Warn: warn(cmd)}); err != nil {
				return err
			}
			say(cmd, "Wrote report.html and the charts to "+args[0]+".")
			return nil
		},
	}
	forceFlag(cmd, &force)
	return cmd
}
