package keys

import (
	"fmt"
	"slices"
	"strings"

	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
)

// misfits holds names that look as if they should be keys, each with the reason that it is not.
var misfits = map[string]string{}

// Refuse notes why a ruleset has no key of some name. It is for initializing a package's variables.
func Refuse(name, why string) { misfits[strings.TrimPrefix(name, "rules.")] = why }

// Misfit returns the reason given to [Refuse] as a mistake at a field, or nil if there is none.
func Misfit(f yamlfile.Field) error {
	why := misfits[strings.TrimPrefix(f.Name, "rules.")]
	if why == "" {
		return nil
	}
	return f.Place.Errorf("%s is not allowed: %s", f.Name, why)
}

// Unknown reports a field that is none of the names allowed where it stands.
func Unknown(f yamlfile.Field, names []string) error {
	inside := slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(name, f.Name+".") })
	switch {
	case Misfit(f) != nil:
		return Misfit(f)
	case inside < 0:
		return f.Place.Errorf("unknown key %s: %s", problem.Quote(f.Name),
			problem.Suggest(f.Name, names, "`simulate keys` lists them"))
	case f.Value != nil && f.Value.Kind == yamlfile.Empty:
		return f.Place.Errorf("%s is empty: indent its keys under it, such as %s, or leave it out", f.Name,
			names[inside])
	case f.Value != nil && strings.Contains(f.Value.Text, ":"):
		return f.Value.Place.Errorf("%s needs a space after its colon", problem.Quote(f.Value.Text))
	default:
		return f.Place.Errorf("%s is a group of keys: did you mean %s?", f.Name, names[inside])
	}
}

// Hollow returns a warning for each key that holds {} and is no group of the names allowed. It sets
// nothing, so the file still opens. The maps under the keys named in whole are not looked into.
func Hollow(n *yamlfile.Node, names []string, whole ...string) []string {
	var groups, warnings []string
	for _, name := range names {
		for i, letter := range name {
			if letter == '.' && !slices.Contains(groups, name[:i]) {
				groups = append(groups, name[:i])
			}
		}
	}
	for _, f := range yamlfile.EmptyGroups(n, whole...) {
		if !slices.Contains(groups, f.Name) {
			warnings = append(warnings, fmt.Sprintf("%s: %s is no group of keys, and is ignored: %s",
				f.Place, problem.Quote(f.Name), problem.Suggest(f.Name, groups, "leave it out.")))
		}
	}
	return warnings
}

// NotAMap reports a file, or part of one, that should hold keys and does not.
func NotAMap(n *yamlfile.Node, what, example string) error {
	if n.Kind == yamlfile.Empty {
		return n.Place.Errorf("%s is empty: give at least one key, such as `%s`", what, example)
	}
	return n.Place.Errorf("%s should hold keys and values, with a space after each colon, such as `%s`", what, example)
}

// FormatVersion is the version of scenario and ruleset files that this program reads and writes.
const FormatVersion = 1

// CheckVersion refuses a file of a later format, whose other keys may mean something else.
func CheckVersion(file *yamlfile.Node) error {
	for _, f := range file.Fields {
		if f.Name != "version" {
			continue
		}
		version, err := ParseCount(f.Value.Text, 1, 1<<31)
		if err != nil {
			return f.Value.Place.Errorf("version: %s is not a version of the file format: write 1, or leave it out",
				problem.Quote(f.Value.Text))
		}
		if version > FormatVersion {
			return f.Value.Place.Errorf(
				"this file is version %d, and this program reads version %d: get a newer simulate",
				version, FormatVersion)
		}
	}
	return nil
}

// ReadText reads a field that holds one line of text.
func ReadText(f yamlfile.Field) (string, error) {
	v, err := ParseText(f.Value.Text)
	switch {
	case err != nil:
		return "", f.Value.Place.Errorf("%s: %v", f.Name, err)
	case f.Value.Kind > yamlfile.Scalar:
		return "", f.Value.Place.Errorf("%s: this should be text: put it in quotes", f.Name)
	case v.text == "":
		return "", f.Place.Errorf("%s: %v", f.Name, errEmpty)
	}
	return v.text, nil
}
