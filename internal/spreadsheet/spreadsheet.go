// Package spreadsheet keeps text in a CSV file from being run as a formula when the file is opened.
package spreadsheet

import (
	"regexp"
	"strings"
)

var (
	// Text that already begins with quotes is guarded too, so that Unguard can undo every case.
	formula = regexp.MustCompile(`^'*[=+\-@\t\r]`)
	number  = regexp.MustCompile(`^[+-]?\d+(\.\d+)?$`)
)

// Guard puts a quote before text that a spreadsheet would take for a formula.
func Guard(text string) string {
	if formula.MatchString(text) && !number.MatchString(text) {
		return "'" + text
	}
	return text
}

// Unguard undoes Guard.
func Unguard(text string) string {
	if formula.MatchString(text) {
		return strings.TrimPrefix(text, "'")
	}
	return text
}
