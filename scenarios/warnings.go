package scenarios

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
	"deathsdoor/rules/situation"
)

// hollowKeys warns of the keys in a file that hold {} and are no group of keys.
func hollowKeys(file *yamlfile.Node) []string {
	names := keys.Names(slices.Concat(rules.ScenarioKeys(), plan.Keys(), rules.RulesetKeys()))
	// Under these, the user chooses the names.
	open := []string{plan.Members.Name, "monsters", plan.Day.Name, plan.Adventure.Name}
	warnings := keys.Hollow(file, names, slices.Concat(topKeys, open)...)
	for _, f := range file.Fields {
		if f.Name == "check" {
			warnings = append(warnings, keys.Hollow(f.Value, nil)...)
		}
	}
	return warnings
}

func (s *Scenario) hollowWarnings() []string {
	warnings := slices.Clone(s.hollow)
	for _, e := range s.entries {
		warnings = append(warnings, e.ruleset.Warnings()...)
	}
	return warnings
}

// rolledTwice returns a sentence for each bonus that holds a d20, as if it were the whole roll.
func (s *Scenario) rolledTwice() []string {
	bonuses := []*keys.Key{situation.SaveBonus, situation.CONSaveBonus, situation.MedicBonus}
	var notes []string
	for _, setting := range s.situationSettings() {
		isBonus := func(k *keys.Key) bool {
			return strings.HasSuffix(setting.Key.Name, strings.TrimPrefix(k.Name, "character."))
		}
		if !slices.ContainsFunc(bonuses, isBonus) && !strings.HasSuffix(setting.Key.Name, ".medicine") {
			continue
		}
		for _, v := range keys.Distinct(setting.Values) {
			if rest, ok := withoutD20(v.String()); ok {
				notes = append(notes, fmt.Sprintf("The d20 is already rolled, and %s=%s adds a second one: did you mean %s?",
					setting.Key.Name, v, rest))
			}
		}
	}
	return notes
}

// withoutD20 returns what is left of some dice, in their one spelling, once an added d20 is taken out.
func withoutD20(dice string) (rest string, found bool) {
	terms := strings.Split(strings.ReplaceAll(dice, "-", "+-"), "+")
	i := slices.IndexFunc(terms, func(term string) bool { return term == "1d20" || strings.HasPrefix(term, "2d20k") })
	if i < 0 {
		return "", false
	}
	rest = strings.ReplaceAll(strings.Join(slices.Delete(terms, i, i+1), "+"), "+-", "-")
	return cmp.Or(rest, "0"), true
}
