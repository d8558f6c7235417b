// Package mechanics is the rulebook of the 5e family: one procedure, which keys adjust.
//
// Each file is one mechanic. It holds the mechanic's keys, what each needs in order to matter, the
// mechanic in words, our readings of it, and then its steps, numbered as in docs/rules.md.
package mechanics

import (
	"fmt"
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/rules/explain"
)

// mechanic is what one file of the rulebook declares, beside its steps.
type mechanic struct {
	keys     []*keys.Key
	needs    needs // of its own keys, and of the scenario's keys that it uses
	words    func(w *explain.Wording)
	readings []explain.Reading
}

// needs holds what must be so for each key to matter.
type needs map[*keys.Key][]explain.Need

// rulebook holds the mechanics. Under each heading, their sentences come in this order.
var rulebook = []*mechanic{
	&exhaustion, &falling, &negativeHP, &turns, &deathSaves, &marks, &wakefulness, &blows, &healing, &allies,
	&resting, &conSaves, &wounds, &whenRules, &narration,
}

// Keys returns the keys of a ruleset. Their defaults are the rules of 5e, and their order is that of a
// table's columns.
func Keys() []*keys.Key {
	return slices.Concat(deathSaves.keys, falling.keys, blows.keys, wakefulness.keys, allies.keys,
		healing.keys, negativeHP.keys, exhaustion.keys, wounds.keys, resting.keys, narration.keys, whenRules.keys)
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

// InWords says the rules to a player.
func InWords(w *explain.Wording) {
	for _, m := range rulebook {
		if m.words != nil {
			m.words(w)
		}
	}
}

// Readings returns our readings, whichever rules they apply to.
func Readings() []explain.Reading {
	var all []explain.Reading
	for _, m := range rulebook {
		all = append(all, m.readings...)
	}
	return all
}

// Conflict returns a key whose value the ruleset of that name rules out, and why; or nil and nil.
func Conflict(v explain.Values, ruleset string) (*keys.Key, error) {
	if tracksDepth.Holds(v) && hasZeroHPState(v) {
		return depthTracked, fmt.Errorf("%s has both %s and the %s, two ways to count HP below 0: turn one off",
			ruleset, depthTracked.Label, zeroHPState.Label)
	}
	return tallyBroughtIn(v, ruleset)
}

// Stuck says what to change when the day never ends.
func (r *Rules) Stuck(resting bool) string {
	loop := undoingEffects(r.values)
	switch {
	case resting:
		return "No recovery save can succeed, and no relapse can kill: lower the recovery DC, or let the rescue fail."
	case loop != "":
		return "These rules undo the tally as fast as it grows. " + loop + " Let the tally reach one of its limits."
	case !r.On(savesRolled):
		return "No death save is rolled, and nothing takes its place: add a rule that ends the dying, " +
			"such as a level of exhaustion each turn."
	default:
		return "Let the death saves reach one of their limits."
	}
}
