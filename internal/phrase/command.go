package phrase

import (
	"regexp"
	"strings"
)

// zsh expands a word that begins with =.
var plainWord = regexp.MustCompile(`^[\w.,:%+/-][\w.,:=%+/-]*$`)

// Command returns arguments as a line for a POSIX shell, quoted so that each stays one piece of text.
func Command(arguments []string) string {
	words := make([]string, len(arguments))
	for i, word := range arguments {
		words[i] = word
		if !plainWord.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}
