package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/reports/charts"
	"deathsdoor/reports/printing"
	"deathsdoor/reports/text"
	"deathsdoor/scenarios"
)

// once is a flag that takes one value. An empty one, or a second, would otherwise be dropped in silence.
type once struct {
	value *string
	given bool
}

func (o *once) String() string { return *o.value }
func (*once) Type() string     { return "string" }

func (o *once) Set(value string) error {
	if o.given {
		return errors.New("the flag is given twice: keep one")
	} else if strings.TrimSpace(value) == "" {
		return errors.New("the value is empty: give one, or leave the flag out")
	}
	*o.value, o.given = value, true
	return nil
}

// textFlag adds a flag whose default is what into holds now.
func textFlag(cmd *cobra.Command, into *string, name, usage string) {
	cmd.Flags().Var(&once{value: into}, name, usage)
}

// commas returns the items of a flag that may be repeated, and may hold several.
func commas(flags []string) []string {
	var items []string
	for _, flag := range flags {
		for item := range strings.SplitSeq(flag, ",") {
			items = append(items, strings.TrimSpace(item))
		}
	}
	return items
}

// count reads a flag's number. A flag that was not given is 0.
func count(name, typed string, least, most int64) (int64, error) {
	if typed == "" {
		return 0, nil
	}
	n, err := keys.ParseCount(typed, least, most)
	if err != nil {
		return 0, fmt.Errorf("--%s: %w", name, err)
	}
	return n, nil
}

// scenarioFlags are those of every command that takes a scenario.
type scenarioFlags struct {
	scenarios.Options
	con, medic string
	usual      string // the scenario to take when none is named
}

func (f *scenarioFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.Rulesets, "rulesets", nil, "built-in names or files, as `A,B`")
	cmd.Flags().StringArrayVar(&f.Set, "set", nil,
		"replace a key, as `KEY=VALUES` or RULESET:KEY=VALUES (repeatable)")
	textFlag(cmd, &f.con, "con", "CON modifier `VALUES`, such as 2 or -1..5")
	textFlag(cmd, &f.medic, "medic", "Medicine bonus `VALUES`, such as 3 or none,0,4")
	if cmd.Args == nil {
		cmd.Args, cmd.ValidArgsFunction = arguments(0, 1), completeScenario
	}
	complete(cmd, "rulesets", completeRulesets)
	complete(cmd, "set", f.completeSetting)
}

func (f *scenarioFlags) options() scenarios.Options {
	o := f.Options
	o.Rulesets, o.Set, o.CheckCharts = commas(o.Rulesets), nil, charts.CheckSettings
	if f.con != "" {
		o.Set = append(o.Set, "character.con="+f.con)
	}
	if f.medic != "" {
		o.Set = append(o.Set, "medic.bonus="+f.medic)
	}
	o.Set = append(o.Set, f.Set...)
	return o
}

func (f *scenarioFlags) load(args []string) (*scenarios.Scenario, error) {
	for _, typed := range slices.Concat(f.Rulesets, f.Set, []string{f.con, f.medic}) {
		if strings.HasSuffix(typed, ",") && len(args) > 0 {
			return nil, fmt.Errorf("the shell cut %s at its space: leave the space out, or put the list in quotes",
				problem.Quote(typed+" "+args[0]))
		}
	}
	if len(args) > 0 {
		return scenarios.Load(args[0], f.options())
	}
	// The usual scenario is a grid of lone days, with far more cells and runs than a campaign wants.
	makesCampaign := func(setting string) bool {
		key, _ := scenarios.KeyIn(setting)
		return plan.Claims(key)
	}
	if slices.ContainsFunc(f.Set, makesCampaign) {
		return scenarios.Load("", f.options())
	}
	return scenarios.Load(f.usual, f.options())
}

// formatFlag is --format.
type formatFlag struct{ printing.Format }

func (f *formatFlag) add(cmd *cobra.Command) {
	f.Format = printing.Plain
	cmd.Flags().Var(f, "format", "text, markdown, csv or json")
	complete(cmd, "format", cobra.FixedCompletions(printing.Formats(), cobra.ShellCompDirectiveNoFileComp))
}

func (f *formatFlag) String() string { return string(f.Format) }
func (*formatFlag) Type() string     { return "FORMAT" }

func (f *formatFlag) Set(typed string) (err error) {
	f.Format, err = printing.ParseFormat(typed)
	return err
}

// aside says the notes that a table for programs has no room for.
func (f *formatFlag) aside(cmd *cobra.Command, notes []string) {
	if !f.ForPeople() {
		say(cmd, notes...)
	}
}

// viewFlags say what to print of some results.
type viewFlags struct {
	formatFlag
	view text.View
}

func (f *viewFlags) add(cmd *cobra.Command, scenario *scenarioFlags) {
	f.formatFlag.add(cmd)
	cmd.Flags().StringArrayVar(&f.view.Measures, "measure", nil, "the measures to print, as `A,B`")
	textFlag(cmd, &f.view.Against, "against", "show each ruleset's difference from this `RULESET`")
	complete(cmd, "measure", scenario.completeMeasure(""))
	complete(cmd, "against", completeRulesets)
}

func (f *viewFlags) check(s *scenarios.Scenario) (text.View, error) {
	v := f.view
	v.Format, v.Measures, v.Average = f.Format, commas(v.Measures), commas(v.Average)
	return v.Check(s)
}

const maxWorkers = 1024

// samplingFlags are those of every command that may sample.
type samplingFlags struct{ workers string }

func (f *samplingFlags) add(cmd *cobra.Command, scenario *scenarioFlags, runsUsage string) {
	textFlag(cmd, &scenario.Runs, "runs", runsUsage)
	textFlag(cmd, &scenario.Seed, "seed", "the seed `N` (default: the scenario's, or 1)")
	textFlag(cmd, &f.workers, "workers", "use `N` workers (default: one for each core); the results are the same")
}

// campaignRuns is the usage of --runs where only a campaign is sampled.
const campaignRuns = "play `N` campaigns in each cell (default: the scenario's, or 10,000)"

func (f *samplingFlags) options() (analysis.Options, error) {
	workers, err := count("workers", f.workers, 0, maxWorkers)
	return analysis.Options{Workers: int(workers)}, err
}
