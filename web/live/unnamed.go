package live

import (
	"fmt"
	"regexp"
	"strings"

	"deathsdoor/internal/phrase"
)

// unnamed, with any number after it, is the name of a house rule until its user gives it one.
const unnamed = "House rule"

var isUnnamed = regexp.MustCompile(`^` + unnamed + `( \d+)?$`)

// nameFromRules names a house rule for its changes, as in "Failures persist + death save DC 12".
func (e *contender) nameFromRules() string {
	var changes []string
	for _, rule := range e.With {
		changes = append(changes, ruleTitle(rule))
	}
	for _, change := range changesOf(e.own, "") {
		said := change.Key.Say(change.Values[0])
		if len(said) > longestName/2 {
			said = change.Key.Label + " changed"
		}
		changes = append(changes, said)
	}
	name := strings.Join(changes, " + ")
	if len(name) > longestName/2 && len(changes) > 1 {
		name = fmt.Sprintf("%s + %d more", changes[0], len(changes)-1)
	}
	if e.Base != "5e" {
		name = e.plain.Base().DisplayName() + ", " + name
	}
	if len(name) > longestName {
		name = string([]rune(name + strings.Repeat(" ", longestName))[:longestName-1]) + "…"
	}
	return phrase.Capital(name)
}
