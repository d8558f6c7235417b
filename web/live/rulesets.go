package live

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play"
	"deathsdoor/rules"
)

// contender is a ruleset of the bench, loaded.
type contender struct {
	*Ruleset
	label     string         // what the page, its charts and its files call it
	plain     *rules.Ruleset // its base with its rules of the catalogue; nil if that cannot be loaded
	own       reading        // its own settings
	situation reading        // its own values of the situation's keys
	loaded    *rules.Ruleset // plain with those settings that are good; nil with a problem
	cell      *play.Cell     // once it has been asked for, since each cell builds its party
	problem   error
	leftOut   bool // it loads, and the page has seen it fail or take too long
}

// loadContender loads a ruleset. If it is to be called after its rules, free keeps that name apart from others.
func loadContender(r *Ruleset, free func(wanted string) string) *contender {
	e := &contender{Ruleset: r, label: r.Name}
	if r.isBuiltIn() {
		e.plain, e.problem = rules.Load(r.Base, "", problem.Place{})
	} else {
		e.plain, e.problem = e.read()
	}
	if e.problem != nil {
		e.plain = nil
		return e
	}
	e.own = readSettings(inReadingOrder(e.plain.Keys()), r.Set)
	e.loaded = e.plain
	if r.isBuiltIn() {
		e.label = e.plain.DisplayName()
		return e
	}
	if isUnnamed.MatchString(r.Name) && len(r.With)+len(e.own.values) > 0 {
		e.label = free(e.nameFromRules())
	}
	if len(e.own.values) > 0 || e.label != r.Name {
		e.loaded, e.problem = e.read()
	}
	return e
}

// loadAlone loads a ruleset that is on no bench.
func loadAlone(r *Ruleset) *contender { return loadContender(r, newBench().freeName) }

// inReadingOrder puts the save that avoids an event's effects after them, though it is rolled first.
func inReadingOrder(list []*keys.Key) []*keys.Key {
	for i := range len(list) - 1 {
		if isSaveAgainstEffects(list[i]) && list[i].When == list[i+1].When {
			list[i], list[i+1] = list[i+1], list[i]
		}
	}
	return list
}

func isSaveAgainstEffects(k *keys.Key) bool { return strings.HasSuffix(k.Name, ".unless_con_save") }

// read loads the file that a download would give, so the two cannot disagree. It may name no other file.
func (e *contender) read() (*rules.Ruleset, error) {
	file, err := yamlfile.Parse("", e.draft(e.label).String())
	if err != nil {
		return nil, err
	}
	r, _, err := rules.Read(file, "")
	if err != nil {
		return nil, withoutPlaces(err)
	}
	return r, nil
}

// withoutPlaces leaves out the lines of a file that the user never sees, and keeps those of a script.
func withoutPlaces(err error) error {
	var mistakes problem.List
	mistakes.Add(err)
	var texts []string
	for _, mistake := range mistakes {
		if mistake.Place.Source == "" || mistake.Place.Line == 0 {
			texts = append(texts, mistake.WithoutPlace())
		} else {
			texts = append(texts, fmt.Sprintf("line %d of the script: %s", mistake.Place.Line, mistake.WithoutPlace()))
		}
	}
	return errors.New(strings.Join(texts, "\n"))
}

// draft returns the ruleset as a file holds it, with only what it changes.
func (e *contender) draft(name string) yamlfile.Draft {
	file := yamlfile.NewMap()
	for _, about := range [][2]string{
		{"name", name}, {"title", e.Title}, {"summary", e.Summary}, {"source", e.Source}, {"base", e.Base},
	} {
		if about[1] != "" {
			file.Set(about[0], yamlfile.Quoted(about[1]))
		}
	}
	var ticked []yamlfile.Draft
	for _, rule := range e.With {
		ticked = append(ticked, yamlfile.Plain(rule))
	}
	if ticked != nil {
		file.Set("with", yamlfile.ListOf(ticked...).Inline())
	}
	for _, k := range e.own.keys {
		if v, given := e.own.values[k.Name]; given {
			file.Set(k.Short(), keys.Draft(k, v))
		}
	}
	if e.Base == "" {
		file.Set("label", yamlfile.Quoted(name)) // or charts would use the one that the script gives itself
		file.Set("script", yamlfile.Block(e.Script))
	}
	return file
}

// longestName leaves room for a number after it, within what a ruleset file allows.
const longestName = 60

// rulesetOf returns a cell's rules as a bench holds them.
func rulesetOf(c rules.Cell) *Ruleset {
	base := c.Ruleset.Base()
	r := newRuleset(c.Ruleset.Name, base.Name)
	builtIn, _ := rules.Load(base.Name, "", problem.Place{})
	if builtIn != base {
		r.Base, r.Script = "", base.Script()
	}
	if c.Ruleset.Title != base.Title {
		r.Title = c.Ruleset.Title
	}
	if c.Ruleset.Source != base.Source {
		r.Source = c.Ruleset.Source
	}
	r.With = append(r.With, c.Ruleset.HouseRules()...)
	plain := rules.Cell{Ruleset: cmp.Or(loadAlone(r).plain, base)}
	if label := c.Ruleset.DisplayName(); label != r.Name && len(label) <= longestName {
		r.fileLabel = label
	}
	// A summary is the file's own unless it comes of the base or of the catalogue.
	summary := c.About(nil).Summary
	if summary != plain.About(nil).Summary && summary != (rules.Cell{Ruleset: base}).About(nil).Summary {
		r.Summary = summary
	}
	for _, k := range c.Ruleset.Keys() {
		if v := c.Value(k.Name); !same(v, plain.Value(k.Name)) {
			r.Set[k.Name] = v.String()
		}
	}
	return r
}

// summary says in a line what the ruleset is.
func (e *contender) summary() string {
	switch {
	case e.plain == nil:
		return ""
	case e.isBuiltIn():
		return summaryOf(e.plain)
	case e.Summary != "" || e.Title != "":
		return cmp.Or(e.Summary, e.Title)
	case e.Base == "":
		return cmp.Or(summaryOf(e.plain.Base()), "Your own script.")
	}
	base := e.plain.Base().DisplayName()
	changes := len(e.With) + len(e.own.values) + len(e.Own)
	if changes == 0 {
		return base + ", with nothing changed yet."
	}
	return base + ", with " + phrase.Count(changes, "change") + "."
}

func summaryOf(r *rules.Ruleset) string {
	about := rules.Cell{Ruleset: r}.About(nil)
	return cmp.Or(about.Summary, about.Title)
}

// mistake returns what keeps the ruleset from being handed on as its user meant it, or nil.
func (e *contender) mistake() error {
	if e.problem != nil {
		return e.problem
	}
	for _, k := range e.own.keys {
		if why := e.own.problems[k.Name]; why != "" {
			return fmt.Errorf("mend “%s” first. %s", phrase.Capital(k.Label), sentence(why))
		}
	}
	return nil
}
