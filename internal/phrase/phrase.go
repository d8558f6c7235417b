// Package phrase words numbers and lists for people.
package phrase

import (
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Number returns n with commas between thousands.
func Number[N int | int64](n N) string {
	if n > -1000 && n < 1000 {
		return strconv.Itoa(int(n))
	}
	return message.NewPrinter(language.English).Sprint(n)
}

// Count returns "1 round" or "3 rounds".
func Count[N int | int64](n N, noun string) string {
	switch {
	case n == 1:
	case strings.HasSuffix(noun, "s"):
		noun += "es"
	default:
		noun += "s"
	}
	return Number(n) + " " + noun
}

// And returns "a, b and c".
func And(items []string) string { return join(items, " and ") }

// Or returns "a, b or c".
func Or(items []string) string { return join(items, " or ") }

func join(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + last + items[len(items)-1]
}

// Spaced turns a name such as bled_out into words.
func Spaced(name string) string { return strings.ReplaceAll(name, "_", " ") }

// Capital returns text with its first letter in upper case.
func Capital(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// Slug returns at most so many bytes of a name, safe in a header, a shell and any file system. It is ""
// if the name has no ASCII letter or digit.
func Slug(name string, longest int) string {
	words := strings.FieldsFunc(strings.ToLower(name),
		func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	text := strings.Join(words, "-")
	return text[:min(len(text), longest)]
}
