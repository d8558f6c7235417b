// Package parts holds what the report and the live page both show.
package parts

import (
	"slices"

	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// Rulebook is a ruleset as both pages tell it.
type Rulebook struct {
	Name, Title, Source string
	Rules               []string
	Readings            []rules.Reading
}

// Rulebooks tells each ruleset of a scenario.
func Rulebooks(s *scenarios.Scenario) []Rulebook {
	var books []Rulebook
	rest := s.Cells()
	for _, r := range s.Rulesets() {
		book := Rulebook{Name: r.Name, Title: r.Title, Source: r.Source, Rules: s.InWords(r)}
		// Readings follow from a ruleset's keys alone, so only its own axes can bring in more.
		own := slices.DeleteFunc(slices.Clone(s.Axes()), func(a scenarios.Axis) bool { return !a.Key.OfRuleset() })
		seen := map[string]bool{}
		for ; len(rest) > 0 && rest[0].Ruleset == r; rest = rest[1:] {
			values := ""
			for _, axis := range own {
				values += rest[0].Value(axis.Key.Name).String() + "\n"
			}
			if seen[values] {
				continue
			}
			seen[values] = true
			for _, reading := range rest[0].Readings() {
				if !slices.Contains(book.Readings, reading) {
					book.Readings = append(book.Readings, reading)
				}
			}
		}
		books = append(books, book)
	}
	return books
}
