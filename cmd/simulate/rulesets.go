package main

import (
	"io"

	"github.com/spf13/cobra"

	"deathsdoor/reports/printing"
	"deathsdoor/reports/text"
	"deathsdoor/rules"
)

func rulesetsCommand() *cobra.Command {
	return listOrPrint(&cobra.Command{
		Use:   "rulesets [NAME]",
		Short: "List the built-in rulesets and house rules, or print one to start your own from",
		Example: `  simulate rulesets
  simulate rulesets vf5e > mine.yaml
  simulate rulesets failures-persist
  simulate rulesets pf2e > mine.star`,
	}, rulesetNames, text.Rulesets, rules.BuiltinText)
}

func rulesetNames() []string { return append(rules.Builtins(), houseRuleNames()...) }

// listOrPrint makes a command list some files, or print the one named.
func listOrPrint(cmd *cobra.Command, names func() []string, list func(io.Writer, printing.Format) error,
	file func(name string) (string, error),
) *cobra.Command {
	var format formatFlag
	format.add(cmd)
	cmd.Args = arguments(0, 1)
	cmd.ValidArgsFunction = func(_ *cobra.Command, args []string, typed string) ([]string, directive) {
		if len(args) > 0 {
			return nil, noFiles
		}
		return offer(typed, names()), noFiles
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return list(cmd.OutOrStdout(), format.Format)
		}
		contents, err := file(args[0])
		if err == nil {
			_, err = io.WriteString(cmd.OutOrStdout(), contents)
		}
		return err
	}
	return cmd
}
