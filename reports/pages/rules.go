package pages

import (
	"slices"

	"deathsdoor/reports/pages/internal/findings"
	"deathsdoor/reports/pages/internal/parts"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// chapter tells one ruleset. Of one that changes another in the report, it has only what is different.
type chapter struct {
	parts.Rulebook
	Label, Summary string
	Changes        []string
	Base           string // the label of the chapter that has the rest, if any
	Absent         bool   // it has no results, and is here as the base of others
}

func chapters(s *findings.Survey) []chapter {
	var list []chapter
	books, rulesets := parts.Rulebooks(s.Scenario), s.Scenario.Rulesets()
	changers := map[string][]int{}
	var bases []string
	for i, r := range rulesets {
		about := s.Scenario.About(r)
		list = append(list, chapter{Rulebook: books[i], Label: s.Label(r), Summary: about.Summary, Changes: about.Changes})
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

func builtinChapter(name string) chapter {
	s, err := scenarios.Load("", scenarios.Options{Rulesets: []string{name}})
	if err != nil {
		panic(err) // every built-in loads
	}
	about := s.About(s.Rulesets()[0])
	return chapter{Rulebook: parts.Rulebooks(s)[0], Label: about.Label, Summary: about.Summary, Absent: true}
}

// without leaves out the rules and readings that a base's chapter has.
func (c chapter) without(base chapter) chapter {
	c.Base = base.Label
	c.Rules = slices.DeleteFunc(c.Rules, func(line string) bool { return slices.Contains(base.Rules, line) })
	c.Readings = slices.DeleteFunc(c.Readings, func(r rules.Reading) bool { return slices.Contains(base.Readings, r) })
	return c
}
