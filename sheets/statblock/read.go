// Package statblock reads monsters as people paste and type them: whole stat blocks in either edition's form, and
// the short notation for attacks and blasts.
//
// A document is cut into lines without markup, then into blocks, and each block into a header and named entries.
// An entry is read a clause at a time, by tables of patterns. If a clause matches none, its entry is named in
// LeftOut, so nothing is dropped silently.
package statblock

import (
	"errors"
	"fmt"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/sheets"
)

// Limits on what is read, in bytes.
const (
	LongestBlock    = 50_000
	LongestDocument = 2_000_000
)

// These keep the time that a block takes small. The longest in the books are under half of each.
const (
	mostEntries  = 60
	longestEntry = 4000
)

var errNoBlock = errors.New("no stat block was found: one needs a line with its AC (or Armor Class), " +
	"and then one with its HP (or Hit Points)")

// Read reads one stat block. It need not have a name.
func Read(text string) (sheets.Monster, error) {
	blocks, err := blocksOf(text)
	if err != nil {
		return sheets.Monster{}, err
	}
	if len(blocks) > 1 {
		return sheets.Monster{}, fmt.Errorf("this is %d stat blocks: paste one, or name their file in bestiary",
			len(blocks))
	}
	return blocks[0].monster()
}

// Block is one stat block of a document.
type Block struct {
	Name string
	Text string // for [Read]
	Line int    // of its AC, in the document
}

// Cut finds the stat blocks in a document, and passes over the text between them. It does not read them.
func Cut(document string) ([]Block, error) {
	found, err := blocksOf(document)
	if err != nil {
		return nil, err
	}
	blocks := make([]Block, len(found))
	for i, b := range found {
		if b.name == "" {
			return nil, fmt.Errorf("the stat block at line %d has no name: put one on the line above it", b.line)
		}
		blocks[i] = Block{Name: b.name, Text: b.text(), Line: b.line}
	}
	return blocks, nil
}

func blocksOf(document string) ([]block, error) {
	if format := otherFormat(document); format != "" {
		return nil, fmt.Errorf("this is %s, which is not read: paste the stat block as text instead", format)
	}
	if len(document) > LongestDocument {
		return nil, fmt.Errorf("that is longer than the limit of %s bytes for a document of stat blocks",
			phrase.Number(LongestDocument))
	}
	blocks := findBlocks(readLines(document))
	if len(blocks) == 0 {
		return nil, errNoBlock
	}
	for _, b := range blocks {
		if b.length > LongestBlock {
			return nil, fmt.Errorf("the stat block at line %d is longer than the limit of %s bytes",
				b.line, phrase.Number(LongestBlock))
		}
	}
	return blocks, nil
}

// formats are known by how a file begins and by a word in it. The first that fits is taken.
var formats = []struct{ begins, holds, name string }{
	{"json", `"prototypeToken"`, "a Foundry VTT export"},
	{"json", `"system"`, "a Foundry VTT export"},
	{"json", `"InitiativeModifier"`, "an Improved Initiative file"},
	{"json", `ImprovedInitiative`, "an Improved Initiative file"},
	{"json", `"entries"`, "a 5etools file"},
	{"json", `"monster"`, "a 5etools file"},
	{"json", `"hitDice"`, "a Tetra-cube file"},
	{"json", `"attribs"`, "a Roll20 export"},
	{"json", `"challenge_rating"`, "an Open5e file"},
	{"json", "", "a JSON file"},
	{"xml", "<npc", "a Fantasy Grounds file"},
	{"xml", "<compendium", "a Fight Club 5e file"},
	{"xml", "", "an XML file"},
	{"%PDF", "", "a PDF file"},
	{"PK\x03\x04", "", "a Word document or another zipped file"},
	{`{\rtf`, "", "an RTF document"},
}

var (
	jsonStart = expect(`^(?:\[\s*)?\{\s*"`)
	xmlStart  = expect(`^<(?:\?xml|root|npc|compendium)`)
)

// otherFormat names the tool or format of a file that is not text for people, or returns "".
func otherFormat(document string) string {
	start := strings.TrimLeft(document, "\ufeff \t\r\n")
	if jsonStart.in(start) {
		start = "json"
	} else if xmlStart.in(start) {
		start = "xml"
	}
	for _, f := range formats {
		if strings.HasPrefix(start, f.begins) && strings.Contains(document, f.holds) {
			return f.name
		}
	}
	return ""
}
