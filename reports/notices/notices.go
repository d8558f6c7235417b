// Package notices holds the licences and credits of what the program links and embeds.
package notices

import (
	_ "embed"
	"strings"

	"deathsdoor/rules"
)

// modules is generated from the build, by `go test ./reports/notices -update`.
//
//go:embed modules.txt
var modules string

func heading(title string) string { return "\n" + title + "\n" + strings.Repeat("=", 79) + "\n\n" }

// Text returns all the notices.
func Text() (string, error) {
	var b strings.Builder
	b.WriteString("Death's Door includes the work of others, on the terms below. They are not its own licence.\n")
	b.WriteString(heading("The System Reference Documents"))
	b.WriteString(rules.SRD521Notice + "\n\n" + rules.SRD51Notice + "\n\n")
	b.WriteString("Changes: the rules for dying, combat, classes and spells are restated as keys and code, and " +
		"simplified. Monsters and budgets of XP are reduced to their numbers, in a form of our own.\n")
	b.WriteString(heading("The other built-in rulesets"))
	b.WriteString("Each restates the mechanics of its source in our own words and code. Death's Door is not\n" +
		"affiliated with, or endorsed by, the publishers or authors of these games.\n\n")
	for _, name := range rules.Builtins() {
		r, err := rules.Open(name)
		if err != nil {
			return "", err
		}
		if !strings.HasPrefix(r.Source, "System Reference Document") { // whose licence allows no other credit
			b.WriteString(name + ": " + r.Source + "\n")
		}
	}
	return b.String() + modules, nil
}
