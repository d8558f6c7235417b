package live

import (
	"context"
	"maps"
	"net/url"
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/rules"
	"deathsdoor/sheets/bestiary"
)

// form is all that the page shows of a bench but its numbers. It is quick, and is there even when there
// can be no numbers, since the form is where the user mends that.
type form struct {
	Campaign  bool
	Search    string // that its ranks are for
	Cards     []card
	Catalogue []tick
	Rules     []field // of the edited ruleset
	Situation []field
	Members   []memberForm
	Entries   []entryForm
	LeftOut   []string
	Credits   []string
}

// card is a ruleset in words.
type card struct {
	Name, Label, Summary string
	Assumes              string // what decides its figures, though it is no rule of its own
	Changes              []change
	Notes                []note
	Problem              string
}

// note tells of something that is set and can have no effect.
type note struct {
	Text     string
	SetUp    *Settings // of the situation, that would give it one
	Campaign bool      // it would have one in a campaign
	IfSame   bool      // it is shown only if the chance of death turns out to be unchanged
}

// change is one thing that a house rule changes: a rule of the catalogue, or else a key.
type change struct{ Text, Sentence, Rule, Key string }

func (s *Site) form(_ context.Context, query url.Values) (form, error) {
	u, err := s.read(query)
	if err != nil {
		return form{}, err
	}
	search := query.Get("search")
	f := form{
		Campaign: u.Campaign, Search: search, Catalogue: u.catalogue(search),
		Rules: u.ruleFields(search), Situation: u.situationFields(search), LeftOut: u.leftOut(),
	}
	if u.Campaign {
		f.Members, f.Entries = u.memberForms(search), u.table.entries
	}
	for _, e := range u.contenders {
		f.Cards = append(f.Cards, u.card(e))
	}
	var shown []*rules.Ruleset
	for _, e := range u.good() {
		shown = append(shown, e.loaded)
		if credit := u.cell(e).About(nil).Credit; credit != "" {
			f.Credits = append(f.Credits, e.label+": "+credit+".")
		}
	}
	f.Credits = append(f.Credits, rules.Notices(u.Campaign, shown...)...)
	if u.Campaign {
		f.Credits = append(f.Credits, bestiary.Changes)
	}
	return f, nil
}

func (u *setup) card(e *contender) card {
	c := card{Name: e.Name, Label: e.label, Summary: e.summary()}
	for _, name := range e.With {
		rule, _ := rules.FindHouseRule(name) // one that is unknown is the ruleset's problem
		c.Changes = append(c.Changes, change{Text: ruleTitle(name), Sentence: rule.Summary, Rule: name})
	}
	for _, own := range changesOf(e.situation, "") {
		text := "For this ruleset alone: " + own.Key.Say(own.Values[0])
		c.Changes = append(c.Changes, change{Text: text, Key: own.Key.Name})
	}
	if e.problem != nil {
		c.Problem = e.problem.Error()
	}
	if e.plain == nil {
		return c
	}
	plain := rules.Cell{Ruleset: e.plain}
	for _, rule := range e.ticked() {
		if n := u.idleRule(e, rule); n.Text != "" {
			c.Notes = append(c.Notes, n)
		} else if n := u.slowRule(e, rule); n.Text != "" {
			c.Notes = append(c.Notes, n)
		}
	}
	if e.loaded != nil && u.cell(e).Assumes() != "" {
		c.Assumes = "Played with " + u.cell(e).Assumes() + "."
	}
	for _, k := range e.own.keys {
		v, good := e.own.values[k.Name]
		if !good || same(v, plain.Value(k.Name)) {
			continue
		}
		c.Changes = append(c.Changes, change{Text: changeInWords(k, plain.Value(k.Name), v), Key: k.Name})
		c.noteIdle(u.idle(e, k.Name), k.Label)
	}
	for _, name := range slices.Sorted(maps.Keys(e.Set)) {
		if keys.Find(e.own.keys, name) == nil { // the script has been edited, and no longer has it
			c.Changes = append(c.Changes, change{Text: "Unused: " + problem.Quote(name), Key: name})
		}
	}
	for _, k := range u.situation.keys {
		if v, given := u.situation.values[k.Name]; given {
			c.noteIdle(u.idle(e, k.Name), k.Say(v))
		}
	}
	return c
}

func (c *card) noteIdle(why, what string) {
	if why != "" {
		c.Notes = append(c.Notes, note{Text: "“" + phrase.Capital(what) + "” has no effect here: " + why + "."})
	}
}
