package rules

import (
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/rules/mechanics"
	"deathsdoor/rules/situation"
)

var (
	scenarioKeys     = situation.Keys()
	scenarioDefaults = keys.Defaults(scenarioKeys)
	rulesetKeys      = mechanics.Keys()
)

// ScenarioKeys returns the keys that set the situation.
func ScenarioKeys() []*keys.Key { return slices.Clone(scenarioKeys) }

// RulesetKeys returns the keys of a ruleset of the 5e family. Their defaults are the rules of 5e.
func RulesetKeys() []*keys.Key { return slices.Clone(rulesetKeys) }

// Plans returns the keys that settle a choice, and can be `best`.
func Plans() []string { return keys.Names(mechanics.Plans()) }
