// Package schema writes the JSON Schemas with which editors complete and check scenarios and rulesets.
package schema

import (
	"encoding/json"
	"io"
	"regexp"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
)

// schema is the part of JSON Schema (draft 7) that describes our files.
type schema struct {
	Schema      string             `json:"$schema,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Title       string             `json:"title,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        string             `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Examples    []string           `json:"examples,omitempty"`
	Pattern     string             `json:"pattern,omitempty"`
	Minimum     *int               `json:"minimum,omitempty"`
	Maximum     *int               `json:"maximum,omitempty"`
	Below       *int               `json:"exclusiveMaximum,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	MaxItems    int                `json:"maxItems,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Patterns    map[string]*schema `json:"patternProperties,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Others      *bool              `json:"additionalProperties,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
	Definitions map[string]*schema `json:"definitions,omitempty"`
}

const (
	draft7        = "http://json-schema.org/draft-07/schema#"
	dicePattern   = `^[-+− (]*(\d|[dDwW][\d%])[^.]*\.?$` // only how dice begin: the program reads the rest
	chancePattern = `^\d*\.?\d+ ?%$`
	rangePattern  = `^[+-]?[\d.]+ ?%? ?\.\. ?[+-]?[\d.]+ ?%?( by [\d.]+ ?%?)?$`
)

func typed(name, description string) *schema { return &schema{Type: name, Description: description} }

func oneOf(description string, forms ...*schema) *schema {
	return &schema{Description: description, AnyOf: forms}
}

func object(properties map[string]*schema) *schema {
	return &schema{Type: "object", Properties: properties, Others: new(false)}
}

// valueSchema describes a key's value or, with axes, its list or range of values too.
func valueSchema(k *keys.Key, axes bool) *schema {
	integer := &schema{Type: "integer", Minimum: &k.Min, Maximum: &k.Max}
	var forms []*schema
	switch k.Kind {
	case keys.Integer:
		forms = []*schema{integer}
		if k.OrScore {
			integer.Maximum = new(30)
		}
		if k.Clean != nil {
			forms = append(forms, &schema{Type: "string", Pattern: `\d`}) // as a stat block prints it
		}
		if k.OrDice {
			forms = append(forms, &schema{Type: "string", Pattern: dicePattern})
		}
	case keys.Switch:
		forms = []*schema{{Type: "boolean"}, {Enum: []string{"yes", "no"}}}
	case keys.Dice:
		forms = []*schema{{Type: "integer"}, {Type: "string", Pattern: dicePattern}}
	case keys.Chance:
		forms = []*schema{{Type: "number", Minimum: new(0), Below: new(1)}, {Type: "string", Pattern: chancePattern}}
	case keys.Notation:
		forms = []*schema{{Type: "string", Examples: []string{k.Example}}}
		if _, err := k.Parse("1"); err == nil { // a challenge rating
			forms = append(forms, &schema{Type: "number"})
		}
	case keys.Entries:
		forms = []*schema{typed("string", ""), typed("object", "")}
		forms = append(forms, &schema{Type: "array", Items: oneOf("", forms...), MaxItems: k.Longest})
	case keys.Threshold:
		forms = []*schema{integer, {Type: "string", Pattern: chancePattern}}
	case keys.Text, keys.Name:
		forms = []*schema{{Type: "string"}}
		if slices.Contains(plan.FileKeys(), k) {
			forms = append(forms, &schema{Type: "array", Items: typed("string", "")})
		}
	case keys.Integers:
		forms = []*schema{{Type: "array", Items: integer, MaxItems: k.Longest}}
	case keys.Rows:
		row := object(map[string]*schema{})
		for _, column := range k.Columns {
			row.Properties[column.Name] = valueSchema(column, false)
			if column.Default == "" {
				row.Required = append(row.Required, column.Name)
			}
		}
		forms = []*schema{{Type: "array", Items: row, MaxItems: k.Longest}}
	case keys.Word:
	}
	if k.Words != nil {
		forms = append(forms, &schema{Enum: k.Words})
	}
	if axes && k.Single() {
		if k.Kind != keys.Switch && k.Kind != keys.Word && k.Kind != keys.Notation {
			forms = append(forms, &schema{Type: "string", Pattern: rangePattern})
		}
		forms = append(forms, &schema{Type: "array", Items: oneOf("", forms...)})
	}
	return oneOf(k.Help+" Takes "+k.Allowed()+".", forms...)
}

// addKeys allows each key in every mix of nested and dotted spelling. Each is defined once, in root.
func addKeys(root, to *schema, list []*keys.Key, name func(*keys.Key) string, axes bool) {
	var add func(to *schema, path []string, value *schema)
	add = func(to *schema, path []string, value *schema) {
		to.Properties[strings.Join(path, ".")] = value
		for n := 1; n < len(path); n++ {
			group := strings.Join(path[:n], ".")
			if to.Properties[group] == nil {
				to.Properties[group] = object(map[string]*schema{})
			}
			add(to.Properties[group], path[n:], value)
		}
	}
	for _, k := range list {
		root.Definitions[k.Name] = valueSchema(k, axes)
		add(to, strings.Split(name(k), "."), &schema{Ref: "#/definitions/" + k.Name})
	}
}

func versionSchema() *schema {
	version := typed("integer", "The version of the file format.")
	version.Minimum, version.Maximum = new(1), new(keys.FormatVersion)
	return version
}

// rulesetName is a name or a file. To other readers of YAML, a bare 5e-2024 is a number too small to hold.
func rulesetName(description string) *schema {
	name := &schema{Type: "string", Examples: rules.Builtins()}
	return oneOf(description, name, &schema{Type: "number", Minimum: new(0), Maximum: new(0)})
}

// scriptReference returns a pattern for the name of a built-in script, or of a script's file.
func scriptReference() string {
	var names []string
	for _, name := range rules.Builtins() {
		if r, err := rules.Open(name); err == nil && r.Scripted() {
			names = append(names, regexp.QuoteMeta(name))
		}
	}
	return `^(` + strings.Join(names, "|") + `)$|\.star$`
}

// rulesetForms returns a ruleset of the 5e family, and one over a script, whose keys are its own.
func rulesetForms(root *schema, axes bool) []*schema {
	houseRule := typed("string", "")
	for _, rule := range rules.Catalogue() {
		houseRule.Examples = append(houseRule.Examples, rule.Name)
	}
	family := object(map[string]*schema{
		"version": versionSchema(),
		"name":    typed("string", "The ruleset's name in tables and flags."),
		"label":   typed("string", "A short name for charts and pages."),
		"title":   typed("string", "A longer name."),
		"summary": typed("string", "What the rules are, in a sentence."),
		"also":    typed("array", "Other names that people know the rules by."),
		"source":  typed("string", "Whom to credit."),
		"base":    rulesetName("The built-in ruleset or the file that this one changes."),
		"with":    oneOf("House rules from the catalogue.", houseRule, &schema{Type: "array", Items: houseRule}),
	})
	addKeys(root, family, rules.RulesetKeys(), (*keys.Key).Short, axes)
	overScript := map[string]*schema{"base": {Type: "string", Pattern: scriptReference()}}
	return []*schema{
		family,
		{Type: "object", Required: []string{"base"}, Properties: overScript},
		{Type: "object", Required: []string{"script"}},
	}
}

func checkSchema() *schema {
	amount := func(description string) *schema {
		return oneOf(description, typed("number", ""), &schema{Type: "string", Pattern: `^[+-]?\d*\.?\d+ ?(%|pp)$`})
	}
	expectation := object(map[string]*schema{
		"name":    typed("string", "What to call this where it fails."),
		"reason":  typed("string", "Why it must hold."),
		"ruleset": rulesetName("The ruleset that this speaks of; all, if left out."),
		"where":   typed("object", "Keys, and the values that a cell must have."),
		"measure": typed("string", "Such as survival or wound_rate."),
		"min":     amount("The lowest value allowed."), "max": amount("The highest value allowed."),
		"against":     rulesetName("A ruleset whose value is subtracted first."),
		"rises_with":  typed("string", "An axis along which the measure never falls."),
		"falls_with":  typed("string", "An axis along which the measure never rises."),
		"per":         typed("string", "A measure to divide by, before min and max bound the ratio."),
		"smooth_over": typed("string", "An axis along which each value is within so many times its neighbour."),
		"within":      typed("number", "That many times, such as 2.5."),
	})
	expectation.Required = []string{"measure"}
	return object(map[string]*schema{
		"tolerance":      amount("How far a share may move from the baseline, such as 0.5pp."),
		"mean_tolerance": amount("How far a count or hours may move, such as 1%."),
		"baseline":       {Description: "Whether a missing baseline fails.", Enum: []string{"required", "optional"}},
		"measures": oneOf("The measures that the baseline holds; all, if left out.",
			typed("string", ""), &schema{Type: "array", Items: typed("string", "")}),
		"expect": {Type: "array", Items: expectation},
	})
}

// Ruleset prints the JSON Schema of a ruleset file.
func Ruleset(w io.Writer) error {
	root := &schema{Schema: draft7, Title: "Death's Door ruleset", Definitions: map[string]*schema{}}
	root.AnyOf = rulesetForms(root, false)
	return writeSchema(w, root)
}

// Scenario prints the JSON Schema of a scenario file.
func Scenario(w io.Writer) error {
	count := func(description string) *schema {
		return oneOf(description, &schema{Type: "integer", Minimum: new(0)},
			&schema{Type: "string", Pattern: `^\d[\d,_. e]*[kKmMbB]?$`})
	}
	root := object(map[string]*schema{
		"version": versionSchema(), "title": typed("string", "The question that the scenario answers."),
		"runs": count("Sequences or campaigns to sample in each cell."),
		"seed": count("The same seed gives the same samples."), "check": checkSchema(),
		"charts": chartsSchema(),
	})
	root.Schema, root.Title, root.Definitions = draft7, "Death's Door scenario", map[string]*schema{}
	forms := rulesetForms(root, true)
	root.Properties["rulesets"] = &schema{
		Type: "array", Description: "Built-in names, files, or rulesets written in place.",
		Items: oneOf("", append(forms, rulesetName(""))...),
	}
	whole := func(k *keys.Key) string { return k.Name }
	addKeys(root, root, rules.ScenarioKeys(), whole, true)
	addKeys(root, root, rules.RulesetKeys(), whole, true)
	// A ruleset that is written in place may have its own value for any key of the scenario.
	addKeys(root, forms[0], rules.ScenarioKeys(), whole, true)
	forms[0].Patterns = map[string]*schema{`^(party|day|adventure|campaign|foes|monsters)(\.|$)`: {}}
	addCampaignKeys(root)
	// A script's parameters can stand under rules too, nested or dotted.
	root.Properties["rules"].Others = nil
	root.Patterns[`^rules\.\w+$`] = &schema{}
	return writeSchema(w, root)
}

func writeSchema(w io.Writer, s *schema) error {
	out := json.NewEncoder(w)
	out.SetIndent("", " ")
	return out.Encode(s)
}
