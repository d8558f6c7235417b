package rules

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/rules/internal/script"
)

// Ruleset is a named set of dying rules.
type Ruleset struct {
	Name   string
	Title  string // may be empty
	Source string // whom to credit

	values map[string]keys.Value // of every key that it has
	script *script.Script        // nil for the 5e family
	// base is the built-in or the script that it rests on; nil if it is one itself.
	base  *Ruleset
	path  string   // of a script that was loaded from a file
	files []string // that it and its bases were read from
}

// Keys returns the keys that the ruleset has.
func (r *Ruleset) Keys() []*keys.Key {
	if r.script != nil {
		return r.script.Parameters
	}
	return rulesetKeys
}

// Scripted reports whether the ruleset is a script, or rests on one.
func (r *Ruleset) Scripted() bool { return r.script != nil }

// RestsOn reports whether the ruleset, or a base of it, was read from a file.
func (r *Ruleset) RestsOn(file os.FileInfo) bool {
	return slices.ContainsFunc(r.files, func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && os.SameFile(info, file)
	})
}

func (r *Ruleset) root() *Ruleset {
	if r.base != nil {
		return r.base
	}
	return r
}

// derive returns a nameless ruleset that rests on this one.
func (r *Ruleset) derive() *Ruleset {
	return &Ruleset{Source: r.Source, values: maps.Clone(r.values), script: r.script, base: r.root(), files: r.files}
}

// File returns a ruleset file that gives these settings a new name. It holds only what differs from
// the built-in or script that the ruleset rests on; locate turns a script's path into one for the file.
func (r *Ruleset) File(name string, settings []keys.Setting, locate func(path string) string) string {
	root := r.root()
	var b strings.Builder
	fmt.Fprintf(&b, "name: %s\n", strconv.Quote(name))
	switch {
	case root.path != "":
		fmt.Fprintf(&b, "base: %s\n", strconv.Quote(locate(root.path)))
	case builtinFile(root.Name) != "" && root == mustBuiltin(root.Name):
		fmt.Fprintf(&b, "base: %s\n", root.Name)
	default:
		fmt.Fprintf(&b, "script: %s\n", strconv.Quote(r.script.Text))
	}
	if r != root && r.Title != "" {
		fmt.Fprintf(&b, "title: %s\n", strconv.Quote(r.Title))
	}
	if r.Source != root.Source {
		fmt.Fprintf(&b, "source: %s\n", strconv.Quote(r.Source))
	}
	r.writeKeys(&b, settings, root.values)
	return b.String()
}

// Whole returns the ruleset with these settings, as a scenario holds one in place. It gives every key
// and any script's text, so it means the same whatever files and built-ins there are.
func (r *Ruleset) Whole(settings []keys.Setting) string {
	var b strings.Builder
	for _, field := range [][2]string{{"name", r.Name}, {"title", r.Title}, {"source", r.Source}} {
		if field[1] != "" {
			fmt.Fprintf(&b, "%s: %s\n", field[0], strconv.Quote(field[1]))
		}
	}
	if r.script != nil {
		fmt.Fprintf(&b, "script: %s\n", literal(r.script.Text))
	}
	r.writeKeys(&b, settings, nil)
	return b.String()
}

// literal returns text as a YAML block where that keeps it exactly, and otherwise in quotes.
func literal(text string) string {
	plain := !strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !strconv.IsPrint(r) })
	if !plain || !strings.HasSuffix(text, "\n") || strings.TrimSpace(text)+"\n" != text {
		return strconv.Quote(text)
	}
	return "|\n  " + strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n  ")
}

// writeKeys writes each key whose value is not the one in omit.
func (r *Ruleset) writeKeys(b *strings.Builder, settings []keys.Setting, omit map[string]keys.Value) {
	for _, k := range r.Keys() {
		values := []keys.Value{r.values[k.Name]}
		for _, s := range settings {
			if s.Key.Name == k.Name {
				values = s.Values
			}
		}
		if old, ok := omit[k.Name]; !ok || len(values) > 1 || old.String() != values[0].String() {
			fmt.Fprintf(b, "%s: %s\n", k.Short(), k.YAML(values...))
		}
	}
}
