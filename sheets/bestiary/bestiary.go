// Package bestiary holds the monsters of SRD 5.2.1 (2024) and SRD 5.1 (2014).
//
// The files in data/ are made by the program in build/. Each line is a monster: the columns of its [Entry], and then
// its JSON, which is decoded only when someone asks for it.
package bestiary

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"deathsdoor/sheets"
)

var (
	//go:embed data/2024.tsv
	data2024 string
	//go:embed data/2014.tsv
	data2014 string
)

// Changes marks how the monsters differ from their source, as its licence asks.
const Changes = "The stat blocks are reduced to what bears on a fight with no map, and a few slips are corrected."

// Entry is what is known of a monster without decoding it.
type Entry struct {
	Name    string
	Edition int
	CR      string
	XP      int
	Type    sheets.Types

	drawable bool
	monster  func() *sheets.Monster
}

// Monster returns the stat block, which is the same one each time and must not be changed.
func (e Entry) Monster() *sheets.Monster { return e.monster() }

// Index returns every monster: those of 2024 by name, and then those of 2014. Callers must not change it.
func Index() []Entry { return index() }

var index = sync.OnceValue(func() []Entry {
	return append(readEntries(data2024, 2024), readEntries(data2014, 2014)...)
})

// The files are part of the program, and a test decodes them all, so a fault in one is a panic.
func check(err error) {
	if err != nil {
		panic(fmt.Errorf("bestiary: %w", err))
	}
}

func readEntries(data string, edition int) []Entry {
	var entries []Entry
	for line := range strings.Lines(data) {
		column := strings.Split(line, "\t")
		xp, err := strconv.Atoi(column[2])
		check(err)
		e := Entry{Name: column[0], Edition: edition, CR: column[1], XP: xp, drawable: column[4] == "true"}
		check(e.Type.UnmarshalText([]byte(column[3])))
		e.monster = sync.OnceValue(func() *sheets.Monster {
			m := &sheets.Monster{Edition: edition, CR: e.CR, XP: e.XP}
			check(json.Unmarshal([]byte(column[5]), &m.Creature))
			return m
		})
		entries = append(entries, e)
	}
	return entries
}

// Drawable returns the monsters of an edition that a difficulty may draw. It leaves out those that are no foe on dry
// land, such as a cat or a shark, and those of which much is not played. Any edition but 2014 means 2024.
func Drawable(edition int) []Entry {
	return slices.DeleteFunc(slices.Clone(Index()), func(e Entry) bool {
		return !e.drawable || (e.Edition == 2014) != (edition == 2014)
	})
}

// StandIns returns the monsters of a rating that a difficulty may draw.
func StandIns(cr string, edition int) []Entry {
	return slices.DeleteFunc(Drawable(edition), func(e Entry) bool { return e.CR != cr })
}
