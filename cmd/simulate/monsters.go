package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"deathsdoor/play/campaign/plan"
	"deathsdoor/reports/text"
)

func monstersCommand() *cobra.Command {
	var format formatFlag
	var typedLevel string
	cmd := &cobra.Command{
		Use:   "monsters [TEXT]",
		Short: "List or search the monsters that a campaign can fight, and show the party's roles",
		Example: `  simulate monsters                  # all of them, and the four roles
  simulate monsters goblin
  simulate monsters cr 1/2
  simulate monsters --level 3        # the four roles alone, at that level`,
		Args: cobra.ArbitraryArgs,
		ValidArgsFunction: func(_ *cobra.Command, _ []string, typed string) ([]string, directive) {
			return offer(typed, plan.MonsterNames()), noFiles
		},
	}
	format.add(cmd)
	textFlag(cmd, &typedLevel, "level", "show the four roles at level `N`")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		level, err := plan.Level.Parse(cmp.Or(typedLevel, plan.Level.Default))
		switch {
		case err != nil:
			return fmt.Errorf("--level: %w", err)
		case typedLevel != "" && len(args) > 0:
			return errors.New("--level shows the party's roles, and text searches the monsters: use one")
		case typedLevel != "":
			return text.Roles(cmd.OutOrStdout(), level.Int(), format.Format)
		}
		format.aside(cmd, []string{plan.Credit})
		return text.Monsters(cmd.OutOrStdout(), strings.Join(args, " "), level.Int(), format.Format)
	}
	return cmd
}
