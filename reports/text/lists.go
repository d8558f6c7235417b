package text

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/reports/tidy"
	"deathsdoor/reports/words"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// textTable turns a grid of text into a table whose columns are its head.
func textTable(g words.Grid) tidy.Table {
	var t tidy.Table
	for _, name := range g.Head {
		t.Columns = append(t.Columns, tidy.Column{Name: name})
	}
	var rows [][]tidy.Field
	for _, texts := range g.Rows {
		var row []tidy.Field
		for _, text := range texts {
			row = append(row, tidy.Text(text))
		}
		rows = append(rows, row)
	}
	t.Rows = slices.Values(rows)
	return t
}

// Rulesets lists the built-in rulesets, and the catalogue of house rules.
func Rulesets(w io.Writer, f Format) error {
	g := words.Grid{Head: []string{"name", "kind", "title", "source", "summary"}, Labels: 5}
	for _, name := range rules.Builtins() {
		r, err := rules.Open(name)
		if err != nil {
			return err
		}
		kind := "keys"
		if r.Scripted() {
			kind = "script"
		}
		about := rules.Cell{Ruleset: r}.About(nil)
		g.Rows = append(g.Rows, []string{r.Name, kind, r.Title, r.Source, about.Summary})
	}
	builtins := g.Rows
	for _, rule := range rules.Catalogue() {
		g.Rows = append(g.Rows, []string{rule.Name, "house rule", rule.Title, "", rule.Summary})
	}
	return write(w, f, func() tidy.Table { return textTable(g) }, func(p *page) {
		p.heading("Rulesets")
		for _, row := range builtins {
			p.item(row[0], 15, row[2]+" ("+row[1]+"). From "+row[3]+".")
		}
		p.heading("House rules: the catalogue")
		for _, rule := range rules.Catalogue() {
			p.item(rule.Name, 22, rule.Summary+" (Also: "+strings.Join(rule.Also, "; ")+".)")
		}
		p.gap()
		p.paragraph("Lay house rules over any ruleset of keys, as in --rulesets 5e,5e+failures-persist+secret-saves.")
	})
}

// Scenarios lists the bundled scenarios.
func Scenarios(w io.Writer, f Format) error {
	g := words.Grid{Head: []string{"name", "title", "cells"}, Labels: 2}
	var rows [][]tidy.Field
	for _, name := range scenarios.Bundled() {
		s, err := scenarios.Load(name, scenarios.Options{})
		if err != nil {
			return err
		}
		g.Rows = append(g.Rows, []string{name, s.Title, strconv.Itoa(len(s.Cells()))})
		rows = append(rows, []tidy.Field{tidy.Text(name), tidy.Text(s.Title), tidy.Whole(len(s.Cells()))})
	}
	columns := []tidy.Column{{Name: "name"}, {Name: "title"}, {Name: "cells", Type: tidy.Int}}
	table := tidy.Table{Columns: columns, Rows: slices.Values(rows)}
	return write(w, f, func() tidy.Table { return table }, func(p *page) { p.grid(g) })
}

// Keys lists the scenario's keys, those of the 5e family, and those of any scripts among some rulesets.
func Keys(w io.Writer, rulesets []*rules.Ruleset, f Format) error {
	return FindKeys(w, rulesets, "", f)
}

// FindKeys lists those of [Keys] that a search finds, best first in each section. With no search, it lists all.
func FindKeys(w io.Writer, rulesets []*rules.Ruleset, search string, f Format) error {
	type section struct {
		title, owner string
		keys         []*keys.Key
	}
	sections := []section{
		{"Scenario keys", "scenario", rules.ScenarioKeys()},
		{"Campaign keys", "campaign", plan.Keys()},
		{"Keys of a campaign's member", "member", plan.MemberKeys()},
		{"Keys of a campaign's monster", "monster", plan.MonsterKeys()},
	}
	if slices.ContainsFunc(rulesets, func(r *rules.Ruleset) bool { return !r.Scripted() }) {
		sections = append(sections,
			section{"Ruleset keys of the 5e family, with the values of 5e", "ruleset", rules.RulesetKeys()})
	}
	for _, r := range rulesets {
		if r.Scripted() {
			sections = append(sections, section{"Ruleset keys of " + r.Name, r.Name, r.Keys()})
		}
	}
	if strings.TrimSpace(search) != "" {
		for i := range sections {
			sections[i].keys = keys.Search(sections[i].keys, search)
		}
		sections = slices.DeleteFunc(sections, func(s section) bool { return len(s.keys) == 0 })
	}
	if len(sections) == 0 {
		return fmt.Errorf("no key has the words %s: try fewer, or none to list every key", problem.Quote(search))
	}
	all := words.Grid{Head: []string{"key", "values", "default", "help", "of"}}
	for _, s := range sections {
		for _, k := range s.keys {
			all.Rows = append(all.Rows, []string{k.Name, k.Allowed(), k.Default, k.Help, s.owner})
		}
	}
	return write(w, f, func() tidy.Table { return textTable(all) }, func(p *page) {
		for _, s := range sections {
			g := words.Grid{Head: []string{"key", "values", "default", "meaning"}, Labels: 4}
			p.heading(s.title)
			for _, k := range s.keys {
				usual := k.Default
				if k.Name == "rules.wounds.table" {
					usual = "the stand-in table"
				} else if k.Owner != "" {
					usual = "inherited"
				} else if usual == "" || usual == "[]" {
					usual = "none"
				}
				if p.markdown {
					p.compact = true
					g.Rows = append(g.Rows, []string{k.Name, k.Allowed(), usual, k.Help})
				} else {
					p.item(k.Name, 34, k.Help+" Takes "+k.Allowed()+"; default "+usual+".")
				}
			}
			if p.markdown {
				p.grid(g)
			}
		}
	})
}
