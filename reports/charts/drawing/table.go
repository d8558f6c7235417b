package drawing

import (
	"cmp"
	"slices"
	"strings"

	"deathsdoor/internal/phrase"
)

func entries(data ...Datum) (row []string) {
	for _, d := range data {
		row = append(row, cmp.Or(d.Detail, d.Label))
	}
	return row
}

// partsOf returns a stack's blocks as entries, which are empty if it has none.
func partsOf(s Stack, parts []Part) []string {
	if s.Blocks == nil {
		return make([]string, len(parts))
	}
	return entries(s.Blocks...)
}

func partNames(parts []Part) (names []string) {
	for _, p := range parts {
		names = append(names, phrase.Capital(p.Name))
	}
	return names
}

// Table has a row for each row, with the parts of its first bar last.
func (b *Bars) Table() [][]string {
	var parts []Part
	if slices.ContainsFunc(b.Rows, func(row Row) bool { return row.Stacks[0].Blocks != nil }) {
		parts = b.Parts
	}
	head := []string{"Ruleset"}
	for _, column := range b.Columns {
		head = append(head, strings.TrimSuffix(column.Heading+", "+column.From, ", "))
	}
	table := [][]string{append(head, partNames(parts)...)}
	for _, row := range b.Rows {
		line := []string{row.Name}
		for _, s := range row.Stacks {
			line = append(line, entries(s.Total)...)
		}
		table = append(table, append(line, partsOf(row.Stacks[0], parts)...))
	}
	return table
}

// Table has a row for each stop, and a column for each line.
func (l *Lines) Table() [][]string {
	table := [][]string{{l.Caption}}
	for _, stop := range l.Stops {
		table = append(table, []string{stop.Label})
	}
	for _, p := range l.Panels {
		for _, s := range p.Series {
			table[0] = append(table[0], strings.Trim(p.Name+", "+s.Name, ", "))
			for i, entry := range entries(s.Data...) {
				table[i+1] = append(table[i+1], entry)
			}
		}
	}
	return table
}

// Table has a row for each column of each panel.
func (b *Columns) Table() [][]string {
	table := [][]string{append([]string{"Ruleset", b.Caption, "All"}, partNames(b.Parts)...)}
	for _, p := range b.Panels {
		for _, s := range p.Stacks {
			table = append(table, slices.Concat([]string{p.Name, s.Name}, entries(s.Total), partsOf(s, b.Parts)))
		}
	}
	return table
}

// Table has a row for each row of each panel.
func (h *Heat) Table() [][]string {
	table := [][]string{append([]string{"Ruleset", h.Caption}, h.Columns...)}
	for _, p := range h.Panels {
		for i, row := range p.Tiles {
			table = append(table, append([]string{p.Name, h.Rows[i]}, entries(row...)...))
		}
	}
	return table
}

// Table has a row for each move.
func (t *Tornado) Table() [][]string {
	table := [][]string{{"Cell", "Key", "Change"}}
	for _, p := range t.Panels {
		for _, row := range p.Rows {
			for _, m := range row.Moves {
				table = append(table, append([]string{p.Name, row.Name}, entries(m.Datum)...))
			}
		}
	}
	return table
}
