// Package spreadsheet keeps text in a CSV file from being run as a formula when the file is opened.
package spreadsheet

import (
	"regexp"
	"strings"
)

var number = regexp.MustCompile(`^[+-]?\d+(\.\d+)?$`)

// isFormula looks past any quotes that the text begins with, so that Unguard can undo every case.
func isFormula(text string) bool {
	text = strings.TrimLeft(text, "'")
	return text != "" && strings.ContainsRune("=+-@\t\r", rune(text[0]))
}

// Guard puts a quote before text that a spreadsheet would take for a formula.
func Guard(text string) string {
	if isFormula(text) && !number.MatchString(text) {
		return "'" + text
	}
	return text
}

// Unguard undoes Guard.
func Unguard(text string) string {
	if isFormula(text) {
		return strings.TrimPrefix(text, "'")
	}
	return text
}
