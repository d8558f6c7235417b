package main

import (
	"bytes"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"deathsdoor/internal/safefile"
	"deathsdoor/reports/handout"
	"deathsdoor/reports/printing"
	"deathsdoor/scenarios"
)

func handoutCommand() *cobra.Command {
	var force bool
	var flags scenarioFlags
	var format formatFlag
	var out string
	cmd := &cobra.Command{
		Use:   "handout RULESET",
		Short: "Write a ruleset as one page for players, with the odds of a fall",
		Example: `  simulate handout vf5e
  simulate handout 5e+failures-persist+secret-saves --format markdown
  simulate handout severe-injury --out rules.html     # prints on one sheet`,
		Args:              arguments(1, 1),
		ValidArgsFunction: completeRulesets,
		RunE: func(cmd *cobra.Command, args []string) error {
			o := flags.options()
			o.Rulesets = args
			s, err := scenarios.Load("", o)
			if err != nil {
				return err
			}
			say(cmd, s.Ignored()...)
			if out == "" {
				return handout.Print(cmd.Context(), cmd.OutOrStdout(), s, format.Format)
			}
			err = writeHandout(cmd.Context(), s, out, force)
			if err == nil {
				say(cmd, "Wrote "+out+".")
			}
			return err
		},
	}
	format.add(cmd)
	cmd.Flags().StringArrayVar(&flags.Set, "set", nil, "replace a key, as `KEY=VALUE` (repeatable)")
	textFlag(cmd, &flags.con, "con", "the CON `MODIFIER` for the odds")
	textFlag(cmd, &out, "out", "write `FILE`.html, .md or .txt")
	forceFlag(cmd, &force)
	cmd.MarkFlagsMutuallyExclusive("format", "out")
	complete(cmd, "set", flags.completeSetting)
	return cmd
}

// writeHandout takes the form from the file's extension.
func writeHandout(ctx context.Context, s *scenarios.Scenario, path string, force bool) error {
	format := printing.Plain
	switch strings.ToLower(filepath.Ext(path)) {
	case ".html", ".htm":
		format = ""
	case ".md", ".markdown":
		format = printing.Markdown
	case ".txt":
	default:
		return errors.New("--out: end the file's name in .html, .md or .txt; for a PDF, print the .html from a browser")
	}
	if err := guardOutput("out", path, force); err != nil {
		return err
	}
	if format == "" {
		h, err := handout.Of(ctx, s)
		if err != nil {
			return err
		}
		page, err := h.HTML()
		if err != nil {
			return err
		}
		return safefile.Save(path, page, force)
	}
	var contents bytes.Buffer
	if err := handout.Print(ctx, &contents, s, format); err != nil {
		return err
	}
	return safefile.Save(path, contents.Bytes(), force)
}
