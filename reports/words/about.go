package words

import (
	"fmt"
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// InWords returns one of a scenario's rulesets as sentences, with the scenario's changes to it.
func InWords(s *scenarios.Scenario, r *rules.Ruleset) []string {
	return firstCell(s, r).InWords(variedIn(s, r))
}

// About says how to show and credit one of a scenario's rulesets, with the scenario's changes to it.
func About(s *scenarios.Scenario, r *rules.Ruleset) rules.About {
	return firstCell(s, r).About(variedIn(s, r))
}

func firstCell(s *scenarios.Scenario, r *rules.Ruleset) scenarios.Cell {
	return s.Cells()[slices.IndexFunc(s.Cells(), func(c scenarios.Cell) bool { return c.Ruleset == r })]
}

// variedIn returns the wording of each key that has several values for a ruleset, and "" for any other.
func variedIn(s *scenarios.Scenario, r *rules.Ruleset) func(key string) string {
	varied := map[string]string{}
	for _, setting := range s.Settings(r) {
		if len(keys.Distinct(setting.Values)) > 1 {
			varied[setting.Key.Name] = Summarize(setting.Key, setting.Values)
		}
	}
	return func(key string) string { return varied[key] }
}

// Summarize words a key's values briefly, as in "+2", "-1 to +5" or "none, +0 and +4".
func Summarize(k *keys.Key, values []keys.Value) string {
	values = keys.Distinct(values)
	run := k.Kind == keys.Integer
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = k.Show(v)
		run = run && v.Word() == "" && v.Rolled() == nil && v.Int() == values[0].Int()+i
	}
	if n := len(texts); n > 8 && !run {
		return fmt.Sprintf("%d values from %s to %s", n, texts[0], texts[n-1])
	} else if n > 2 && run {
		return texts[0] + " to " + texts[n-1]
	}
	return phrase.And(texts)
}

// Notices returns the licence notices of the System Reference Documents that a scenario draws on.
func Notices(s *scenarios.Scenario) []string { return rules.Notices(s.IsCampaign(), s.Rulesets()...) }

// SRDCredit names the documents of some licence notices, and their licence. It returns "" if there are none.
func SRDCredit(opening string, notices []string) string {
	versions := map[string]string{rules.SRD51Notice: "5.1", rules.SRD521Notice: "5.2.1"}
	var used []string
	for _, notice := range notices {
		used = append(used, versions[notice])
	}
	if used == nil {
		return ""
	}
	return opening + " System Reference Document " + phrase.And(used) + ", under CC BY 4.0."
}
