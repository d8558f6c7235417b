package rules

import (
	"deathsdoor/internal/keys"
	"deathsdoor/internal/situation"
)

// ScenarioKeys returns the keys that set the situation.
func ScenarioKeys() []*keys.Key { return situation.Keys() }

var (
	scenarioKeys     = situation.Keys()
	scenarioDefaults = keys.Defaults(scenarioKeys)
)
