package live

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// fileStem makes a name safe in a header, a shell and any file system.
func fileStem(name, otherwise string) string { return cmp.Or(phrase.Slug(name, 60), otherwise) }

func yamlReply(file, advice string, content yamlfile.Draft) Reply {
	return Reply{Kind: "application/yaml", File: file, Body: []byte("# " + advice + "\n" + content.String())}
}

// scenarioFile gives every ruleset and the situation, and so every number on the page.
func (s *Site) scenarioFile(_ context.Context, query url.Values) (Reply, error) {
	u, err := s.read(query)
	if err != nil {
		return Reply{}, err
	}
	changes := u.changes()
	scenario, err := u.scenario(u.entries)
	if err != nil {
		return Reply{}, err
	}
	file := yamlfile.NewMap()
	if title, err := keys.ParseText(u.Title); err == nil && title.String() != "" {
		file.Set("title", yamlfile.Quoted(title.String()))
	}
	var rulesets []yamlfile.Draft
	for _, e := range u.entries {
		if e.isBuiltIn() {
			rulesets = append(rulesets, yamlfile.Plain(e.Name))
		} else {
			rulesets = append(rulesets, e.draft(e.Name))
		}
	}
	file.Set("rulesets", yamlfile.ListOf(rulesets...))
	for _, change := range changes {
		file.Set(change.Key.Name, keys.Draft(change.Key, change.Values...))
	}
	if u.Runs != "" {
		file.Set("runs", yamlfile.Plain(fmt.Sprint(scenario.Runs)))
	}
	if u.Seed != "" {
		file.Set("seed", yamlfile.Plain(fmt.Sprint(scenario.Seed)))
	}
	return yamlReply("scenario.yaml", "Open this in the page, or run it with `simulate run scenario.yaml`.", file), nil
}

// rulesetFile gives the edited ruleset alone. A built-in gets a new name, so that the two can be compared.
func (s *Site) rulesetFile(_ context.Context, query url.Values) (Reply, error) {
	u, err := s.read(query)
	if err != nil {
		return Reply{}, err
	}
	e := u.edited()
	if e.loaded == nil {
		return Reply{}, e.problem
	}
	name := e.Name
	if e.isBuiltIn() {
		name = fileStem(name, "ruleset") + "-tuned"
	}
	file := fileStem(name, "ruleset") + ".yaml"
	advice := "The rules alone, with no situation. Try them with `simulate odds --rulesets " + file + "`."
	return yamlReply(file, advice, e.draft(name)), nil
}

// load reads a file that the user picked: a scenario, a ruleset or a script. It may name no other file.
func (s *Site) load(_ context.Context, query url.Values) (opened, error) {
	name := query.Get("name")
	data, err := base64.StdEncoding.DecodeString(query.Get("bytes"))
	if err != nil {
		return opened{}, errors.New("the file did not arrive whole")
	}
	text, err := yamlfile.Text(name, data, yamlfile.MaxBytes)
	if err != nil {
		return opened{}, err
	}
	stem := strings.TrimSuffix(name, path.Ext(name))
	if strings.EqualFold(path.Ext(name), ".star") {
		r := newRuleset(stem, "")
		r.Script = text
		return opened{Ruleset: r}, loadEntry(r).problem
	}
	file, err := yamlfile.Parse(name, text)
	if err != nil {
		return opened{}, err
	}
	if file.Kind == yamlfile.Map && rules.IsRuleset(file) {
		r, err := loadRuleset(file, stem)
		return opened{Ruleset: r}, withAdviceOnFiles(err)
	}
	scenario, err := scenarios.Parse(name, text, nil)
	if err != nil {
		return opened{}, withAdviceOnFiles(err)
	}
	b := benchOf(scenario)
	notices := append(heldNotices(scenario), b.limit()...)
	b.nameForPeople()
	if scenario.Check != nil {
		notices = append(notices, "The page has no use for the file's check, and a download will not have it.")
	}
	return opened{Bench: b, Notices: notices}, nil
}

func loadRuleset(file *yamlfile.Node, stem string) (*Ruleset, error) {
	loaded, axes, err := rules.Read(file, "")
	if err != nil {
		return nil, err
	}
	if len(axes) > 0 {
		return nil, axes[0].Place.Errorf("%s: a ruleset file gives one value for each key", axes[0].Key.Short())
	}
	r := rulesetOf(rules.Cell{Ruleset: loaded})
	if !slices.ContainsFunc(file.Fields, func(f yamlfile.Field) bool { return f.Name == "name" }) {
		r.Name, r.label = stem, ""
	}
	alone := Bench{Rulesets: []*Ruleset{r}}
	alone.nameForPeople()
	return r, nil
}

var namesAFile = regexp.MustCompile(`named "[^"]*\.(?:yaml|yml|star)"`)

// withAdviceOnFiles explains why a file that rests on another cannot be opened.
func withAdviceOnFiles(err error) error {
	if err == nil || !namesAFile.MatchString(err.Error()) {
		return err
	}
	return fmt.Errorf("%w\nThe page sees only the one file that you pick. Open each ruleset by itself, "+
		"or start with `simulate serve FILE`, which reads them all", err)
}
