package rules

import (
	"deathsdoor/internal/keys"
	"deathsdoor/internal/yamlfile"
)

// File returns a ruleset file that gives these settings a new name. It holds only what differs from
// the built-in or script that the ruleset rests on; locate turns a script's path into one for the file.
func (r *Ruleset) File(name string, settings []Setting, locate func(path string) string) string {
	root, file := r.root(), yamlfile.NewMap()
	setText(file, "name", name)
	switch {
	case root.path != "":
		setText(file, "base", locate(root.path))
	case root.isBuiltin():
		file.Set("base", yamlfile.Plain(root.Name))
	default:
		file.Set("script", yamlfile.Block(r.book().script()))
	}
	if r != root {
		setText(file, "title", r.Title)
	}
	if r.Source != root.Source {
		setText(file, "source", r.Source)
	}
	r.setKeys(file, settings, root.values)
	return file.String()
}

// Whole returns the ruleset with these settings, as a scenario holds one in place. It gives any script's
// text and every key of the first format, so it means the same whatever files there are.
func (r *Ruleset) Whole(settings []Setting) string {
	file := yamlfile.NewMap()
	setText(file, "name", r.Name)
	setText(file, "title", r.Title)
	setText(file, "source", r.Source)
	if r.Scripted() {
		file.Set("script", yamlfile.Block(r.book().script()))
	} else if r.root() != mustBuiltin("5e") {
		file.Set("base", yamlfile.Plain(r.root().Name))
	}
	r.setKeys(file, settings, nil)
	return file.String()
}

func setText(file yamlfile.Draft, name, text string) {
	if text != "" {
		file.Set(name, yamlfile.Quoted(text))
	}
}

// setKeys writes each key whose value is not the one in omit.
func (r *Ruleset) setKeys(file yamlfile.Draft, settings []Setting, omit map[string]Value) {
	for _, k := range r.book().keys() {
		values := []Value{r.values[k.Name]}
		for _, s := range settings {
			if s.Key.Name == k.Name {
				values = s.Values
			}
		}
		old, known := omit[k.Name]
		if k.Later { // the first release can then still read the file
			old, known = r.root().values[k.Name], true
		}
		if !known || len(values) > 1 || old.String() != values[0].String() {
			file.Set(k.Short(), keys.Draft(k, values...))
		}
	}
}
