package words

import (
	"strings"

	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// DisplayNames returns what to call each ruleset. Where several are house rules over one base, the base's
// name is said only once. Where two would be called the same, they go by their plain names.
func DisplayNames(s *scenarios.Scenario) map[*rules.Ruleset]string {
	const leastToShorten = 3
	list := s.Rulesets()
	base := list[0].Base().DisplayName()
	names, users, overBase := map[*rules.Ruleset]string{}, map[string]int{}, 0
	for _, r := range list {
		names[r] = About(s, r).Label
		users[names[r]]++
		if names[r] == base || strings.HasPrefix(names[r], base+" + ") {
			overBase++
		}
	}
	for r, name := range names {
		if users[name] > 1 {
			names[r] = r.Name
		} else if overBase == len(list) && len(list) >= leastToShorten && name != base {
			names[r] = strings.TrimPrefix(name, base+" + ")
		}
	}
	return names
}
