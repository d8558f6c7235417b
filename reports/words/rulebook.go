package words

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
	for _, r := range s.Rulesets() {
		about := About(s, r)
		books = append(books, Rulebook{
			Name: r.Name, Title: about.Title, Source: about.Credit, Rules: InWords(s, r), Readings: readings(s, r),
		})
	}
	return books
}

// readings returns those of all a ruleset's cells, each once.
func readings(s *scenarios.Scenario, r *rules.Ruleset) []rules.Reading {
	var list []rules.Reading
	varying, seen := s.Varying(), map[string]bool{}
	for _, c := range s.Cells() {
		if c.Ruleset != r {
			continue
		}
		// Readings follow from a ruleset's keys alone, so only its own axes can bring in more.
		values := ""
		for _, k := range varying {
			if k.OfRuleset() {
				values += c.Value(k.Name).String() + "\n"
			}
		}
		if seen[values] {
			continue
		}
		seen[values] = true
		for _, reading := range c.Readings() {
			if !slices.Contains(list, reading) {
				list = append(list, reading)
			}
		}
	}
	return list
}
