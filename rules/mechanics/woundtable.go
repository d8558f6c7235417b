package mechanics

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/seam"
)

var (
	woundTable = keys.Declare(&keys.Key{
		Name: "rules.wounds.table", Label: "wound table",
		Kind: keys.Rows, Longest: 100, Default: standInWounds, Check: checkWounds,
		Columns: []*keys.Key{
			{Name: "up_to", Min: -1000, Max: 1000, Help: "The highest roll that gives this wound."},
			{Name: "name", Kind: keys.Name, Help: "The wound's name."},
			{Name: "limb", Kind: keys.Switch, Default: "false", Help: "It strikes an arm or a leg."},
			{
				Name: "lesser", Kind: keys.Name, Words: []string{"none"}, Default: "none",
				Help: "The later row that a magic shield turns it into.",
			},
		},
		Help: "The wounds, worst first. The first row whose up_to is the roll or more applies; past the last " +
			"there is no wound.",
		Also: []string{"injury", "injuries", "lingering", "scar"},
	})
)

// standInWounds is our own table. The vf5e source describes its table but does not contain it.
const standInWounds = "[{up_to: 1, name: lost_limb, limb: true, lesser: damaged_limb}, " +
	"{up_to: 3, name: lost_extremity, limb: true, lesser: damaged_limb}, " +
	"{up_to: 6, name: damaged_limb, limb: true}, {up_to: 9, name: scar}]"

// woundRow is a row of the wound table. Wounds are numbered from 1, worst first.
type woundRow struct {
	upTo   int
	name   string
	limb   bool
	lesser int // 0 for none
}

func woundRowsOf(v explain.Values) []woundRow { return readWounds(v.Of(woundTable)) }

func readWounds(table keys.Value) []woundRow {
	var rows []woundRow
	for _, row := range table.Rows() {
		rows = append(rows, woundRow{
			upTo: row["up_to"].Int(), name: row["name"].String(), limb: row["limb"].Bool(),
			lesser: woundNumber(table, row["lesser"]),
		})
	}
	return rows
}

// woundNumber returns the number of the row with that name, or 0.
func woundNumber(table, name keys.Value) int {
	return 1 + slices.IndexFunc(table.Rows(), func(row keys.Row) bool {
		return name.Word() == "" && row["name"].String() == name.String()
	})
}

func checkWounds(table keys.Value) error {
	rows := table.Rows()
	if len(rows) == 0 {
		return errors.New("the table has no rows: for no wounds, set wounds.at_failures to none")
	}
	for i, row := range rows {
		name, lesser := row["name"], row["lesser"]
		switch {
		case i > 0 && row["up_to"].Int() <= rows[i-1]["up_to"].Int():
			return fmt.Errorf("up_to must rise from row to row, and %s has %s after %s: put the worst wound first",
				name, row["up_to"], rows[i-1]["up_to"])
		case woundNumber(table, name) != i+1:
			return fmt.Errorf("two rows are named %s: give each its own name", name)
		case lesser.Word() == "" && woundNumber(table, lesser) <= i+1:
			return fmt.Errorf("the lesser wound of %s is %s, which is not the name of a later row", name, lesser)
		}
	}
	return nil
}

// Wounds returns the names of the lingering wounds, worst first, or nil if none are rolled.
func Wounds(v explain.Values) []string {
	if !woundRolls.Holds(v) {
		return nil
	}
	var names []string
	for _, row := range woundRowsOf(v) {
		names = append(names, row.name)
	}
	return names
}

// WoundEffects returns what each of [Wounds] does, or nil if they are only counted.
func WoundEffects(v explain.Values) []seam.WoundEffect {
	if !woundRolls.Holds(v) || !v.Of(woundEffects).Bool() {
		return nil
	}
	return make([]seam.WoundEffect, len(woundRowsOf(v)))
}

// WoundTable returns the wound table in words, as rolls and their wounds. The last gives no wound.
func WoundTable(v explain.Values) [][2]string {
	rows := woundRowsOf(v)
	var lines [][2]string
	for i, row := range rows {
		roll, wound := fmt.Sprintf("%d or less", row.upTo), phrase.Spaced(row.name)
		if i > 0 && rows[i-1].upTo+1 == row.upTo {
			roll = strconv.Itoa(row.upTo)
		} else if i > 0 {
			roll = fmt.Sprintf("%d to %d", rows[i-1].upTo+1, row.upTo)
		}
		if row.limb && row.lesser > 0 {
			wound += " (an arm or a leg; with a magic shield, an arm gets " +
				phrase.Spaced(rows[row.lesser-1].name) + ")"
		} else if row.limb {
			wound += " (an arm or a leg)"
		}
		lines = append(lines, [2]string{roll, wound})
	}
	return append(lines, [2]string{fmt.Sprintf("%d or more", rows[len(rows)-1].upTo+1), "no wound"})
}

// IsWoundTable reports whether a sentence is the wound table, which a page may rather set as a table.
func IsWoundTable(s explain.Sentence) bool { return s.Topic == woundTable }

// UsesStandInWounds reports whether wounds are rolled, and on our stand-in table.
func UsesStandInWounds(v explain.Values) bool {
	return woundRolls.Holds(v) && v.Of(woundTable).String() == standInWounds
}

// IsNarration reports whether a key is only text, which changes no odds.
func IsNarration(k *keys.Key) bool { return slices.Contains(narration.keys, k) }

// Identity returns what a key that is not at its default adds to the seed of a cell's dice. Names and
// narration add nothing.
func Identity(k *keys.Key, value keys.Value) string {
	switch {
	case IsNarration(k):
		return ""
	case k != woundTable:
		return k.Name + "=" + value.String() + "\n"
	case nameless(value) == namelessStandIn:
		return ""
	default:
		return nameless(value)
	}
}

var namelessStandIn = nameless(keys.Defaults([]*keys.Key{woundTable})[woundTable.Name])

func nameless(table keys.Value) (text string) {
	for _, row := range readWounds(table) {
		text += fmt.Sprintf("wound %d %t %d\n", row.upTo, row.limb, row.lesser)
	}
	return text
}
