package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"deathsdoor/analysis/tune"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/safefile"
	"deathsdoor/reports/text"
)

func tuneCommand() *cobra.Command {
	var force bool
	var scenario scenarioFlags
	var format formatFlag
	var request tune.Request
	var sampling samplingFlags
	var targets []string
	var file string
	typedTop := "5"
	cmd := &cobra.Command{
		Use:   "tune [SCENARIO] --vary KEY=VALUES --target MEASURE=VALUE",
		Short: "Find the values that give the feel you want",
		Long: `Tune tries every combination of the varied keys, and lists the best, for each ruleset and each value
of the other axes. Those that meet every limit come first. The other targets count in the order
given: the next one decides among those within a tenth of this one. In a campaign it ranks
estimates, and marks those that it cannot tell from the best. It exits with 1 if no combination
meets every limit, or a target is out of reach.`,
		Example: `  simulate tune --rulesets 5e --vary rules.death_save.dc=5..18 --target survival=50% --write even-odds.yaml
  simulate tune --rulesets severe-injury --vary rules.death_save.dc=8..14 --target survival=5e
  simulate tune --rulesets vf5e --vary rules.death_save.dc=5..15 --target death=20%..30% --target "wound_rate<=15%"
  simulate tune --rulesets 5e --medic 0,0,4 --average medic.bonus --vary rules.medic.dc=5..20 --target death=10%
  simulate tune --rulesets 5e --vary "foes.hindered=0%..60% by 5%" --target falls=20 --runs 500`,
	}
	scenario.add(cmd)
	format.add(cmd)
	sampling.add(cmd, &scenario, "play at most `N` campaigns of a combination (default: the scenario's, or 10,000)")
	cmd.Flags().StringArrayVar(&request.Vary, "vary", nil,
		"a key and the values to try, as `KEY=VALUES` (repeatable)")
	cmd.Flags().StringArrayVar(&targets, "target", nil,
		"what to aim at, as `MEASURE=VALUE`, or a limit: =LOW..HIGH, <= or >=; a value may be a ruleset (repeatable)")
	cmd.Flags().StringArrayVar(&request.Average, "average", nil,
		"tune for the mean over this `KEY`; a repeated value weighs more (repeatable)")
	textFlag(cmd, &typedTop, "top", "list the nearest `N`")
	textFlag(cmd, &file, "write", "save the winner as a ruleset `FILE`, or as a scenario if the situation is what varies")
	forceFlag(cmd, &force)
	complete(cmd, "vary", scenario.completeSetting)
	complete(cmd, "target", scenario.completeMeasure("="))
	complete(cmd, "average", scenario.completeKey)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s, err := scenario.load(args)
		top, badTop := count("top", typedTop, 1, keys.MaxCells)
		o, badWorkers := sampling.options()
		if err := cmp.Or(err, badTop, badWorkers, checkWinnerFile(file, force)); err != nil {
			return err
		}
		if request.Vary == nil || targets == nil {
			return errors.New("say what to vary and what to aim at, " +
				"as in --vary rules.death_save.dc=5..18 --target survival=50%")
		}
		request.Top, request.Average = int(top), commas(request.Average)
		if request.Targets, err = tune.ParseTargets(s, request, targets); err != nil {
			return err
		}
		stop := showProgress(cmd, &o, unknownTotal)
		tuning, err := tune.Search(cmd.Context(), s, request, o)
		stop()
		if err != nil {
			return err
		}
		format.aside(cmd, append(text.Notes(tuning.Scenario), text.TuningNotes(tuning)...))
		if err := text.Tuning(cmd.OutOrStdout(), tuning, format.Format); err != nil {
			return err
		}
		if !tuning.Reached() {
			if file != "" {
				say(cmd, "Did not write "+file+", since the targets are not met.")
			}
			return errFailed
		}
		if file == "" {
			return nil
		}
		notes, err := writeWinner(tuning, file, force)
		say(cmd, notes...)
		return problem.Option("write", "", err)
	}
	return cmd
}

func checkWinnerFile(path string, force bool) error {
	extension := strings.ToLower(filepath.Ext(path))
	if path != "" && extension != ".yaml" && extension != ".yml" {
		return fmt.Errorf("--write: a ruleset's or a scenario's file ends in .yaml, and %s does not", path)
	}
	return guardOutput("write", path, force)
}

// writeWinner saves the winner, and returns what to say of it.
func writeWinner(t *tune.Tuning, path string, force bool) (notes []string, err error) {
	locate := func(script string) string {
		from, _ := filepath.Abs(filepath.Dir(path))
		script, _ = filepath.Abs(script)
		relative, _ := filepath.Rel(from, script) // there is none from one drive to another
		return filepath.ToSlash(cmp.Or(relative, script))
	}
	var file string
	if t.WritesScenario() {
		winner, err := t.WinningScenario()
		if err != nil {
			return nil, err
		}
		file = winner.File(locate)
	} else {
		file, err = t.Winner(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), locate)
		if err != nil {
			return nil, err
		}
		notes = t.LeftOut()
	}
	if err := safefile.Save(path, []byte(file), force); err != nil {
		return nil, err
	}
	return append([]string{"Wrote " + path + "."}, notes...), nil
}
