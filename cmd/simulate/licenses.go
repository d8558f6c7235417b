package main

import (
	"io"

	"github.com/spf13/cobra"

	"deathsdoor/reports/notices"
)

func licensesCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "licenses",
		Aliases:           []string{"licences"},
		Short:             "Print the licences and credits of the code, fonts and data that the program holds",
		Example:           "  simulate licenses > licenses.txt",
		Args:              arguments(0, 0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			text, err := notices.Text()
			if err == nil {
				_, err = io.WriteString(cmd.OutOrStdout(), text)
			}
			return err
		},
	}
}
