package problem

import (
	"math"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Suggest returns "did you mean X?" for a likely misspelling, or else the fallback.
func Suggest(word string, candidates []string, fallback string) string {
	if near := Nearest(word, candidates); near != "" {
		return "did you mean " + near + "?"
	}
	return fallback
}

// Nearest returns the candidate that word is most likely a misspelling of, or "" if none is near.
func Nearest(word string, candidates []string) string {
	if len(word) > 100 {
		return ""
	}
	word = strings.ToLower(word)
	best, fewest := "", math.MaxInt
	for _, c := range candidates {
		slips, near := slipsBetween(word, strings.ToLower(c))
		if near && slips < fewest {
			best, fewest = c, slips
		}
	}
	if best != "" || len(word[strings.LastIndex(word, ".")+1:]) < 3 {
		return best
	}
	for _, c := range candidates {
		if strings.HasSuffix(c, "."+word) || strings.HasPrefix(c, word) {
			return c
		}
	}
	return ""
}

// slipsBetween counts the slips that would turn a name into what was typed, and says whether they are
// few for its length. Each part of a dotted name answers for itself, or else character.ac would pass
// for character.con on the strength of its first part.
func slipsBetween(typed, name string) (slips int, near bool) {
	typedParts, parts := strings.Split(typed, "."), strings.Split(name, ".")
	if len(typedParts) != len(parts) { // a dot is among the slips
		slips = distance(typed, name)
		return slips, slips <= min(allowedSlips(typed), 2)
	}
	near = true
	for i, part := range parts {
		n := distance(typedParts[i], part)
		slips += n
		near = near && n <= allowedSlips(typedParts[i])
	}
	return slips, near
}

func allowedSlips(typed string) int {
	letters := len([]rune(strings.TrimLeft(typed, "-")))
	switch {
	case letters < 2:
		return 0
	case letters < 6:
		return 1
	case letters < 12:
		return 2
	default:
		return 3
	}
}

// distance counts the letters added, dropped or changed. One swap of neighbours counts as one.
func distance(typed, name string) int {
	least := levenshtein.ComputeDistance(typed, name)
	if least < 2 || least > 4 { // a swap saves at most 1
		return least
	}
	letters := []rune(typed)
	for i := 1; i < len(letters); i++ {
		swapped := slices.Clone(letters)
		swapped[i-1], swapped[i] = swapped[i], swapped[i-1]
		least = min(least, 1+levenshtein.ComputeDistance(string(swapped), name))
	}
	return least
}
