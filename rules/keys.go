package rules

import (
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/rules/mechanics"
	"deathsdoor/rules/situation"
)

type (
	// Key is one setting, with its type, range, default and help.
	Key = keys.Key
	// KeyKind is the type of a key's values.
	KeyKind = keys.Kind
	// Value is a key's value. [Key.Parse] makes one.
	Value = keys.Value
	// Row is one row of a value that is a table.
	Row = keys.Row
	// Setting is a key with the value or values that a file or a flag gave it.
	Setting = keys.Setting
	// Place is a position in a file, or a flag, for messages.
	Place = problem.Place
	// Mistake is one mistake in a file or a flag.
	Mistake = problem.Error
	// Mistakes is the error that lists them all.
	Mistakes = problem.List
	// Node is a value in a YAML file.
	Node = yamlfile.Node
	// NodeKind is the shape of a node.
	NodeKind = yamlfile.Kind
	// Field is a key and its value in a YAML file.
	Field = yamlfile.Field
)

var (
	scenarioKeys     = situation.Keys()
	scenarioDefaults = keys.Defaults(scenarioKeys)
	rulesetKeys      = mechanics.Keys()
)

// ScenarioKeys returns the keys that set the situation.
func ScenarioKeys() []*Key { return slices.Clone(scenarioKeys) }

// RulesetKeys returns the keys of a ruleset of the 5e family. Their defaults are the rules of 5e.
func RulesetKeys() []*Key { return slices.Clone(rulesetKeys) }

// Plans returns the keys that settle a choice, and can be `best`.
func Plans() []string { return keys.Names(mechanics.Plans()) }
