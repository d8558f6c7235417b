// Package mechanics is the rulebook of the 5e family: one procedure, which keys adjust.
//
// Each file is one mechanic. It holds the mechanic's keys, what each needs in order to matter, the
// mechanic in words, our readings of it, and then its steps, numbered as in docs/rules.md.
package mechanics

import (
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/rules/internal/explain"
)

// mechanic is what one file of the rulebook declares, beside its steps.
type mechanic struct {
	keys     []*keys.Key
	needs    needs // of its own keys, and of the scenario's keys that it uses
	words    func(w explain.Wording) string
	readings []explain.Reading
}

// needs holds what must be so for each key to matter.
type needs map[*keys.Key][]explain.Need

// rulebook holds the mechanics in the order of play.
var rulebook = []*mechanic{
	&falling, &deathSaves, &marks, &wakefulness, &turns, &blows, &allies, &exhaustion, &conSaves, &wounds, &resting,
	&narration,
}

// Keys returns the keys of a ruleset. Their defaults are the rules of 5e, and their order is that of a
// table's columns.
func Keys() []*keys.Key {
	return slices.Concat(deathSaves.keys, falling.keys, blows.keys, wakefulness.keys, allies.keys,
		exhaustion.keys, wounds.keys, resting.keys, narration.keys)
}

// Needs returns, by name, what must be so for each key to matter.
func Needs() map[string][]explain.Need {
	all := map[string][]explain.Need{}
	for _, m := range rulebook {
		for k, list := range m.needs {
			all[k.Name] = append(all[k.Name], list...)
		}
	}
	return all
}

// InWords returns the rules as sentences, a line for each mechanic that has anything to say.
func InWords(w explain.Wording) []string {
	var lines []string
	for _, m := range rulebook {
		if m.words == nil {
			continue
		}
		line := strings.Join(strings.Fields(m.words(w)), " ")
		if line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// Readings returns our readings, whichever rules they apply to.
func Readings() []explain.Reading {
	var all []explain.Reading
	for _, m := range rulebook {
		all = append(all, m.readings...)
	}
	return all
}
