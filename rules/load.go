package rules

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/rules/internal/script"
)

const (
	maxBases      = 20
	maxNameLength = 80
)

// Load returns the ruleset that a name or a path refers to. A bare name is a built-in; a file has an
// extension or a slash, and is relative to dir. The reference stands at a place, for messages.
func Load(reference, dir string, at problem.Place) (*Ruleset, error) {
	return (&loader{}).load(reference, dir, at)
}

// Read returns a ruleset that a scenario holds in place, and the axes that it has of its own. If dir
// is "", it may refer to no file.
func Read(n *yamlfile.Node, dir string) (*Ruleset, []keys.Setting, error) {
	r, axes, err := (&loader{}).read(n, dir)
	if r != nil {
		r.Name = cmp.Or(r.Name, r.base.Name)
	}
	return r, axes, err
}

type loader struct {
	open []string // the files being read, outermost first
	bare bool     // the file is 5e itself, which has no base
}

func (l *loader) load(reference, dir string, at problem.Place) (*Ruleset, error) {
	reference = strings.TrimSpace(reference)
	if builtinFile(reference) != "" {
		return mustBuiltin(reference), nil
	}
	extension := filepath.Ext(reference)
	// A name such as 3.5 has a dot and is still no file.
	if dir == "" || (!strings.ContainsAny(reference, `/\`) && (len(extension) < 2 || extension[1] <= '9')) {
		return nil, unknownRuleset(reference, at)
	}
	path := filepath.FromSlash(strings.ReplaceAll(reference, `\`, "/")) // as typed on any system
	if !filepath.IsAbs(path) {
		path = filepath.Join(dir, path)
	}
	if i := slices.Index(l.open, path); i >= 0 {
		return nil, at.Errorf("the bases form a cycle (%s): end it at a built-in, such as 5e", strings.Join(append(l.open[i:], path), " → "))
	}
	if len(l.open) >= maxBases {
		return nil, at.Errorf("more than %d bases rest on one another: end them at a built-in, such as 5e", maxBases)
	}
	text, err := yamlfile.ReadText(path, yamlfile.MaxBytes)
	if err != nil {
		return nil, at.Errorf("%v", err)
	}
	inner := &loader{open: append(slices.Clip(l.open), path)}
	r, err := inner.parse(path, text)
	if err != nil {
		return nil, err
	}
	if len([]rune(r.Name)) > maxNameLength {
		return nil, at.Errorf("%s has too long a name for a ruleset: use at most %d characters", path, maxNameLength)
	}
	if r.files = append(slices.Clip(r.files), path); r.base == nil {
		r.path = path
	}
	return r, nil
}

// parse reads a ruleset file or a script.
func (l *loader) parse(path, text string) (*Ruleset, error) {
	fileName, err := keys.ParseText(stem(filepath.Base(path)))
	if err != nil {
		return nil, problem.Place{Source: problem.Quote(path)}.Errorf("the file's name: %v", err)
	}
	if strings.EqualFold(filepath.Ext(path), ".star") {
		return fromScript(fileName.String(), path, text)
	}
	n, err := yamlfile.Parse(path, text)
	if err != nil {
		return nil, err
	}
	if n.Kind != yamlfile.Map {
		return nil, keys.NotAMap(n, "the ruleset file", "base: 5e")
	}
	r, axes, err := l.read(n, filepath.Dir(path))
	var mistakes problem.List
	mistakes.Add(err)
	for _, axis := range axes {
		mistakes.Add(axis.Place.Errorf("%s: a ruleset file gives one value for each key: sweep it in a scenario, or with --set", axis.Key.Short()))
	}
	if len(mistakes) > 0 {
		return nil, mistakes.Err()
	}
	r.Name = cmp.Or(r.Name, fileName.String())
	return r, nil
}

func fromScript(name, source, text string) (*Ruleset, error) {
	s, err := script.Load(source, text, scenarioKeys)
	if err != nil {
		return nil, err
	}
	values := keys.Defaults(s.Parameters)
	return &Ruleset{Name: name, Title: s.Title, Source: s.Source, values: values, rules: scripted{s}}, nil
}

var aboutKeys = []string{"version", "name", "title", "source", "base", "script"}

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
	var axes []keys.Setting
	for _, f := range fields {
		switch k := keys.Find(r.Keys(), "rules."+f.Name); {
		case f.Name == "name":
			if r.Name, err = keys.ReadText(f); len([]rune(r.Name)) > maxNameLength {
				err = f.Value.Place.Errorf("name: use at most %d characters, and put the rest in title", maxNameLength)
			}
		case f.Name == "title":
			r.Title, err = keys.ReadText(f)
		case f.Name == "source":
			r.Source, err = keys.ReadText(f)
		case slices.Contains(aboutKeys, f.Name):
			continue
		case k == nil:
			err = r.unknownKey(f)
		default:
			var s keys.Setting
			if s, err = k.Read(f.Value); err == nil && len(s.Values) > 1 {
				axes = append(axes, s)
			} else if err == nil {
				r.values[k.Name] = s.Values[0]
			}
		}
		mistakes.Add(err)
	}
	return r, axes, mistakes.Err()
}

// begin returns the ruleset that a file's keys are laid over.
func (l *loader) begin(fields []yamlfile.Field, dir string) (*Ruleset, error) {
	if l.bare {
		return &Ruleset{values: keys.Defaults(rulesetKeys)}, nil
	}
	var base *Ruleset
	for _, f := range fields {
		var err error
		switch {
		case f.Name != "base" && f.Name != "script":
		case base != nil:
			err = f.Place.Errorf("a ruleset has a base or a script, not both: keep one")
		case f.Name == "script":
			base, err = fromScript("script", "the script at "+f.Place.String(), f.Value.Text)
		default:
			var reference string
			if reference, err = keys.ReadText(f); err == nil {
				base, err = l.load(reference, dir, f.Value.Place)
			}
		}
		if err != nil {
			return nil, err
		}
	}
	return cmp.Or(base, mustBuiltin("5e")).derive(), nil
}

func (r *Ruleset) unknownKey(f yamlfile.Field) error {
	if short, ok := strings.CutPrefix(f.Name, "rules."); ok && keys.Find(r.Keys(), f.Name) != nil {
		return f.Place.Errorf("a ruleset's own keys have no rules. before them: did you mean %s?", short)
	}
	if keys.Find(scenarioKeys, f.Name) != nil || slices.Contains([]string{"rulesets", "runs", "seed"}, f.Name) {
		return f.Place.Errorf("%s belongs to a scenario, not a ruleset: move it to a scenario file or a flag", f.Name)
	}
	return keys.Unknown(f, r.keyNames())
}

// keyNames returns all that a file may say of the ruleset.
func (r *Ruleset) keyNames() []string {
	names := slices.Clone(aboutKeys)
	for _, k := range r.Keys() {
		names = append(names, k.Short())
	}
	return names
}

// IsRuleset tells a ruleset file from a scenario, by its having a ruleset's keys and none of a scenario's.
func IsRuleset(file *yamlfile.Node) bool {
	own := false
	for _, f := range file.Flatten(&problem.List{}, "rulesets", "check", "rules") {
		if keys.Find(scenarioKeys, f.Name) != nil || strings.HasPrefix(f.Name, "rules") || slices.Contains([]string{"check", "runs", "seed"}, f.Name) {
			return false
		}
		own = own || slices.Contains([]string{"name", "source", "base", "script"}, f.Name) || keys.Find(rulesetKeys, "rules."+f.Name) != nil
	}
	return own
}
