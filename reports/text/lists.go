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
	"deathsdoor/reports/printing"
	"deathsdoor/reports/tidy"
	"deathsdoor/reports/words"
	"deathsdoor/rules"
	"deathsdoor/rules/mechanics"
	"deathsdoor/scenarios"
)

// Rulesets lists the built-in rulesets, and the catalogue of house rules.
func Rulesets(w io.Writer, f printing.Format) error {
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
	return printing.Write(w, f, func() tidy.Table { return printing.TextTable(g) }, func(p *printing.Page) {
		p.Heading("Rulesets")
		for _, row := range builtins {
			p.Item(row[0], 15, row[2]+" ("+row[1]+"). From "+row[3]+".")
		}
		p.Heading("House rules: the catalogue")
		for _, rule := range rules.Catalogue() {
			p.Item(rule.Name, 22, rule.Summary+" (Also: "+strings.Join(rule.Also, "; ")+".)")
		}
		p.Gap()
		p.Paragraph("Lay house rules over any ruleset of keys, as in --rulesets 5e,5e+failures-persist+secret-saves.")
	})
}

// Scenarios lists the bundled scenarios.
func Scenarios(w io.Writer, f printing.Format) error {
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
	return printing.Write(w, f, func() tidy.Table { return table }, func(p *printing.Page) { p.Grid(g) })
}

// Keys lists the scenario's keys, those of the 5e family, and those of any scripts among some rulesets.
// With a search, it lists those that it finds, best first in each section.
func Keys(w io.Writer, rulesets []*rules.Ruleset, search string, f printing.Format) error {
	type section struct {
		title, owner string
		keys         []*keys.Key
	}
	sections := []section{
		{"Scenario keys", "scenario", rules.ScenarioKeys()},
		{"Campaign keys", "campaign", append(plan.Keys(), plan.FileKeys()...)},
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
	return printing.Write(w, f, func() tidy.Table { return printing.TextTable(all) }, func(p *printing.Page) {
		for _, s := range sections {
			g := words.Grid{Head: []string{"key", "values", "default", "meaning"}, Labels: 4}
			p.Heading(s.title)
			for _, k := range s.keys {
				usual := k.Default
				if k == mechanics.WoundTable {
					usual = "the stand-in table"
				} else if k.Owner != "" {
					usual = "inherited"
				} else if usual == "" || usual == "[]" {
					usual = "none"
				}
				if p.Markdown {
					p.Compact = true
					g.Rows = append(g.Rows, []string{k.Name, k.Allowed(), usual, k.Help})
				} else {
					p.Item(k.Name, 34, k.Help+" Takes "+k.Allowed()+"; default "+usual+".")
				}
			}
			if p.Markdown {
				p.Grid(g)
			}
		}
	})
}
