package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"deathsdoor/play/campaign/plan"
	"deathsdoor/reports/text"
	"deathsdoor/sheets/bestiary"
)

func monstersCommand() *cobra.Command {
	var format formatFlag
	var typedLevel string
	cmd := &cobra.Command{
		Use:   "monsters [TEXT]",
		Short: "List or search the monsters, or show how one is played",
		Example: `  simulate monsters                  # all of them
  simulate monsters vampire          # what is played, and what is left out
  simulate monsters ghoul 2014
  simulate monsters undead
  simulate monsters cr 1/2
  simulate monsters --level 3        # the four roles alone, at that level`,
		Args: cobra.ArbitraryArgs,
		ValidArgsFunction: func(_ *cobra.Command, _ []string, typed string) ([]string, directive) {
			return offer(typed, bestiary.Names()), noFiles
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
		format.aside(cmd, text.MonsterNotices())
		return text.Monsters(cmd.OutOrStdout(), strings.Join(args, " "), format.Format)
	}
	return cmd
}
