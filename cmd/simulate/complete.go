package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

const noFiles = cobra.ShellCompDirectiveNoFileComp

func complete(cmd *cobra.Command, flag string, f cobra.CompletionFunc) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, f)) // it fails only for a flag that we forgot to add
}

// offer completes the last item of a list that is parted by commas, or follows an equals sign.
func offer(typed string, candidates []string) []string {
	done := typed[:strings.LastIndexAny(typed, ",=")+1]
	var offers []string
	for _, c := range candidates {
		if strings.HasPrefix(done+c, typed) && !slices.Contains(offers, done+c) {
			offers = append(offers, done+c)
		}
	}
	return offers
}

func completeScenario(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, noFiles
	}
	return offer(typed, scenarios.Bundled()), cobra.ShellCompDirectiveDefault
}

func completeRulesets(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return offer(typed, rules.Builtins()), cobra.ShellCompDirectiveDefault
}

// soFar returns the scenario of a command line that is still being typed.
func (f *scenarioFlags) soFar(args []string) *scenarios.Scenario {
	rulesets := slices.Compact(slices.Sorted(slices.Values(commas(f.Rulesets)))) // cobra reads the flags twice
	s, err := scenarios.Load(append(args, f.usual)[0], scenarios.Options{Rulesets: rulesets})
	if err != nil {
		s, _ = scenarios.Load("", scenarios.Options{})
	}
	return s
}

func (f *scenarioFlags) keys(args []string) []*keys.Key {
	all := slices.Clone(rules.ScenarioKeys())
	for _, r := range f.soFar(args).Rulesets() {
		all = append(all, r.Keys()...)
	}
	return all
}

func (f *scenarioFlags) completeKey(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	return offer(typed, keys.Names(f.keys(args))), noFiles
}

func (f *scenarioFlags) completeSetting(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	all := f.keys(args)
	name, _, hasValue := strings.Cut(typed, "=")
	if k := keys.Find(all, name); hasValue && k != nil && k.Kind == keys.Switch {
		return offer(typed, []string{"true", "false"}), noFiles
	} else if hasValue && k != nil {
		return offer(typed, k.Words), noFiles
	}
	var names []string
	for _, k := range all {
		names = append(names, k.Name+"=\t"+k.Label)
	}
	return offer(typed, names), noFiles | cobra.ShellCompDirectiveNoSpace
}

// completeMeasure offers the measures, each followed by suffix.
func (f *scenarioFlags) completeMeasure(suffix string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		names := analysis.MeasureNames(f.soFar(args))
		for i := range names {
			names[i] += suffix
		}
		if suffix == "" {
			return offer(typed, names), noFiles
		}
		return offer(typed, names), noFiles | cobra.ShellCompDirectiveNoSpace
	}
}
