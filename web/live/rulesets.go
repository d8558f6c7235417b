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
	"deathsdoor/rules"
)

// entry is a ruleset of the bench, loaded.
type entry struct {
	*Ruleset
	plain   *rules.Ruleset // its base with its rules of the catalogue; nil if that cannot be loaded
	own     reading        // its own settings
	loaded  *rules.Ruleset // plain with those that are good; nil with a problem
	problem error
}

func loadEntry(r *Ruleset) *entry {
	e := &entry{Ruleset: r}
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
	if len(e.own.values) > 0 {
		e.loaded, e.problem = e.read()
	}
	return e
}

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
func (e *entry) read() (*rules.Ruleset, error) {
	file, err := yamlfile.Parse("", e.draft(e.Name).String())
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
func (e *entry) draft(name string) yamlfile.Draft {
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
	plain := rules.Cell{Ruleset: cmp.Or(loadEntry(r).plain, base)}
	if label := c.Ruleset.DisplayName(); label != r.Name && len(label) <= longestName {
		r.label = label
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

// label is what the page calls the ruleset.
func (e *entry) label() string {
	if e.isBuiltIn() && e.plain != nil {
		return e.plain.DisplayName()
	}
	return e.Name
}

// summary says in a line what the ruleset is.
func (e *entry) summary() string {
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
	changes := len(e.With) + len(e.own.values)
	if changes == 0 {
		return base + ", with nothing changed yet."
	}
	return base + ", with " + phrase.Count(changes, "change") + "."
}

func summaryOf(r *rules.Ruleset) string {
	about := rules.Cell{Ruleset: r}.About(nil)
	return cmp.Or(about.Summary, about.Title)
}

// changeInWords tells one of a ruleset's own settings.
func changeInWords(k *keys.Key, from, to keys.Value) string {
	switch {
	case k.When == "":
		return k.Change(from, to)
	case to.String() == k.Default:
		return k.When + ", no longer: " + k.Then
	case k.Kind == keys.Switch:
		return k.When + ", " + k.Then
	case isSaveAgainstEffects(k): // its words end in "at DC"
		return k.When + ", " + k.Then + " " + k.Show(to)
	default:
		return k.When + ", " + k.Then + ": " + k.Show(to)
	}
}

// when is what a "when … then …" rule's menus need to know of its key.
type when struct {
	Event, Effect string `json:",omitempty"`
	On, Off       string `json:",omitempty"` // the value that a new rule has, and that of no rule
}

func whenOf(k *keys.Key) when {
	switch {
	case k.When == "":
		return when{}
	case k.Kind == keys.Switch:
		return when{k.When, k.Then, "true", k.Default}
	case isSaveAgainstEffects(k):
		return when{k.When, k.Then, "10", k.Default}
	default:
		return when{k.When, k.Then, "1", k.Default}
	}
}
