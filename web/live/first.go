package live

// This file keeps the first release's addresses and its /view route working. An address was a query:
// ruleset=NAME for each one shown, edit=NAME, and KEY=VALUE or NAME:KEY=VALUE for each change to the
// scenario that the server started from. A change was made in place, and shown against the starting point.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"deathsdoor/internal/problem"
	"deathsdoor/play/measure"
	"deathsdoor/reports/words"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// firstName is a ruleset's name as the first release's addresses have it.
func firstName(name string) string { return strings.ReplaceAll(name, "=", "＝") }

// firstOffered returns the scenario's rulesets, and then the other built-ins.
func (s *Site) firstOffered() []string {
	var names []string
	for _, r := range s.scenario.Rulesets() {
		names = append(names, r.Name)
	}
	for _, builtIn := range rules.Builtins() {
		if !slices.ContainsFunc(names, func(name string) bool { return rules.SameName(name, builtIn) }) {
			names = append(names, builtIn)
		}
	}
	return names
}

// firstStart returns the rulesets that a query picks, before its changes. They come only from those on
// offer, so no text of a query is ever taken for a file. It also returns the names that are not on offer.
func (s *Site) firstStart(query url.Values) (b *Bench, unknown []string, err error) {
	var picked []string
	unknown = slices.Clone(query["ruleset"])
	edited := ""
	for _, name := range s.firstOffered() {
		if slices.Contains(unknown, firstName(name)) {
			picked = append(picked, name)
			unknown = slices.DeleteFunc(unknown, func(asked string) bool { return asked == firstName(name) })
		}
		if firstName(name) == query.Get("edit") {
			edited = name
		}
	}
	if len(picked) > mostRulesets {
		return nil, nil, fmt.Errorf("the page shows at most %d rulesets at once", mostRulesets)
	}
	start, err := s.scenario.With(scenarios.Options{Rulesets: picked})
	if err != nil {
		return nil, nil, err
	}
	b = benchOf(start)
	b.Edited = edited
	b.limit()
	return b, unknown, nil
}

// changeInPlace makes a query's changes, and returns the names of those that are for no ruleset shown.
func (b *Bench) changeInPlace(query url.Values) (strays []string) {
	for _, name := range slices.Sorted(maps.Keys(query)) {
		colon := strings.LastIndex(name, ":")
		if name == "ruleset" || name == "edit" {
			continue
		}
		if colon < 0 {
			b.settings()[name] = query.Get(name)
			continue
		}
		i := slices.IndexFunc(b.Rulesets, func(r *Ruleset) bool { return firstName(r.Name) == name[:colon] })
		if i < 0 {
			strays = append(strays, name)
			continue
		}
		b.Rulesets[i].Set[rulesPrefix+name[colon+1:]] = query.Get(name)
	}
	return strays
}

// readFirst reads a question to one of the first release's routes.
func (s *Site) readFirst(query url.Values) (*setup, error) {
	b, unknown, err := s.firstStart(query)
	if err != nil {
		return nil, err
	}
	if len(unknown) > 0 {
		return nil, fmt.Errorf("there is no ruleset named %s here: pick from the list", problem.Quote(unknown[0]))
	}
	changes := maps.Clone(query)
	maps.DeleteFunc(changes, func(name string, _ []string) bool {
		return slices.Contains([]string{"width", "chart", "format", "seed", "find", "vary", "measure", "target"}, name)
	})
	b.changeInPlace(changes)
	u := newSetup(b)
	u.fromFirst = true
	return u, nil
}

// openFirst turns an old address into a bench. A built-in that it changes gets a house rule beside it.
func (s *Site) openFirst(text string) (opened, error) {
	query, notices, err := parseAddress(text)
	if err != nil {
		return opened{}, err
	}
	b, unknown, err := s.firstStart(query)
	if err != nil {
		return opened{}, err
	}
	untouched := slices.DeleteFunc(slices.Clone(b.Rulesets), func(r *Ruleset) bool { return !r.isBuiltIn() })
	for _, name := range unknown {
		notices = append(notices, "There is no ruleset named "+problem.Quote(name)+" here, so it was left out.")
	}
	for _, name := range b.changeInPlace(query) {
		notices = append(notices, "The address has "+problem.Quote(name)+", which is for no ruleset shown.")
	}
	notices = append(notices, newSetup(b).dropUnknown()...)
	for _, r := range untouched {
		if !r.isBuiltIn() && len(b.Rulesets) < mostRulesets {
			b.Rulesets = slices.Insert(b.Rulesets, slices.Index(b.Rulesets, r), newRuleset(r.Base, r.Base))
		}
	}
	return opened{Bench: b, Notices: notices}, nil
}

// view is all that the first release's page showed for one address.
type view struct {
	Title           string
	Offered, Picked []string
	Edited          string
	Fields          []viewField
	LeftOut         []string     // the fields whose bad values the results ignore
	Problem         string       // why there are no results
	Results         *viewResults // nil with a problem
}

type viewField struct {
	Name string // in an address
	field
}

type viewResults struct {
	Assumptions string
	Caveats     []string
	Scores      scores
	Pictures    []picture
	Difference  *difference
	Rulebook    words.Rulebook
	Measures    []choice
	Endings     []ending
}

var viewHeads = []string{"Ruleset", "Survival", "Survivors wounded", "Hours to recover", "Turns acted"}

var viewMeasures = []*measure.Measure{measure.Survival, measure.WoundRate, measure.Downtime, measure.TurnsActed}

func (s *Site) view(ctx context.Context, query url.Values) (view, error) {
	v := view{Title: cmp.Or(s.scenario.Title, "Tune the odds of dying")}
	for _, name := range s.firstOffered() {
		v.Offered = append(v.Offered, firstName(name))
	}
	now, err := s.readFirst(query)
	if err == nil && now.Campaign {
		err = errors.New("this route shows only a lone character")
	}
	if err == nil {
		b, _, _ := s.firstStart(query) // it has just succeeded
		start := newSetup(b)
		v.describe(now, start)
		v.Results, err = s.viewResults(ctx, now, start, query)
	}
	if err != nil {
		v.Problem = explain(err).Error()
	}
	return v, nil
}

func (v *view) describe(now, start *setup) {
	v.Edited = firstName(now.Edited)
	v.Picked = firstNames(now)
	before := slices.Concat(start.situationFields(""), start.ruleFields(""))
	for i, f := range slices.Concat(now.situationFields(""), now.ruleFields("")) {
		f.Start = before[i].Value
		if f.Basic {
			f.Group = "Basics"
		}
		if f.Control == "rows" {
			f.Control = "lines"
		}
		name := now.fieldName(f.Key)
		v.Fields = append(v.Fields, viewField{name, f})
		if f.Problem != "" {
			v.LeftOut = append(v.LeftOut, name)
		}
	}
	slices.Sort(v.LeftOut)
}

// fieldName returns the name of a key of the form in an old address.
func (u *setup) fieldName(key string) string {
	if short, ofRuleset := strings.CutPrefix(key, rulesPrefix); ofRuleset {
		return firstName(u.Edited) + ":" + short
	}
	return key
}

func (s *Site) viewResults(ctx context.Context, now, start *setup, query url.Values) (*viewResults, error) {
	after, err := s.solver.odds(ctx, now, now.entries)
	if err != nil {
		return nil, err
	}
	before, err := s.solver.odds(ctx, start, start.entries)
	if err != nil {
		return nil, err
	}
	edited := slices.Index(now.entries, now.edited())
	r := &viewResults{
		Assumptions: after.Scenario.Assumptions(), Caveats: words.Caveats(after.Scenario),
		Scores: scores{Head: viewHeads}, Rulebook: words.Rulebooks(after.Scenario)[edited],
		Measures: targets(&after.Cells[edited]), Endings: now.endings(&after.Cells[edited]),
	}
	r.Endings = slices.DeleteFunc(r.Endings, func(e ending) bool { return e.Needs != "" })
	for i, name := range firstNames(now) {
		row := scoreRow{Name: name}
		for _, m := range viewMeasures {
			value := scoreOf(&after.Cells[i], &before.Cells[i], m)
			value.Change = cmp.Or(value.Change, after.Cells[i].Lack(m))
			row.Values = append(row.Values, value)
		}
		r.Scores.Rows = append(r.Scores.Rows, row)
	}
	r.Difference, err = s.difference(ctx, now, start, start.edited())
	if err != nil {
		return nil, err
	}
	r.Pictures, err = s.pictures(ctx, now, after, []string{curvesChart, mapChart, woundsChart}, styleOf(query))
	return r, err
}

func firstNames(u *setup) []string {
	var names []string
	for _, e := range u.entries {
		names = append(names, firstName(e.Name))
	}
	return names
}
