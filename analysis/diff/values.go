package diff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// valuesOf returns each value that a key has in a ruleset's cells, in order of size.
func valuesOf(s *scenarios.Scenario, r *rules.Ruleset, key string) []keys.Value {
	values := slices.Clone(s.Values(r, key))
	if len(values) == 1 { // a member's key that is not set has its class's value
		cell := s.Cells()[slices.IndexFunc(s.Cells(), func(c scenarios.Cell) bool { return c.Ruleset == r })]
		values[0] = cell.Value(key)
	}
	slices.SortFunc(values, func(a, b keys.Value) int {
		return cmp.Or(cmp.Compare(analysis.Position(key, a), analysis.Position(key, b)), cmp.Compare(a.String(), b.String()))
	})
	return slices.CompactFunc(values, sameValue)
}

func sameValue(a, b keys.Value) bool { return a.String() == b.String() }

// keyChange words how a key changed for a ruleset, or returns "".
func keyChange(k *keys.Key, p pair, t twin) string {
	return wordChange(k, valuesOf(p.old, t.old, k.Name), valuesOf(p.now, t.now, k.Name))
}

func wordChange(k *keys.Key, old, now []keys.Value) string {
	label := phrase.Capital(k.Label) + ": "
	switch {
	case slices.EqualFunc(old, now, sameValue):
		return ""
	case len(old) > 1 || len(now) > 1:
		return label + analysis.Listed(old) + " → " + analysis.Listed(now)
	case k.Kind != keys.Text && (old[0].String() == "" || now[0].String() == ""):
		return label + cmp.Or(old[0].String(), "none") + " → " + cmp.Or(now[0].String(), "none")
	case k == plan.Adventure || k == plan.Day:
		return label + stepsChanged(plan.Steps(old[0]), plan.Steps(now[0]))
	case k.Kind == keys.Rows:
		return label + rowsOnlyIn(k, old[0], now[0]) + " → " + rowsOnlyIn(k, now[0], old[0])
	default:
		return k.Change(old[0], now[0])
	}
}

// rowsOnlyIn words the rows of one table that another lacks.
func rowsOnlyIn(k *keys.Key, table, other keys.Value) string {
	word := func(v keys.Value) (rows []string) {
		for _, row := range v.Rows() {
			var parts []string
			for _, column := range k.Columns {
				if text := row[column.Name].String(); text != column.Default {
					parts = append(parts, phrase.Spaced(column.Name)+" "+text)
				}
			}
			rows = append(rows, "("+strings.Join(parts, ", ")+")")
		}
		return rows
	}
	theirs := word(other)
	own := slices.DeleteFunc(word(table), func(row string) bool { return slices.Contains(theirs, row) })
	return cmp.Or(strings.Join(own, " "), "no such rows")
}

// stepsChanged words the stretch of a day or an adventure that differs, without the steps before and after it.
func stepsChanged(old, now []plan.Step) string {
	first := 1
	for len(old) > 0 && len(now) > 0 && old[0].String() == now[0].String() {
		old, now, first = old[1:], now[1:], first+1
	}
	for len(old) > 0 && len(now) > 0 && old[len(old)-1].String() == now[len(now)-1].String() {
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	word := func(steps []plan.Step) string {
		var texts []string
		for _, step := range steps {
			texts = append(texts, step.String())
		}
		return cmp.Or(strings.Join(texts, "; "), "nothing")
	}
	return fmt.Sprintf("from step %d, %s → %s", first, word(old), word(now))
}
