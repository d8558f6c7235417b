package rules

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/rules/script"
)

const (
	maxBases      = 20
	maxNameLength = 80
)

// Open returns a built-in by its name, or the ruleset of a file. See [Load].
func Open(reference string) (*Ruleset, error) { return Load(reference, ".", problem.Place{}) }

// Load returns the ruleset that a name or a path refers to. A bare name is a built-in; a file has an
// extension or a slash, and is relative to dir. House rules may follow either, as in 5e+secret-saves, and
// one that stands alone is laid over 5e. The reference stands at a place, for messages.
func Load(reference, dir string, at problem.Place) (*Ruleset, error) {
	return (&loader{}).load(reference, dir, at)
}

// Read returns a ruleset that a scenario holds in place, and the axes that it has of its own. If dir
// is "", it may refer to no file.
func Read(n *yamlfile.Node, dir string) (*Ruleset, []keys.Setting, error) {
	r, axes, err := (&loader{}).read(n, dir)
	if r != nil {
		r.Name = cmp.Or(r.Name, strings.Join(append([]string{r.base.Name}, r.HouseRules()...), "+"))
	}
	return r, axes, err
}

// ErrNoFolder is the cause of a mistake that names a file where there is no folder to read it from.
var ErrNoFolder = errors.New("no folder to read from")

type loader struct {
	open []string // the files being read, outermost first
	bare bool     // the file is 5e itself, which has no base
}

func (l *loader) load(reference, dir string, at problem.Place) (*Ruleset, error) {
	reference = strings.TrimSpace(reference)
	if builtinFile(reference) != "" {
		return mustBuiltin(reference), nil
	}
	base, houseRules := splitMix(reference)
	switch {
	case len(houseRules) > 0:
		return l.loadMix(base, houseRules, dir, at)
	case houseRuleNumber(reference) >= 0:
		return over5e(reference)
	case !looksLikeFile(reference):
		return nil, unknownRuleset(reference, at, nil)
	case dir == "":
		return nil, unknownRuleset(reference, at, ErrNoFolder)
	}
	return l.loadFile(reference, dir, at)
}

// looksLikeFile reports whether a reference has a slash or an extension. A name such as 3.5 has neither.
func looksLikeFile(reference string) bool {
	extension := filepath.Ext(reference)
	return strings.ContainsAny(reference, `/\`) || (len(extension) >= 2 && extension[1] > '9')
}

func (l *loader) loadMix(base string, houseRules []string, dir string, at problem.Place) (*Ruleset, error) {
	r, err := l.load(base, dir, at)
	if err != nil {
		return nil, err
	}
	r, err = r.With(houseRules...)
	if err != nil {
		return nil, at.Errorf("%v", err)
	}
	return r, nil
}

// isTooLong reports whether a name passes the limit, not counting any house rules at its end.
func isTooLong(name string) bool {
	base, houseRules := splitMix(name)
	unknown := slices.ContainsFunc(houseRules, func(rule string) bool { return houseRuleNumber(rule) < 0 })
	if unknown || len(houseRules) > len(houseRuleNames) {
		base = name
	}
	return utf8.RuneCountInString(base) > maxNameLength
}

func (l *loader) loadFile(reference, dir string, at problem.Place) (*Ruleset, error) {
	path := filepath.FromSlash(strings.ReplaceAll(reference, `\`, "/")) // as typed on any system
	if !filepath.IsAbs(path) {
		path = filepath.Join(dir, path)
	}
	i := slices.Index(l.open, path)
	if i >= 0 {
		cycle := strings.Join(append(l.open[i:], path), " → ")
		return nil, at.Errorf("the bases form a cycle (%s): end it at a built-in, such as 5e", cycle)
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
	if isTooLong(r.Name) {
		return nil, at.Errorf("%s has too long a name for a ruleset: use at most %d characters", path, maxNameLength)
	}
	r.files = append(slices.Clip(r.files), path)
	if r.base == nil {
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
		mistakes.Add(axis.Place.Errorf(
			"%s: a ruleset file gives one value for each key: sweep it in a scenario, or with --set", axis.Key.Short()))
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
	r := &Ruleset{Name: name, Title: s.Title, Source: earlierCredits.Replace(s.Source), label: s.Label, rules: scripted{s}}
	r.values = keys.Defaults(s.Parameters)
	if len(s.Summary) > 0 {
		r.summary = s.Summary[0]
	}
	return r, nil
}
