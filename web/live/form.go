package live

import (
	"context"
	"maps"
	"net/url"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/rules"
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
	Changes              []change
	Notes                []note
	Problem              string
}

// note tells of something that is set and can have no effect.
type note struct {
	Text     string
	SetUp    *Settings // of the situation, that would give it one
	Campaign bool      // it would have one in a campaign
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
	f.Members, f.Entries = u.partyForm(search)
	for _, e := range u.contenders {
		f.Cards = append(f.Cards, u.card(e))
	}
	for _, e := range u.good() {
		if credit := u.cell(e).About(nil).Credit; credit != "" {
			f.Credits = append(f.Credits, e.label+": "+credit+".")
		}
	}
	if u.Campaign {
		f.Credits = append(f.Credits, strings.Join(rules.Notices(true), " "))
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
		}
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
