package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"deathsdoor/web/server"
)

func serveCommand() *cobra.Command {
	var scenario scenarioFlags
	typedPort := "8020"
	cmd := &cobra.Command{
		Use:   "serve [SCENARIO]",
		Short: "Serve a page that compares house rules as you change them",
		Long: `Serve prints the address of a page that shows rulesets side by side, for one character or a
whole table, and follows every change at once. Only this computer can reach it.
Ctrl-C stops it.`,
		Example: `  simulate serve
  simulate serve focus-fire --rulesets 5e,vf5e --port 0`,
	}
	scenario.add(cmd)
	textFlag(cmd, &typedPort, "port", "listen on this `PORT` of 127.0.0.1; 0 picks a free one")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s, err := scenario.load(args)
		port, badPort := count("port", typedPort, 0, 65535)
		if err := cmp.Or(err, badPort); err != nil {
			return err
		}
		return server.Serve(cmd.Context(), s, int(port), func(url string) {
			fmt.Fprintln(cmd.OutOrStdout(), url)
			say(cmd, "Open that address in a browser. Ctrl-C stops the page.")
		})
	}
	return cmd
}
