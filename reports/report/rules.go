package report

import (
	"slices"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/reports/report/findings"
	"deathsdoor/reports/words"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// chapter tells one ruleset. Of one that changes another in the report, it has only what is different.
type chapter struct {
	words.Rulebook
	Label, Summary string
	Changes        []string
	Base           string // the label of the chapter that has the rest, if any
	scripted       bool
	Absent         bool // it has no results, and is here as the base of others
}

func chapters(s *findings.Survey) []chapter {
	var list []chapter
	books, rulesets := words.Rulebooks(s.Scenario), s.Scenario.Rulesets()
	changers := map[string][]int{}
	var bases []string
	for i, r := range rulesets {
		about := words.About(s.Scenario, r)
		list = append(list, chapter{
			Rulebook: books[i], Label: s.Label(r), Summary: about.Summary, Changes: about.Changes, scripted: r.Scripted(),
		})
		if about.Base != r.Name {
			changers[about.Base] = append(changers[about.Base], i)
			bases = append(bases, about.Base)
		}
	}

	var absent []chapter
	slices.Sort(bases)
	for _, name := range slices.Compact(bases) {
		var base chapter
		at := slices.IndexFunc(list, func(c chapter) bool { return c.Name == name })
		switch {
		case at >= 0 && list[at].Changes == nil:
			base = list[at]
		case len(changers[name]) > 1 && slices.Contains(rules.Builtins(), name):
			base = builtinChapter(name)
			absent = append(absent, base)
		default:
			continue
		}
		for _, i := range changers[name] {
			list[i] = list[i].without(base)
		}
	}
	return append(absent, list...)
}

// changesInBrief says, beside the answer, what is changed in each ruleset whose name does not tell.
// Of many rulesets it leaves that to their chapters.
func changesInBrief(s *findings.Survey) []string {
	var sentences []string
	for _, r := range s.Scenario.Rulesets() {
		about := words.About(s.Scenario, r)
		isNamedForThem := strings.Contains(about.Label, " + ") && about.Label == r.DisplayName()
		if about.Changes != nil && !isNamedForThem {
			sentences = append(sentences, words.Changed(s.Label(r), about))
		}
	}
	if len(sentences) > words.MostChanged {
		return []string{"“Rules and readings” says what is changed in each ruleset."}
	}
	return sentences
}

func builtinChapter(name string) chapter {
	s, err := scenarios.Load("", scenarios.Options{Rulesets: []string{name}})
	if err != nil {
		panic(err) // every built-in loads
	}
	r := s.Rulesets()[0]
	return chapter{
		Rulebook: words.Rulebooks(s)[0], Label: r.DisplayName(), Summary: words.About(s, r).Summary,
		Absent: true, scripted: r.Scripted(),
	}
}

// Credit gives the ruleset's title and source, but for what its label or the source has said.
func (c chapter) Credit() string {
	var sentences []string
	source := phrase.Capital(c.Source)
	if c.Title != c.Label && !strings.HasPrefix(source, c.Title) {
		sentences = append(sentences, c.Title)
	}
	if c.Changes == nil && source != "" {
		source = "Source: " + c.Source
	}
	if source != "" {
		sentences = append(sentences, source)
	}
	for i, sentence := range sentences {
		sentences[i] = strings.TrimSuffix(sentence, ".") + "."
	}
	return strings.Join(sentences, " ")
}

// passage is the rules of one moment of play, or a line of a script's summary, which has no heading.
type passage struct{ Heading, Text string }

// Passages parts each line of the rules into its heading and its text.
func (c chapter) Passages() []passage {
	var list []passage
	for _, line := range c.Rules {
		heading, text, hasHeading := strings.Cut(line, ". ")
		switch {
		case line == c.Summary:
		case c.scripted, !hasHeading:
			list = append(list, passage{Text: line})
		default:
			list = append(list, passage{heading, text})
		}
	}
	return list
}

// without leaves out the rules and readings that a base's chapter has.
func (c chapter) without(base chapter) chapter {
	c.Base = base.Label
	c.Rules = slices.DeleteFunc(c.Rules, func(line string) bool { return slices.Contains(base.Rules, line) })
	c.Readings = slices.DeleteFunc(c.Readings, func(r rules.Reading) bool { return slices.Contains(base.Readings, r) })
	return c
}
