package mechanics

import (
	"errors"
	"fmt"
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/rules/explain"
	"deathsdoor/rules/wound"
)

// WoundTable is the key of the lingering wounds that can be rolled.
var WoundTable = keys.Declare(&keys.Key{
	Name: "rules.wounds.table", Label: "wound table",
	Kind: keys.Rows, Longest: 100, Default: standInWounds, Check: checkWounds,
	Columns: []*keys.Key{
		{Name: "up_to", Min: -1000, Max: 1000, Help: "The highest roll that gives this wound."},
		{Name: "name", Kind: keys.Text, Help: "The wound's name."},
		{Name: "limb", Kind: keys.Switch, Default: "false", Help: "It strikes an arm or a leg."},
		{Name: "lesser", Kind: keys.Text, Default: "none", Help: "The later row that a magic shield turns it into."},
		wound.Effect, wound.Lasts,
	},
	Help: "The wounds, worst first. The first row whose up_to is the roll or more applies; past the last " +
		"there is no wound.",
	Also: []string{"injury", "injuries", "lingering", "scar", "effect", "retire"},
})

// standInWounds is our own table. The vf5e source describes its table but does not contain it.
const standInWounds = `[` +
	`{up_to: 1, name: "lost_limb", limb: true, lesser: "damaged_limb", effect: attack -2 and ac -1}, ` +
	`{up_to: 3, name: "lost_extremity", limb: true, lesser: "damaged_limb", effect: attack -1}, ` +
	`{up_to: 6, name: "damaged_limb", limb: true, effect: attack -1, lasts: 3 days}, ` +
	`{up_to: 9, name: "scar"}]`

// readWounds returns as much of a table as it can, and the last mistake in a name. It leaves out the
// effects, which a lone character's day has no use for.
func readWounds(value keys.Value) (table wound.Table, mistake error) {
	for _, row := range value.Rows() {
		w, err := wound.Named(row["name"].String())
		if err != nil {
			mistake = err
		}
		w.UpTo, w.Limb = row["up_to"].Int(), row["limb"].Bool()
		table = append(table, w)
	}
	for i, row := range value.Rows() {
		lesser, _ := wound.Named(row["lesser"].String())
		if lesser.Name == "none" {
			continue
		}
		table[i].Lesser = table.Number(lesser.Name)
		if table[i].Lesser <= i+1 {
			mistake = fmt.Errorf("the lesser wound of %s is %s, which is not the name of a later row",
				problem.Quote(table[i].Title), problem.Quote(row["lesser"].String()))
		}
	}
	return table, mistake
}

func withEffects(table wound.Table, value keys.Value) wound.Table {
	for i, row := range value.Rows() {
		table[i].Effect = wound.EffectOf(row[wound.Effect.Name], row[wound.Lasts.Name])
	}
	return table
}

func checkWounds(value keys.Value) error {
	table, err := readWounds(value)
	switch {
	case len(table) == 0:
		return errors.New("the table has no rows: for no wounds, keep a row, and turn off what calls for a wound roll")
	case err != nil:
		return err
	default:
		return withEffects(table, value).Check(true)
	}
}

// Wounds returns the wound table without its effects, or nil if no wounds are rolled.
func Wounds(v explain.Values) wound.Table {
	if !woundRolls.Holds(v) {
		return nil
	}
	table, _ := readWounds(v.Of(WoundTable)) // it was checked when it was read
	return table
}

// WoundsInPlay is [Wounds] with their effects, unless those are turned off.
func WoundsInPlay(v explain.Values) wound.Table {
	table := Wounds(v)
	if table == nil || CountsWoundsOnly(v) {
		return table
	}
	return withEffects(table, v.Of(WoundTable))
}

// CountsWoundsOnly reports whether the wounds' effects are turned off.
func CountsWoundsOnly(v explain.Values) bool { return !v.Of(woundEffects).Bool() }

// UsesStandInWounds reports whether wounds are rolled, and on our stand-in table.
func UsesStandInWounds(v explain.Values) bool {
	return woundRolls.Holds(v) && v.Of(WoundTable).String() == standInWounds
}

// IsNarration reports whether a key is only text, which changes no odds.
func IsNarration(k *keys.Key) bool { return slices.Contains(narration.keys, k) }

// Identity returns what a key that is not at its default adds to the seed of a cell's dice. Names and
// narration add nothing, and nor do the effects of wounds, which no roll of the dying rules reads.
func Identity(k *keys.Key, value keys.Value) string {
	switch {
	case IsNarration(k):
		return ""
	case k != WoundTable:
		return k.Name + "=" + value.String() + "\n"
	case nameless(value) == namelessStandIn:
		return ""
	default:
		return nameless(value)
	}
}

var namelessStandIn = nameless(keys.Defaults([]*keys.Key{WoundTable})[WoundTable.Name])

func nameless(value keys.Value) (text string) {
	table, _ := readWounds(value)
	for _, w := range table {
		text += fmt.Sprintf("wound %d %t %d\n", w.UpTo, w.Limb, w.Lesser)
	}
	return text
}
