package main

import (
	"github.com/spf13/cobra"

	"deathsdoor/reports/text"
	"deathsdoor/scenarios"
)

func scenariosCommand() *cobra.Command {
	return listOrPrint(&cobra.Command{
		Use:   "scenarios [NAME]",
		Short: "List the bundled scenarios, or print one to start your own from",
		Example: `  simulate scenarios
  simulate scenarios focus-fire > mine.yaml`,
	}, scenarios.Bundled, text.Scenarios, scenarios.BundledText)
}
