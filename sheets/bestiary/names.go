package bestiary

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"deathsdoor/internal/problem"
	"deathsdoor/sheets"
	"deathsdoor/sheets/statblock"
)

var punctuation = strings.NewReplacer("-", " ", "_", " ", "'", "", "’", "", "(", " ", ")", " ")

// key returns a name in lower case, without its punctuation.
func key(name string) string {
	return strings.Join(strings.Fields(punctuation.Replace(strings.ToLower(name))), " ")
}

// byKey holds each name's entries, with that of 2024 first. "Deep Gnome (Svirfneblin)" also goes by "deep gnome",
// and "Succubus/Incubus" by either half.
var byKey = sync.OnceValue(func() map[string][]Entry {
	all := map[string][]Entry{}
	for _, e := range Index() {
		all[key(e.Name)] = append(all[key(e.Name)], e)
	}
	for _, e := range Index() {
		if short, _, cut := strings.Cut(e.Name, " ("); cut && all[key(short)] == nil {
			all[key(short)] = []Entry{e}
		}
		if one, other, cut := strings.Cut(e.Name, "/"); cut {
			all[key(one)], all[key(other)] = append(all[key(one)], e), append(all[key(other)], e)
		}
	}
	return all
})

// Find returns the monster of a name, which may be plural and may end in (2014) or (2024). It is of that edition, or
// else of the preferred one, or else of the only one that has it.
func Find(name string, preferredEdition int) (*sheets.Monster, bool) {
	k := key(name)
	for suffix, edition := range map[string]int{" 2014": 2014, " 2024": 2024} {
		if short, ok := strings.CutSuffix(key(name), suffix); ok {
			k, preferredEdition = short, edition
		}
	}
	for _, singular := range singulars(k) {
		if entries := byKey()[singular]; entries != nil {
			i := slices.IndexFunc(entries, func(e Entry) bool { return e.Edition == preferredEdition })
			return entries[max(i, 0)].Monster(), true
		}
	}
	return nil, false
}

var pluralEndings = [][2]string{
	{"", ""}, {"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"i", "us"}, {"men", "man"}, {"ae", "a"},
}

// singulars returns what a name may be the plural of, itself first. In "swarms of rats", the plural is not last.
func singulars(name string) []string {
	head, tail, hasOf := strings.Cut(name, " of ")
	if hasOf {
		tail = " of " + tail
	}
	var all []string
	for _, ending := range pluralEndings {
		if stem, ok := strings.CutSuffix(head, ending[0]); ok {
			all = append(all, stem+ending[1]+tail)
		}
	}
	return all
}

// Names returns each name once, in lower case and in order.
func Names() []string {
	var names []string
	for _, e := range Index() {
		names = append(names, strings.ToLower(e.Name))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Search returns the monsters of a rating, such as "cr 1/2", or those that have each word of text in their name,
// type or edition. A short word must be whole, so "rat" does not find the pirate.
func Search(text string) []Entry {
	rating, err := statblock.CR(text)
	words := strings.Fields(key(text))
	return slices.DeleteFunc(slices.Clone(Index()), func(e Entry) bool {
		if err == nil {
			return e.CR != rating
		}
		about := fmt.Sprintf(" %s %s %d ", key(e.Name), strings.Join(e.Type.Names(), " "), e.Edition)
		return slices.ContainsFunc(words, func(word string) bool {
			return !slices.ContainsFunc(singulars(word), func(w string) bool {
				return strings.Contains(about, " "+w+" ") || len(word) > 3 && strings.Contains(about, word)
			})
		})
	})
}

// Suggest returns up to five names that an unknown one may have been meant for: those that hold its words, or else
// one that it is a slip for. A short name is never taken for a slip, since most are other monsters.
func Suggest(name string) []string {
	if key(name) == "" {
		return nil
	}
	var names []string
	for _, e := range Search(name) {
		if n := strings.ToLower(e.Name); !slices.Contains(names, n) && len(names) < 5 {
			names = append(names, n)
		}
	}
	near := problem.Nearest(key(name), Names())
	if names == nil && near != "" && len(name) > 3 && near[0] == key(name)[0] {
		return []string{near}
	}
	return names
}
