package plan

import (
	"embed"
	"encoding/csv"
	"fmt"
	"strconv"
	"sync"

	"deathsdoor/internal/keys"
)

// Credit is the notice that the licence of the monsters and XP budgets asks for, word for word.
const Credit = "This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by " +
	"Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the " +
	"Creative Commons Attribution 4.0 International License, available at " +
	"https://creativecommons.org/licenses/by/4.0/legalcode."

// Changes says how we changed the SRD's material, which its licence also asks for.
const Changes = "Each stat block is reduced to one turn, without legendary actions, spells, resistances or " +
	"regeneration."

//go:embed data/*.csv
var data embed.FS

// row is a line of a table, by column. The tables are our own, so a fault in one is a bug, and panics.
type row map[string]string

func readTable(name string) []row {
	file, err := data.Open("data/" + name + ".csv")
	if err != nil {
		panic(err)
	}
	lines, err := csv.NewReader(file).ReadAll()
	if err != nil {
		panic(err)
	}
	rows := make([]row, len(lines)-1)
	for i, line := range lines[1:] {
		rows[i] = row{}
		for j, column := range lines[0] {
			rows[i][column] = line[j]
		}
	}
	return rows
}

func (r row) number(column string) int {
	n, err := strconv.Atoi(r[column])
	if err != nil {
		panic(err)
	}
	return n
}

// values reads the columns that are named for fields.
func (r row) values(fields []*keys.Key) Values {
	values := Values{}
	for _, field := range fields {
		if r[field.Name] != "" {
			values[field.Name] = mustParse(field, r[field.Name])
		}
	}
	return values
}

func mustParse(k *keys.Key, text string) keys.Value {
	v, err := k.Parse(text)
	if err != nil {
		panic(fmt.Sprintf("%s: %v", k.Name, err))
	}
	return v
}

var (
	budgetRows  = sync.OnceValue(func() []row { return readTable("xp") }) // by level, from 1
	typicalRows = sync.OnceValue(func() []row { return readTable("by-cr") })
	roleRows    = sync.OnceValue(func() []row { return readTable("roles") }) // by role, then by level
	monsterRows = sync.OnceValue(func() []row { return readTable("monsters") })
)
