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
		notes = append(notes, srd(s, "Monsters and classes:"))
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

// srd names the System Reference Documents that a scenario draws on and their licence, or returns "".
func srd(s *scenarios.Scenario, opening string) string {
	versions := map[string]string{rules.SRD51Notice: "5.1", rules.SRD521Notice: "5.2.1"}
	var used []string
	for _, notice := range words.Notices(s) {
		used = append(used, versions[notice])
	}
	if used == nil {
		return ""
	}
	return opening + " System Reference Document " + phrase.And(used) + ", under CC BY 4.0."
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
