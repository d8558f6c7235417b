package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"deathsdoor/internal/problem"
	"deathsdoor/reports/schema"
)

func schemaCommand() *cobra.Command {
	kinds := []string{"scenario", "ruleset"}
	return &cobra.Command{
		Use:       "schema scenario|ruleset",
		Short:     "Print a JSON Schema, so that an editor completes and checks your files",
		Example:   "  simulate schema scenario > scenario.schema.json",
		Args:      arguments(1, 1),
		ValidArgs: kinds,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch strings.ToLower(args[0]) {
			case "scenario":
				return schema.Scenario(cmd.OutOrStdout())
			case "ruleset":
				return schema.Ruleset(cmd.OutOrStdout())
			default:
				return fmt.Errorf("there is no schema %s: %s", problem.Quote(args[0]),
					problem.Suggest(args[0], kinds, "use scenario or ruleset"))
			}
		},
	}
}
