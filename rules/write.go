package rules

import (
	"deathsdoor/internal/keys"
	"deathsdoor/internal/yamlfile"
)

// File returns a ruleset file that gives these settings a new name. It holds only what differs from
// the built-in or script that the ruleset rests on; locate turns a script's path into one for the file.
func (r *Ruleset) File(name string, settings []keys.Setting, locate func(path string) string) string {
	base, file := r.Base(), yamlfile.NewMap()
	setText(file, "name", name)
	switch {
	case base.path != "":
		setText(file, "base", locate(base.path))
	case base.isBuiltin():
		file.Set("base", yamlfile.Plain(base.Name))
	default:
		file.Set("script", yamlfile.Block(r.Script()))
	}
	if r != base {
		setText(file, "title", r.Title)
	}
	if r.Source != base.Source {
		setText(file, "source", r.Source)
	}
	r.setRules(file, settings, false)
	return file.String()
}

// Whole returns the ruleset with these settings, as a scenario holds one in place. It gives any script's
// text and every key, so it means the same whatever files there are, and whatever the defaults become.
func (r *Ruleset) Whole(settings []keys.Setting) string {
	base, file := r.Base(), yamlfile.NewMap()
	setText(file, "name", r.Name)
	setText(file, "title", r.Title)
	setText(file, "source", r.Source)
	if r.label != base.label && (r.label != "" || (r.Scripted() && !base.isBuiltin())) {
		setText(file, "label", r.DisplayName())
	}
	if r.summary != base.summary {
		setText(file, "summary", r.summary)
	}
	if r.Scripted() {
		file.Set("script", yamlfile.Block(r.Script()))
	} else if base != mustBuiltin("5e") {
		file.Set("base", yamlfile.Plain(base.Name))
	}
	r.setRules(file, settings, true)
	return file.String()
}

func setText(file yamlfile.Draft, name, text string) {
	if text != "" {
		file.Set(name, yamlfile.Quoted(text))
	}
}

// setRules writes the house rules, and then every key, or only those that differ from what the house
// rules and the base give.
func (r *Ruleset) setRules(file yamlfile.Draft, settings []keys.Setting, everyKey bool) {
	var names []yamlfile.Draft
	for _, name := range r.HouseRules() {
		names = append(names, yamlfile.Plain(name))
	}
	if names != nil {
		file.Set("with", yamlfile.ListOf(names...).Inline())
	}
	beneath, _ := r.Base().With(r.HouseRules()...) // they were laid over it once already
	for _, k := range r.book().keys() {
		values := []keys.Value{r.values[k.Name]}
		for _, s := range settings {
			if s.Key.Name == k.Name {
				values = s.Values
			}
		}
		if everyKey || len(values) > 1 || values[0].String() != beneath.values[k.Name].String() {
			file.Set(k.Short(), keys.Draft(k, values...))
		}
	}
}
