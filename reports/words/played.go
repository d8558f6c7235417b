package words

import (
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
	"deathsdoor/rules/situation"
	"deathsdoor/scenarios"
)

// playedWith names what decides each ruleset's figures, as in "pf2e is played with 1 hero point". Each
// sentence begins with a space.
func playedWith(s *scenarios.Scenario, name func(*rules.Ruleset) string) string {
	const mostNamed = 4
	var texts []string
	holders := map[string][]string{}
	for _, r := range s.Rulesets() {
		text := assumedBy(s, r)
		if text != "" && holders[text] == nil {
			texts = append(texts, text)
		}
		holders[text] = append(holders[text], name(r))
	}
	said := ""
	for _, text := range texts {
		switch names := holders[text]; {
		case len(s.Rulesets()) == 1:
			said += " Played with " + text + "."
		case len(names) == 1:
			said += " " + names[0] + " is played with " + text + "."
		case len(names) > mostNamed:
			said += " " + phrase.Count(len(names), "ruleset") + " are played with " + text + "."
		default:
			said += " " + phrase.And(names) + " are played with " + text + "."
		}
	}
	return said
}

// assumedBy returns what a ruleset's cells assume, or "" if an axis gives them too many answers to list.
func assumedBy(s *scenarios.Scenario, r *rules.Ruleset) string {
	const most = 3
	// Asking runs a script, so cells that differ only in other keys are asked once.
	bearing := slices.DeleteFunc(s.Varying(), func(k *keys.Key) bool {
		return !k.OfRuleset() && !slices.Contains([]string{
			situation.HeroDice.Name, situation.Level.Name, situation.Exhaustion.Name, plan.Level.Name,
		}, k.Name)
	})
	var texts []string
	asked := map[string]bool{}
	for _, c := range s.Cells() {
		values := ""
		for _, k := range bearing {
			values += c.Value(k.Name).String() + "\n"
		}
		if c.Ruleset != r || asked[values] {
			continue
		}
		asked[values] = true
		if text := c.Assumes(); text != "" && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
		if len(texts) > most {
			return ""
		}
	}
	return phrase.Or(texts)
}
