package rules

import (
	"embed"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
)

//go:embed builtin
var builtinFiles embed.FS

// In the order that lists show them.
var builtinNames = []string{
	"5e.yaml", "severe-injury.yaml", "vf5e.yaml",
	"pf2e.star", "pf1e.star", "3.5e.star", "4e.star", "13th-age.star", "shadowdark.star",
	"5e-2024.yaml", "daggerheart.star", "dragonbane.star", "draw-steel.star", "savage-worlds.star",
}

// Family returns the names of 5e and its two built-in house rules, which are compared when no
// ruleset is named. They are made of keys.
func Family() []string { return Builtins()[:3:3] }

// Builtins returns the names of the built-in rulesets.
func Builtins() []string {
	names := make([]string, len(builtinNames))
	for i, file := range builtinNames {
		names[i] = stem(file)
	}
	return names
}

func stem(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }

// SameName reports whether two names of rulesets or scenarios differ only in letter case, or in
// hyphens, underscores and spaces.
func SameName(a, b string) bool { return yamlfile.Name(a) == yamlfile.Name(b) }

func builtinFile(name string) string {
	i := slices.IndexFunc(builtinNames, func(file string) bool { return SameName(stem(file), name) })
	if i >= 0 {
		return builtinNames[i]
	}
	return ""
}

// BuiltinText returns the file of a built-in ruleset, a house rule or a mix of them, to start one's own from.
func BuiltinText(name string) (string, error) {
	if builtinFile(name) != "" {
		text, err := builtinFiles.ReadFile("builtin/" + builtinFile(name))
		return string(text), err
	}
	rule, err := FindHouseRule(name)
	if err == nil {
		return rule.Text, nil
	}
	mix, err := Load(name, "", problem.Place{})
	if err != nil {
		return "", err
	}
	return mix.File("", nil, nil), nil
}

func unknownRuleset(name string, at problem.Place, cause error) error {
	hint := suggestName(name, slices.Concat(Builtins(), houseRuleNames),
		"`simulate rulesets` lists them, and a file's name needs its .yaml or .star")
	message := fmt.Sprintf("no built-in ruleset is named %s: %s", problem.Quote(name), hint)
	return &problem.Error{Place: at, Message: message, Cause: cause}
}

var loadedBuiltins sync.Map // of *Ruleset, by file

// mustBuiltin loads a built-in as a user's file would be. A mistake in one is a bug, and panics.
func mustBuiltin(name string) *Ruleset {
	file := builtinFile(name)
	r, ok := loadedBuiltins.Load(file)
	if !ok {
		text, _ := builtinFiles.ReadFile("builtin/" + file)
		parsed, err := (&loader{bare: file == builtinNames[0]}).parse(file, string(text))
		if err != nil {
			panic(err)
		}
		parsed.base, parsed.parent = nil, nil
		r, _ = loadedBuiltins.LoadOrStore(file, parsed)
	}
	return r.(*Ruleset)
}

func (r *Ruleset) isBuiltin() bool { return builtinFile(r.Name) != "" && r == mustBuiltin(r.Name) }
