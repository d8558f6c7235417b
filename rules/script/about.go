package script

import (
	"errors"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
)

// About is what a script says of itself, in variables at its top.
type About struct {
	Title, Label, Source string
	Summary              []string // under the default values; see [Script.Tell]
	ModelsRecovery       bool     // false if its downtime is unknown, and not 0
}

const alliesActFirst = "allies_act_first"

func (s *Script) readAbout(globals starlark.StringDict, mistakes *problem.List) {
	lines := func(name string) []string {
		texts, err := linesOf(globals[name])
		if err != nil {
			mistakes.Add(s.lineOf(name).Errorf("%s: %v", name, err))
		}
		return texts
	}
	s.Title, s.Source = strings.Join(lines("title"), " "), strings.Join(lines("source"), " ")
	s.Summary = lines("summary")
	lines("readings")

	// Older scripts were free to use the next two names. So one that the script reads, or that holds
	// something else, is the script's own.
	label, err := linesOf(globals["label"])
	if err == nil && len(label) == 1 && !s.Reads("label") {
		s.Label = label[0]
	}
	s.ModelsRecovery = globals["models_recovery"] != starlark.False || s.Reads("models_recovery")

	for _, name := range globals.Keys() {
		misspelt := name != alliesActFirst && len(name) > 10 && problem.Nearest(name, []string{alliesActFirst}) != ""
		if misspelt {
			mistakes.Add(s.lineOf(name).Errorf("%s means nothing: did you mean %s?", name, alliesActFirst))
		}
	}
}

// linesOf reads a text or a list of texts. The value may be nil.
func linesOf(v starlark.Value) ([]string, error) {
	var items []starlark.Value
	if list, ok := v.(*starlark.List); ok {
		items = slices.Collect(list.Elements())
	} else if v != nil {
		items = append(items, v)
	}
	var lines []string
	for _, item := range items {
		text, ok := starlark.AsString(item)
		if !ok {
			return nil, errors.New("this should be text in quotes")
		}
		line, err := keys.ParseText(text)
		if err != nil {
			return nil, err
		}
		if line.String() != "" { // so that a line can be left out by `"..." if rules.x else ""`
			lines = append(lines, line.String())
		}
	}
	return lines, nil
}
