package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"deathsdoor/internal/problem"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/reports/printing"
	"deathsdoor/reports/text"
	"deathsdoor/scenarios"
	"deathsdoor/sheets/classes"
)

func partyCommand() *cobra.Command {
	var format formatFlag
	var level string
	var settings []string
	cmd := &cobra.Command{
		Use:   "party [FILE|CLASS]...",
		Short: "Show each member as played: from exported sheets, party files, scenarios or classes",
		Example: `  simulate party                     # the twelve classes
  simulate party "paladin 6" bard
  simulate party mara.json           # an export of Foundry VTT or D&D Beyond
  simulate party party.yaml --level 8`,
		Args: cobra.ArbitraryArgs,
		ValidArgsFunction: func(_ *cobra.Command, _ []string, typed string) ([]string, directive) {
			if typed == "" {
				return nil, cobra.ShellCompDirectiveDefault
			}
			return offer(typed, classes.Names()), cobra.ShellCompDirectiveDefault
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 && len(settings) > 0 {
				return errors.New("--set changes a party: name its file, or a class")
			} else if len(args) == 0 {
				return listClasses(cmd.OutOrStdout(), level, format.Format)
			}
			if level != "" {
				settings = append(settings, plan.Level.Name+"="+level)
			}
			var parties []*scenarios.Scenario
			for _, arg := range args {
				o := partyOptions(arg, settings)
				s, err := scenarios.Load("", o)
				if err != nil && o.Party == nil && len(settings) == 0 {
					return problem.Reason(err) // the user typed no key
				} else if err != nil {
					return err
				}
				parties = append(parties, s)
			}
			return text.Party(cmd.OutOrStdout(), parties, format.Format)
		},
	}
	format.add(cmd)
	textFlag(cmd, &level, "level", "show at level `N` those who have no level of their own")
	cmd.Flags().StringArrayVar(&settings, "set", nil, "replace a key, as `KEY=VALUE` (repeatable)")
	return cmd
}

// partyOptions takes an argument for a file if it is one or looks like one, and otherwise for a class.
func partyOptions(arg string, settings []string) scenarios.Options {
	o := scenarios.Options{Rulesets: []string{"5e"}, Set: settings}
	if _, err := os.Stat(arg); err == nil || filepath.Ext(arg) != "" || slices.Contains(scenarios.Bundled(), arg) {
		o.Party = []string{arg}
	} else {
		o.Set = append([]string{plan.Members.Name + "=" + arg}, settings...)
	}
	return o
}

func listClasses(w io.Writer, typedLevel string, f printing.Format) error {
	level, err := plan.Level.Parse(cmp.Or(typedLevel, plan.Level.Default))
	if err != nil {
		return fmt.Errorf("--level: %w", err)
	}
	return text.Classes(w, level.Int(), f)
}
