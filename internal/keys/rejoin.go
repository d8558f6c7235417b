package keys

import (
	"slices"
	"strings"
)

// Rejoin mends a list that was cut at every comma, where a name in it holds commas of its own. Items
// that are all known by themselves stay apart.
func Rejoin(items []string, known func(name string) bool) []string {
	var names []string
	for len(items) > 0 {
		name, n := firstName(items, known)
		names, items = append(names, name), items[n:]
	}
	return names
}

// firstName returns the longest known name that the items begin with, and how many of them it takes.
func firstName(items []string, known func(name string) bool) (name string, n int) {
	const mostParts = 8
	for n := min(len(items), mostParts); n > 1; n-- {
		for _, comma := range []string{",", ", "} {
			name := strings.Join(items[:n], comma)
			if known(name) && slices.ContainsFunc(items[:n], func(item string) bool { return !known(item) }) {
				return name, n
			}
		}
	}
	return items[0], 1
}
