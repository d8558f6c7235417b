package keys

import (
	"slices"
	"strings"
	"unicode"
)

// How well a search matches, best first. NoMatch is the zero value.
const (
	NoMatch         = iota
	matchIsName     // one of the names is those words, and no more
	matchNearlyName // it has one word more, as "death save DC" has for "death save"
	matchInName     // one of the names has every word
	matchInNames
	matchInText
)

// Search returns the keys that have every word that was typed, best first.
func Search(list []*Key, typed string) []*Key {
	found := slices.DeleteFunc(slices.Clone(list), func(k *Key) bool { return k.Rank(typed) == NoMatch })
	slices.SortStableFunc(found, func(a, b *Key) int { return a.Rank(typed) - b.Rank(typed) })
	return found
}

// Rank is [Rank] for a key's name, label, other words, values and help.
func (k *Key) Rank(typed string) int {
	names := append([]string{k.Name, k.Label}, k.Also...)
	return Rank(typed, names, k.Help+" "+strings.Join(k.Words, " "))
}

// Rank says how well a search matches something with these names and this description: 1 is best, and
// NoMatch is not at all. A word that was typed may be the start of one that is there, or another form of it.
func Rank(typed string, names []string, description string) int {
	var stems []string
	for _, word := range splitWords(typed) {
		stems = append(stems, stem(word))
	}
	hasAll := func(text string) bool {
		words := spelledOut(splitWords(text))
		return !slices.ContainsFunc(stems, func(stem string) bool {
			return !slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, stem) })
		})
	}
	withMore := func(words int) func(name string) bool {
		return func(name string) bool { return len(splitWords(name)) == len(stems)+words && hasAll(name) }
	}
	allNames := strings.Join(names, " ")
	switch {
	case len(stems) == 0:
		return NoMatch
	case slices.ContainsFunc(names, withMore(0)):
		return matchIsName
	case slices.ContainsFunc(names, withMore(1)):
		return matchNearlyName
	case slices.ContainsFunc(names, hasAll):
		return matchInName
	case hasAll(allNames):
		return matchInNames
	case hasAll(allNames + " " + description):
		return matchInText
	default:
		return NoMatch
	}
}

// american lets "stabilise" find "stabilize", and the other way about.
var american = strings.NewReplacer("ilis", "iliz", "alys", "alyz")

func splitWords(text string) []string {
	return strings.FieldsFunc(american.Replace(strings.ToLower(text)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

// stem cuts a common ending off a long word, so that "persistent" finds "persist" and "wounds" finds "wound".
func stem(word string) string {
	const shortest = 4
	for _, ending := range []string{"ence", "ent", "ing", "ion", "ed", "ies", "es", "s", "y"} {
		short, found := strings.CutSuffix(word, ending)
		if found && len(short) >= shortest {
			return short
		}
	}
	return word
}

// abbreviations are those of the game table, which labels and help use freely.
var abbreviations = map[string][]string{
	"hp":  {"hit", "points", "hitpoints"},
	"con": {"constitution"},
	"dex": {"dexterity"},
	"dc":  {"difficulty", "class"},
	"ac":  {"armor", "armour", "class"},
	"xp":  {"experience", "points"},
}

func spelledOut(words []string) []string {
	all := words
	for _, word := range words {
		all = append(all, abbreviations[word]...)
	}
	return all
}
