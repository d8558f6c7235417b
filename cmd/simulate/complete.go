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

// directive tells the shell what else to do, such as whether to offer files too.
type directive = cobra.ShellCompDirective

const noFiles = cobra.ShellCompDirectiveNoFileComp

func complete(cmd *cobra.Command, flag string, f cobra.CompletionFunc) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, f)) // it fails only for a flag that we forgot to add
}

// offer completes the last item of a list that is parted by commas, or follows an equals sign.
func offer(typed string, candidates []string) []string {
	return offerAfter(typed[:strings.LastIndexAny(typed, ",=")+1], typed, candidates)
}

func offerAfter(done, typed string, candidates []string) []string {
	var offers []string
	for _, c := range candidates {
		if strings.HasPrefix(done+c, typed) && !slices.Contains(offers, done+c) {
			offers = append(offers, done+c)
		}
	}
	return offers
}

func completeScenario(_ *cobra.Command, args []string, typed string) ([]string, directive) {
	if len(args) > 0 {
		return nil, noFiles
	}
	return offer(typed, scenarios.Bundled()), cobra.ShellCompDirectiveDefault
}

func completeRulesets(_ *cobra.Command, _ []string, typed string) ([]string, directive) {
	if strings.LastIndex(typed, "+") > strings.LastIndex(typed, ",") {
		return offerAfter(typed[:strings.LastIndex(typed, "+")+1], typed, houseRuleNames()), noFiles
	}
	return offer(typed, rules.Builtins()), cobra.ShellCompDirectiveDefault
}

func houseRuleNames() []string {
	var names []string
	for _, rule := range rules.Catalogue() {
		names = append(names, rule.Name)
	}
	return names
}

// soFar returns the scenario of a command line that is still being typed.
func (f *scenarioFlags) soFar(args []string) *scenarios.Scenario {
	rulesets := commas(slices.Compact(slices.Sorted(slices.Values(f.Rulesets)))) // cobra reads the flags twice
	s, err := scenarios.Load(append(args, f.usual)[0], scenarios.Options{Rulesets: rulesets})
	if err != nil {
		s, _ = scenarios.Load("", scenarios.Options{})
	}
	return s
}

// keysOf returns the keys of a scenario and of all its rulesets.
func keysOf(s *scenarios.Scenario) []*keys.Key {
	var all []*keys.Key
	for _, r := range s.Rulesets() {
		all = append(all, s.HeldCell(r).Keys()...)
	}
	return all
}

func (f *scenarioFlags) completeKey(_ *cobra.Command, args []string, typed string) ([]string, directive) {
	return offer(typed, keys.Names(keysOf(f.soFar(args)))), noFiles
}

// completeSetting completes KEY=VALUES and RULESET:KEY=VALUES.
func (f *scenarioFlags) completeSetting(_ *cobra.Command, args []string, typed string) ([]string, directive) {
	s := f.soFar(args)
	all, done, spell := append(keysOf(s), campaignKeys(s, typed)...), "", func(k *keys.Key) string { return k.Name }
	names := monsterGroups(typed)
	for _, r := range s.Rulesets() {
		if strings.HasPrefix(typed, r.Name+":") {
			done, spell = r.Name+":", (*keys.Key).Short
			all = append(s.HeldCell(r).Keys(), campaignKeys(s, typed[len(done):])...)
		}
		names = append(names, r.Name+":\ta key of this ruleset alone")
	}
	if done != "" {
		names = nil
	}
	if strings.HasPrefix(typed, done+"rules.") {
		spell = func(k *keys.Key) string { return k.Name }
	}
	for _, k := range all {
		if !strings.HasPrefix(typed, done+spell(k)+"=") {
			names = append(names, spell(k)+"=\t"+k.Label)
		} else if k.Kind == keys.Switch {
			return offer(typed, []string{"true", "false"}), noFiles
		} else {
			return offer(typed, wordsOf(k)), noFiles
		}
	}
	return offerAfter(done, typed, names), noFiles | cobra.ShellCompDirectiveNoSpace
}

// completeMeasure offers the measures, each followed by suffix.
func (f *scenarioFlags) completeMeasure(suffix string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, typed string) ([]string, directive) {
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
