package plan

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"deathsdoor/sheets/classes"
	"deathsdoor/sheets/exports"
)

// sheet is the value of [Sheet]: what was read from an export, with none of its prose.
type sheet struct{ classes.Choice }

func (s sheet) String() string {
	text, _ := json.Marshal(s.Choice) // it holds only numbers, names and dice
	return string(text)
}

// Brief returns the classes and levels.
func (s sheet) Brief() string { return "(" + s.Describe() + ")" }

// IsSheetValue reports whether the text of [Sheet] holds a sheet's values, and not the name of a file.
func IsSheetValue(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "{") }

func readSheet(text string) (sheet, error) {
	var s sheet
	if !IsSheetValue(text) {
		return s, errors.New("no file can be read here: open the export itself")
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&s.Choice); err != nil {
		return s, fmt.Errorf("these are not the values of a sheet (%w): give the name of the export's file", err)
	}
	return s, s.Check()
}

// FromExport returns the name of an export's character, made one that [CheckName] allows, and the text of their
// [Sheet].
func FromExport(export exports.Sheet) (name, values string) {
	if name = allowedName(export.Name); CheckName(name) != nil {
		name = export.Choice.Classes[0].Class
	}
	return name, sheet{export.Choice}.String()
}
