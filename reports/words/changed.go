package words

import (
	"fmt"
	"slices"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// MostChanged is how many changed rulesets get a sentence each beside an answer.
const MostChanged = 5

// Changed says in a sentence how a ruleset of that name differs from its base. It returns "" if it does not.
func Changed(name string, about rules.About) string {
	const mostChanges = 3
	changes, base := about.Changes, about.Base
	if changes == nil {
		return ""
	}
	more := len(changes) - mostChanges
	if more > 1 {
		changes = append(changes[:mostChanges:mostChanges], "and "+phrase.Number(more)+" more")
	}
	if slices.Contains(rules.Builtins(), base) {
		builtin, _ := rules.Open(base)
		base = builtin.DisplayName()
	}
	return fmt.Sprintf("The rules of %s differ from %s (%s).", name, base, strings.Join(changes, "; "))
}

// ChangedRules says what rulesets' own files change, where the scenario's assumptions do not. Those tell
// what flags change, and all that differs in a ruleset with the name of a built-in or a mix.
func ChangedRules(s *scenarios.Scenario) []string {
	var sentences []string
	for _, r := range s.Rulesets() {
		named, err := rules.Load(r.Name, "", problem.Place{})
		isTold := err == nil && named.Script() == r.Script()
		changesRules := rules.Cell{Ruleset: r}.About(nil).Changes != nil
		if changesRules && !isTold {
			sentences = append(sentences, Changed(r.Name, About(s, r)))
		}
	}
	if len(sentences) > MostChanged {
		return []string{fmt.Sprintf("%d rulesets differ from their bases: the report of `simulate run` says how.",
			len(sentences))}
	}
	return sentences
}
