package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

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
  simulate monsters cr 1/2`,
		Args: cobra.ArbitraryArgs,
		ValidArgsFunction: func(_ *cobra.Command, _ []string, typed string) ([]string, directive) {
			return offer(typed, bestiary.Names()), noFiles
		},
	}
	format.add(cmd)
	textFlag(cmd, &typedLevel, "level", "list the classes at level `N`, as simulate party does")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case typedLevel != "" && len(args) > 0:
			return errors.New("--level lists the classes, and text searches the monsters: use one")
		case typedLevel != "":
			return listClasses(cmd.OutOrStdout(), typedLevel, format.Format)
		}
		format.aside(cmd, text.MonsterNotices())
		return text.Monsters(cmd.OutOrStdout(), strings.Join(args, " "), format.Format)
	}
	return cmd
}
