package rules

import (
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
)

// aboutKeys are what a ruleset file may say besides its rules.
var aboutKeys = []string{"version", "name", "title", "source", "base", "script", "with", "label", "summary", "also"}

// read reads a ruleset's keys, and returns any axes among them.
func (l *loader) read(n *yamlfile.Node, dir string) (*Ruleset, []keys.Setting, error) {
	if err := keys.CheckVersion(n); err != nil {
		return nil, nil, err
	}
	var mistakes problem.List
	fields := n.Flatten(&mistakes, aboutKeys...)
	r, err := l.begin(fields, dir)
	if err != nil {
		mistakes.Add(err)
		return nil, nil, mistakes.Err() // without its base, the ruleset's keys are unknown
	}
	r.warnings = slices.Concat(r.warnings, keys.Hollow(n, r.keyNames(), aboutKeys...))
	// House rules go first, wherever they stand, so that the file's own keys have the last word.
	for _, f := range fields {
		if f.Name == "with" && r.keyOf(f) == nil {
			r.readHouseRules(f, &mistakes)
		}
	}
	var axes []keys.Setting
	for _, f := range fields {
		k := r.keyOf(f)
		if k == nil {
			mistakes.Add(r.readAbout(f))
			continue
		}
		s, err := k.Read(f.Value)
		switch {
		case err != nil:
			mistakes.Add(err)
		case len(s.Values) > 1:
			axes = append(axes, s)
		default:
			r.values[k.Name] = s.Values[0]
		}
	}
	return r, axes, mistakes.Err()
}

// keyOf returns the key that a field sets, or nil. A script's parameter may have a name such as label.
func (r *Ruleset) keyOf(f yamlfile.Field) *keys.Key {
	return keys.Find(r.book().keys(), "rules."+f.Name)
}

func (r *Ruleset) readHouseRules(f yamlfile.Field, mistakes *problem.List) {
	names := namesIn(f.Value)
	if len(names) == 0 && f.Value.Kind != yamlfile.List {
		mistakes.Add(f.Place.Errorf("with: list house rules, such as [failures-persist, secret-saves]"))
	}
	for _, name := range names {
		for part := range strings.SplitSeq(name, "+") {
			if _, err := r.lay(part); err != nil {
				mistakes.Add(f.Value.Place.Errorf("with: %v", err))
			}
		}
	}
}

func (r *Ruleset) readAbout(f yamlfile.Field) (err error) {
	switch f.Name {
	case "name":
		r.Name, err = keys.ReadText(f)
	case "label":
		r.label, err = keys.ReadText(f)
	case "title":
		r.Title, err = keys.ReadText(f)
	case "source":
		r.Source, err = keys.ReadText(f)
		r.Source = earlierCredits.Replace(r.Source)
	case "summary":
		r.summary, err = keys.ReadText(f)
	}
	switch {
	case !slices.Contains(aboutKeys, f.Name):
		return r.unknownKey(f)
	case f.Name == "name" && isTooLong(r.Name), f.Name == "label" && isTooLong(r.label):
		return f.Value.Place.Errorf("%s: use at most %d characters, and put the rest in title", f.Name, maxNameLength)
	default:
		return err
	}
}

// begin returns the ruleset that a file's keys are laid over.
func (l *loader) begin(fields []yamlfile.Field, dir string) (*Ruleset, error) {
	if l.bare {
		return newRuleset(keys.Defaults(rulesetKeys)), nil
	}
	var r *Ruleset
	for _, f := range fields {
		var err error
		switch {
		case f.Name != "base" && f.Name != "script":
		case r != nil:
			err = f.Place.Errorf("a ruleset has a base or a script, not both: keep one")
		case f.Name == "script":
			r, err = scriptInPlace(f)
		default:
			r, err = l.onBase(f, dir)
		}
		if err != nil {
			return nil, err
		}
	}
	if r == nil {
		r = mustBuiltin("5e").derive()
	}
	return r, nil
}

// namelessScript is the name of a script that is written in place, and so has no file to be named after.
const namelessScript = "script"

func scriptInPlace(f yamlfile.Field) (*Ruleset, error) {
	script, err := fromScript(namelessScript, "the script at "+f.Place.String(), f.Value.Text)
	if err != nil {
		return nil, err
	}
	r := script.derive()
	r.label, r.summary = script.label, script.summary
	return r, nil
}

func (l *loader) onBase(f yamlfile.Field, dir string) (*Ruleset, error) {
	reference, err := keys.ReadText(f)
	if err != nil {
		return nil, err
	}
	base, err := l.load(reference, dir, f.Value.Place)
	if err != nil {
		return nil, err
	}
	return base.derive(), nil
}

func (r *Ruleset) unknownKey(f yamlfile.Field) error {
	short, prefixed := strings.CutPrefix(f.Name, "rules.")
	switch {
	case prefixed && keys.Find(r.Keys(), f.Name) != nil:
		return f.Place.Errorf("a ruleset's own keys have no rules. before them: did you mean %s?", short)
	case belongsToScenario(f.Name):
		return f.Place.Errorf("%s belongs to a scenario, not a ruleset: move it to a scenario file or a flag", f.Name)
	default:
		return keys.Unknown(f, r.keyNames())
	}
}

func belongsToScenario(name string) bool {
	group, _, _ := strings.Cut(name, ".")
	return keys.Find(scenarioKeys, name) != nil || slices.Contains([]string{
		"rulesets", "runs", "seed", "check", "charts", "party", "day", "campaign", "foes", "monsters",
	}, group)
}

// keyNames returns all that a file may say of the ruleset.
func (r *Ruleset) keyNames() []string {
	names := slices.Clone(aboutKeys)
	for _, k := range r.book().keys() {
		names = append(names, k.Short())
	}
	return names
}

// IsRuleset tells a ruleset file from a scenario, by its having a ruleset's keys and none of a scenario's.
func IsRuleset(file *yamlfile.Node) bool {
	own := false
	for _, f := range file.Flatten(&problem.List{}, "rulesets", "check", "rules") {
		if belongsToScenario(f.Name) || strings.HasPrefix(f.Name, "rules") {
			return false
		}
		ofBoth := f.Name == "version" || f.Name == "title"
		own = own || (slices.Contains(aboutKeys, f.Name) && !ofBoth) || keys.Find(rulesetKeys, "rules."+f.Name) != nil
	}
	return own
}
