package arrowfile

import (
	"slices"
	"strings"

	"deathsdoor/rules/mechanics"
	"deathsdoor/scenarios"
)

// A file's metadata says which revision of the rules made it. Those of revision 1 say nothing.
const (
	revisionKey   = "rules_revision"
	rulesRevision = "3"
)

// earlierDefaults removes two lines in which revisions 1 and 2 spelt out a default that has changed since.
// Neither was anyone's choice, and the scripts saved with them give no Hero Dice of their own.
var earlierDefaults = strings.NewReplacer(
	"\ncharacter.hero_dice: 0\n", "\n",
	"\n    wounds.table: [{up_to: 1, name: lost_limb, limb: true, lesser: damaged_limb}, "+
		"{up_to: 3, name: lost_extremity, limb: true, lesser: damaged_limb}, "+
		"{up_to: 6, name: damaged_limb, limb: true}, {up_to: 9, name: scar}]\n", "\n",
)

// inTodaysTerms returns the text of a saved scenario, as today's defaults would have it.
func inTodaysTerms(text, revision string) string {
	if revision == rulesRevision {
		return text
	}
	return earlierDefaults.Replace(text)
}

// asPlayed turns off the rules that a revision lacked. Scripts are saved whole, and need nothing.
func asPlayed(s *scenarios.Scenario, revision string) (*scenarios.Scenario, error) {
	if revision == rulesRevision {
		return s, nil
	}
	feelsExhaustion := func(c scenarios.Cell) bool {
		key := mechanics.ExhaustionEffect.Name
		return c.Value(key).Word() == "disadvantage" && c.Idle(key) == ""
	}
	if slices.ContainsFunc(s.Cells(), feelsExhaustion) { // no key turns this off
		s.Earlier = "In the version that made these results, exhaustion never halved the hit point maximum."
	}
	var set []string
	anyKeyed := false
	for _, r := range s.Rulesets() {
		anyKeyed = anyKeyed || !r.Scripted()
		if s.IsCampaign() && s.HeldCell(r).UsesStandInWounds() {
			set = append(set, r.Name+":rules.wounds.effects=false")
		}
		if s.IsCampaign() && !r.Scripted() && s.HeldCell(r).Value(mechanics.Dazed.Name).Bool() {
			set = append(set, r.Name+":"+mechanics.Dazed.Name+"=false")
		}
	}
	if revision == "" && anyKeyed {
		set = append(set, "rules.hits.double_dice=false")
	}
	if set == nil {
		return s, nil
	}
	return s.With(scenarios.Options{Set: set})
}
