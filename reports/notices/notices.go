// Package notices holds the licences and credits of what the program links and embeds.
package notices

import (
	_ "embed"
	"strings"

	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
)

// modules is generated from the build, by `go test ./reports/notices -update`.
//
//go:embed modules.txt
var modules string

// srd51 is the credit that the licence of that document asks for, word for word.
const srd51 = "This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of " +
	"the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is " +
	"licensed under the Creative Commons Attribution 4.0 International License available at " +
	"https://creativecommons.org/licenses/by/4.0/legalcode."

func heading(title string) string { return "\n" + title + "\n" + strings.Repeat("=", 79) + "\n\n" }

// Text returns all the notices.
func Text() (string, error) {
	var b strings.Builder
	b.WriteString("Death's Door includes the work of others, on the terms below. They are not its own licence.\n")
	b.WriteString(heading("Monsters, budgets of XP, and the rules of 5e-2024"))
	b.WriteString(plan.Credit + "\n\nChanges: " + plan.Changes + "\n")
	b.WriteString(heading("The rules of 5e"))
	b.WriteString(srd51 + "\n\nChanges: the dying rules are restated as keys.\n")
	b.WriteString(heading("The other built-in rulesets"))
	b.WriteString("Each restates the mechanics of its source in our own words and code.\n\n")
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
