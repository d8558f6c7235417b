package report

import (
	"slices"
	"strings"
	"unicode/utf8"

	"deathsdoor/internal/phrase"
	"deathsdoor/reports/words"
)

// The report has no script, and paper does not scroll, so tables are fitted here. Widths are in characters.
const (
	phoneWidth   = 42
	paperWidth   = 92
	longestWord  = 16 // that is never broken
	mostForWords = 10 // that a column of words is given
	// mostUnbroken is the most rows to keep on one sheet of paper.
	mostUnbroken = 14
)

// dash stands for a fate or a wound that a ruleset does not have.
const dash = "–"

// table is a grid, or some of its columns.
type table struct {
	Caption string
	Head    []entry
	Rows    [][]entry
	Only    string // "wide" or "narrow", if it is for only those screens; paper is wide
	Cards   bool   // it is too wide for a phone even so, and there each row becomes a card
	Roomy   bool   // its intervals can stand beside their figures
	Long    bool   // it may run over the end of a sheet
}

// entry is one cell of a table.
type entry struct {
	Text   string
	Note   string // in small type, such as an interval
	Change string // a difference in brackets, on a line of its own
	Column string // its heading, for a card
	Label  bool   // it says what its row is
	Words  bool   // it is not a number
	Prose  bool   // it is long enough to need two places on a card
	Faint  bool   // it is a difference that may be only luck
	Breaks bool   // it has a word that is too long to keep whole
}

// fit lays a grid out for paper and wide screens, and again for phones if they need it.
func fit(g words.Grid) []table {
	if len(g.Rows) == 0 {
		return []table{{Caption: g.Title + "."}}
	}
	forWide, forNarrow := fitWithin(g, paperWidth), fitWithin(g, phoneWidth)
	needsCards := func(t table) bool { return t.Cards }
	if len(forNarrow) == len(forWide) || slices.ContainsFunc(forNarrow, needsCards) {
		return forWide
	}
	for i := range forWide {
		forWide[i].Only, forWide[i].Cards = "wide", false
	}
	for i := range forNarrow {
		forNarrow[i].Only, forNarrow[i].Roomy = "narrow", false
	}
	return append(forWide, forNarrow...)
}

// fitWithin makes as many tables of a grid as its columns need. Each repeats the labels of the rows.
func fitWithin(g words.Grid, width int) []table {
	var columns [][]entry
	for i := range g.Head {
		columns = append(columns, columnOf(g, i))
	}
	labels, numbers := columns[:g.Labels], columns[g.Labels:]
	if len(numbers) == 0 {
		return []table{tableOf(g.Title, labels)}
	}
	// Blocks of about equal size look better than full ones and a stub.
	blocks := 1
	tooWide := func(block [][]entry) bool { return widthOf(labels)+widthOf(block) > width }
	for blocks < len(numbers) && slices.ContainsFunc(split(numbers, blocks), tooWide) {
		blocks++
	}
	var tables []table
	for i, block := range split(numbers, blocks) {
		caption := g.Title
		if i > 0 && caption != "" {
			caption += ", continued"
		}
		tables = append(tables, tableOf(caption, slices.Concat(labels, block)))
	}
	return tables
}

func split(columns [][]entry, blocks int) [][][]entry {
	return slices.Collect(slices.Chunk(columns, (len(columns)+blocks-1)/blocks))
}

// columnOf returns a column's heading, and then its entries.
func columnOf(g words.Grid, i int) []entry {
	isLabel, heading := g.HasWords(i), g.Head[i]
	if isLabel {
		heading = phrase.Capital(heading)
	}
	column := []entry{{Text: heading, Words: isLabel}}
	for n := range g.Rows {
		f := g.Row(n)[i]
		e := entry{Text: f.Text, Label: i == 0, Words: true}
		if !isLabel {
			e = numberEntry(f)
		}
		e.Column, e.Prose = heading, e.Words && len(e.Text) > mostForWords
		column = append(column, e)
	}
	for j := range column {
		column[j].Breaks = longest(column[j].Text) > longestWord
	}
	return column
}

// numberEntry puts an interval or a difference under its figure, which halves a column's width.
func numberEntry(f words.Figure) entry {
	if f.Missing {
		return entry{Note: f.Text}
	}
	e := entry{Text: f.Text, Note: strings.TrimSpace(f.Tail()), Faint: f.Doubt}
	if f.Change != nil {
		e.Change = "(" + f.Change.String() + ")"
	}
	return e
}

func tableOf(caption string, columns [][]entry) table {
	rows := make([][]entry, len(columns[0]))
	for _, column := range columns {
		for i, e := range column {
			rows[i] = append(rows[i], e)
		}
	}
	rows = slices.DeleteFunc(rows, isBlank)
	return table{
		Caption: caption, Head: rows[0], Rows: rows[1:],
		Cards: widthOf(columns) > phoneWidth, Roomy: isRoomy(columns), Long: len(rows) > mostUnbroken,
	}
}

// isBlank reports whether a row has only dashes for its numbers, as it may once its table is cut.
func isBlank(row []entry) bool {
	isDash := func(e entry) bool { return e.Note == dash }
	isNumber := func(e entry) bool { return !e.Words && !isDash(e) }
	return slices.ContainsFunc(row, isDash) && !slices.ContainsFunc(row, isNumber)
}

func isRoomy(columns [][]entry) bool {
	const interval = 7
	hasInterval := func(e entry) bool { return e.Text != "" && e.Note != "" }
	hasDifference := func(e entry) bool { return e.Change != "" }
	entries := slices.Concat(columns...)
	return slices.ContainsFunc(entries, hasInterval) && !slices.ContainsFunc(entries, hasDifference) &&
		widthOf(columns)+interval*len(columns) <= paperWidth
}

// widthOf returns the least width that some columns need, with their text wrapped.
func widthOf(columns [][]entry) int {
	const gap = 1
	total := 0
	for _, column := range columns {
		width := 0
		for _, e := range column {
			width = max(width, min(longest(e.Text), longestWord), longest(e.Note), utf8.RuneCountInString(e.Change))
			if e.Words { // a word to a line is hard to read
				width = max(width, min(utf8.RuneCountInString(e.Text), mostForWords))
			}
		}
		total += width + gap
	}
	return total
}

func longest(text string) int {
	most := 0
	for word := range strings.FieldsSeq(text) {
		most = max(most, utf8.RuneCountInString(word))
	}
	return most
}
