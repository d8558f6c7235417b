// Package exports reads a character that was exported from Foundry VTT (dnd5e) or D&D Beyond.
//
// Neither stores the level, HP or AC whole, so they are worked out. Only numbers and the names of things are kept:
// none of an export's prose, pictures or account details.
package exports

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"deathsdoor/internal/yamlfile"
	"deathsdoor/sheets/classes"
)

// MaxBytes is the size of the largest export.
const MaxBytes = 16 << 20

// maxEntries is the most items, spells, effects or modifiers in an export. A real one has a few hundred.
const maxEntries = 3000

func checkEntries(counts ...int) error {
	if slices.Max(counts) > maxEntries {
		return fmt.Errorf("the export has more than %d items, spells or effects", maxEntries)
	}
	return nil
}

// Sheet is what was taken from an export.
type Sheet struct {
	Name   string
	Source string // the program that wrote it
	Choice classes.Choice
	// Notes say what was read and what was worked out. What is not played is in the built character's LeftOut.
	Notes []Note
}

// Note says where one of a sheet's values comes from.
type Note struct {
	About string // such as "AC"
	Text  string
}

var (
	startsAnObject = regexp.MustCompile(`^\x{FEFF}?\s*\{\s*"`)
	foundryKey     = regexp.MustCompile(`"(abilities|prototypeToken)"\s*:\s*\{`)
	beyondKey      = regexp.MustCompile(`"(baseHitPoints|readonlyUrl)"\s*:`)
)

// Is reports whether a file is an export, whole or not, by keys that no scenario has.
// The first mebibyte of a larger file is enough.
func Is(data []byte) bool {
	text, err := yamlfile.Text("", data[:min(len(data), yamlfile.MaxBytes)], yamlfile.MaxBytes)
	return err == nil && startsAnObject.MatchString(text) && (foundryKey.MatchString(text) || beyondKey.MatchString(text))
}

// Read returns the character in an export. An error does not name the file.
func Read(data []byte) (Sheet, error) {
	text, err := yamlfile.Text("the export", data, MaxBytes)
	if err != nil {
		return Sheet{}, err
	}
	d, err := readEither([]byte(text), true)
	if err != nil {
		return Sheet{}, err
	}
	return d.finish()
}

var errNotAnExport = errors.New("this is not a character exported as JSON from Foundry VTT (dnd5e) or D&D Beyond")

func readEither(data []byte, mayBeWrapped bool) (*draft, error) {
	var top struct {
		System, Items, Stats, Actor, Data, Character json.RawMessage
		Success                                      *bool
	}
	err := json.Unmarshal(data, &top)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && startsAnObject.Match(data) {
		line := 1 + strings.Count(string(data[:syntax.Offset]), "\n")
		return nil, fmt.Errorf("the export is cut short or damaged at line %d (%w); export it again", line, err)
	}
	switch {
	case err != nil:
	case top.System != nil:
		return readFoundry(data)
	case top.Stats != nil:
		return readBeyond(data)
	case top.Items != nil && top.Data != nil:
		return nil, errors.New("this export is from Foundry VTT 9 or older; export it again from version 10 or later")
	case top.Success != nil && !*top.Success:
		return nil, errors.New("this holds a refusal from D&D Beyond and no character; " +
			"make the character public, and save it again")
	case mayBeWrapped:
		for _, inner := range []json.RawMessage{top.Actor, top.Data, top.Character} {
			if inner != nil {
				return readEither(inner, false)
			}
		}
	}
	return nil, errNotAnExport
}

// decode reads a part of an export, and names the field that is not as it should be.
func decode(data []byte, into any) error {
	err := json.Unmarshal(data, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("the export has an unexpected %s for %q; export it again", wrong.Value, wrong.Field)
	}
	return err
}
