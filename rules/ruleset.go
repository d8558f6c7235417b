package rules

import (
	"maps"
	"os"
	"slices"
	"sync"

	"deathsdoor/internal/keys"
)

// Ruleset is a named set of dying rules.
type Ruleset struct {
	Name   string
	Title  string // may be empty
	Source string // whom to credit

	label, summary string
	houseRules     []HouseRule // laid over the base, under its own keys

	values map[string]keys.Value // of every key that it has
	// sheet holds them again, with the scenario's defaults. It must not be called while they are being read in.
	sheet func() keys.Sheet
	rules rulebook // nil for the 5e family
	// base is the built-in or the script that it rests on; nil if it is one itself.
	base   *Ruleset
	parent *Ruleset // the one that it was derived from, which may lie between it and its base
	path   string   // of a script that was loaded from a file
	files  []string // that it and its bases were read from

	warnings []string
}

// Warnings returns a sentence for each thing in the ruleset's files that was ignored.
func (r *Ruleset) Warnings() []string { return slices.Clone(r.warnings) }

func (r *Ruleset) book() rulebook {
	if r.rules == nil {
		return keyed{}
	}
	return r.rules
}

// Keys returns the keys that the ruleset has.
func (r *Ruleset) Keys() []*keys.Key { return slices.Clone(r.book().keys()) }

// Scripted reports whether the ruleset is a script, or rests on one.
func (r *Ruleset) Scripted() bool { return r.Script() != "" }

// RestsOn reports whether the ruleset, or a base of it, was read from a file.
func (r *Ruleset) RestsOn(file os.FileInfo) bool {
	return slices.ContainsFunc(r.files, func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && os.SameFile(info, file)
	})
}

// Script returns the text of the script that the ruleset is or rests on, or "".
func (r *Ruleset) Script() string { return r.book().script() }

// Base returns the built-in or the script that the ruleset rests on, which may be itself.
func (r *Ruleset) Base() *Ruleset {
	if r.base != nil {
		return r.base
	}
	return r
}

func newRuleset(values map[string]keys.Value) *Ruleset {
	sheet := sync.OnceValue(func() keys.Sheet { return scenarioSheet().With(values) })
	return &Ruleset{values: values, sheet: sheet}
}

var scenarioSheet = sync.OnceValue(func() keys.Sheet { return keys.Sheet(nil).With(scenarioDefaults) })

// derive returns a nameless ruleset that rests on this one.
func (r *Ruleset) derive() *Ruleset {
	derived := newRuleset(maps.Clone(r.values))
	derived.Source, derived.rules, derived.houseRules = r.Source, r.rules, r.houseRules
	derived.base, derived.files, derived.warnings = r.Base(), r.files, r.warnings
	derived.parent = r
	return derived
}
