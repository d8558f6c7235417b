package charts

import (
	"fmt"
	"slices"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/reports/words"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// credits names the sources of a scenario's rules. Changed rules are set apart, with what changed.
func credits(s *scenarios.Scenario, names map[*rules.Ruleset]string) (notes []string) {
	var sources, origins []string
	changed := map[string][]*rules.Ruleset{}
	for _, r := range s.Rulesets() {
		about := words.About(s, r)
		source := strings.TrimSuffix(about.Credit, ".")
		if about.Changes != nil {
			if changed[source] == nil {
				origins = append(origins, source)
			}
			changed[source] = append(changed[source], r)
		} else if source != "" && !slices.Contains(sources, source) {
			sources = append(sources, source)
		}
	}
	if sources != nil {
		notes = append(notes, "Rules: "+strings.Join(sources, "; ")+".")
	}
	if s.IsCampaign() {
		notes = append(notes, words.SRDCredit("Monsters and classes:", words.Notices(s)))
	} else if !strings.Contains(strings.Join(slices.Concat(sources, origins), " "), "System Reference Document") {
		notes = append(notes, words.SRDCredit("Uses", words.Notices(s))) // rules that rest on 5e's need not say so
	}
	for _, origin := range origins {
		said := origin
		for _, source := range sources { // once is enough
			said = strings.Replace(said, " ("+source+")", "", 1)
		}
		notes = append(notes, fmt.Sprintf("%s: %s.", phrase.Capital(said), changes(s, changed[origin], names)))
	}
	return notes
}

// changes says what is changed in each of some rulesets. Many that are named for their house rules are
// only counted.
func changes(s *scenarios.Scenario, list []*rules.Ruleset, names map[*rules.Ruleset]string) string {
	const mostSpeltOut, mostChanges = 3, 3
	var parts []string
	named := 0
	for _, r := range list {
		about := words.About(s, r)
		isMix := len(r.HouseRules()) > 0 && about.Label == r.DisplayName() && strings.Contains(about.Label, " + ")
		if isMix && len(list) > mostSpeltOut {
			named++
			continue
		}
		said := about.Changes
		if len(said) > mostChanges+1 {
			said = append(said[:mostChanges], fmt.Sprintf("and %d more", len(said)-mostChanges))
		}
		parts = append(parts, fmt.Sprintf("%s (%s)", strings.TrimSuffix(names[r], " (changed)"), strings.Join(said, "; ")))
	}
	if named > 0 {
		parts = append(parts, fmt.Sprintf("%s, each by the house rules that it is named for", phrase.Count(named, "ruleset")))
	}
	return strings.Join(parts, ", ")
}
