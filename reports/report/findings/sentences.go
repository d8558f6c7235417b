package findings

import (
	"slices"
	"strings"

	"deathsdoor/internal/phrase"
)

// mostNamed is how many rulesets one sentence gives a number for.
const mostNamed = 5

// written leaves out the sentences that are empty.
func written(sentences []string) []string {
	return keep(sentences, func(text string) bool { return text != "" })
}

func paragraph(sentences ...string) string { return strings.Join(written(sentences), " ") }

// with opens a sentence with the situation that it is about, if there is one to name.
func with(situation, rest string) string {
	if situation == "" {
		return phrase.Capital(rest)
	}
	return "With " + situation + ", " + rest
}

// few lists the first items and counts the rest, as in "a, b, c and 4 others".
func few(items []string) string {
	if len(items) <= mostNamed {
		return phrase.And(items)
	}
	const named = mostNamed - 2
	return phrase.And(append(slices.Clone(items[:named]), phrase.Count(len(items)-named, "other")))
}

// group holds the names that one text is true of.
type group struct {
	text  string
	names []string
}

// groups gathers names by their text, in the order in which the texts first come.
type groups []group

func (g groups) add(text, name string) groups {
	i := slices.IndexFunc(g, func(one group) bool { return one.text == text })
	if i < 0 {
		return append(g, group{text, []string{name}})
	}
	g[i].names = append(g[i].names, name)
	return g
}
