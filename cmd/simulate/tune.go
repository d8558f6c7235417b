package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"deathsdoor/analysis"
	"deathsdoor/analysis/design"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/safefile"
	"deathsdoor/reports/text"
	"deathsdoor/rules"
)

func tuneCommand() *cobra.Command {
	var scenario scenarioFlags
	var format formatFlag
	var request design.TuneRequest
	var file string
	typedTop := "5"
	cmd := &cobra.Command{
		Use:   "tune [SCENARIO] --vary KEY=VALUES --target MEASURE=VALUE",
		Short: "Find the values that give the feel you want",
		Long: `Tune solves every combination of the varied keys, and lists those nearest the targets, for each
ruleset and each value of the other axes. If a target is out of reach, it exits with 1.`,
		Example: `  simulate tune --rulesets 5e --vary rules.death_save.dc=5..18 --target survival=50%
  simulate tune --rulesets severe-injury --vary rules.death_save.dc=8..14 --target survival=5e
  simulate tune --rulesets 5e --medic 0,0,4 --average medic.bonus --vary rules.medic.dc=5..20 --target death=10% --write tuned.yaml`,
	}
	scenario.add(cmd)
	format.add(cmd)
	cmd.Flags().StringArrayVar(&request.Vary, "vary", nil, "a key and the values to try, as `KEY=VALUES` (repeatable)")
	cmd.Flags().StringArrayVar(&request.Targets, "target", nil, "what to aim at, as `MEASURE=VALUE`; the value may be a ruleset (repeatable)")
	cmd.Flags().StringArrayVar(&request.Average, "average", nil, "tune for the mean over this `KEY`; a repeated value weighs more (repeatable)")
	textFlag(cmd, &typedTop, "top", "list the nearest `N`")
	textFlag(cmd, &file, "write", "save the winner as a ruleset `FILE`")
	complete(cmd, "vary", scenario.completeSetting)
	complete(cmd, "target", scenario.completeMeasure("="))
	complete(cmd, "average", scenario.completeKey)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s, err := scenario.load(args)
		top, badTop := count("top", typedTop, 1, keys.MaxCells)
		if err := cmp.Or(err, badTop, guardOutput("write", file, safefile.YAML, s)); err != nil {
			return err
		}
		request.Top, request.Average = int(top), commas(request.Average)
		tuning, err := design.Tune(cmd.Context(), s, request, analysis.Options{})
		if err != nil {
			return err
		}
		if file != "" && tuning.Reached() {
			if err := writeWinner(tuning, file); err != nil {
				return fmt.Errorf("--write: %w", err)
			}
			defer say(cmd, append([]string{"Wrote " + file + "."}, tuning.LeftOut()...)...)
		} else if file != "" {
			defer say(cmd, "Did not write "+file+", since a target is out of reach.")
		}
		format.aside(cmd, append(text.Notes(tuning.Scenario), text.TuningNotes(tuning)...))
		if err := text.Tuning(cmd.OutOrStdout(), tuning, format.Format); err != nil || tuning.Reached() {
			return err
		}
		return errFailed
	}
	return cmd
}

func writeWinner(t *design.Tuning, path string) error {
	extension := filepath.Ext(path)
	if !strings.EqualFold(extension, ".yaml") && !strings.EqualFold(extension, ".yml") {
		return fmt.Errorf("a ruleset file's name ends in .yaml, and %s does not", path)
	}
	if _, err := os.Stat(path); err == nil {
		if _, err := rules.Load(path, ".", problem.Place{}); err != nil {
			return fmt.Errorf("%s is there already, and is not a ruleset file: choose another name", path)
		}
	}
	file, err := t.Winner(strings.TrimSuffix(filepath.Base(path), extension), func(script string) string {
		from, _ := filepath.Abs(filepath.Dir(path))
		script, _ = filepath.Abs(script)
		relative, _ := filepath.Rel(from, script) // there is none from one drive to another
		return filepath.ToSlash(cmp.Or(relative, script))
	})
	if err != nil {
		return err
	}
	return safefile.Write(path, []byte(file))
}
