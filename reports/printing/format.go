// Package printing lays out paragraphs, lists and tables as text or Markdown, and picks among the formats.
package printing

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/reports/tidy"
	"deathsdoor/reports/words"
)

// Format is a way to print.
type Format string

// The formats. Plain and Markdown are for people; CSV and JSON hold tidy tables.
const (
	Plain    Format = "text"
	Markdown Format = "markdown"
	CSV      Format = "csv"
	JSON     Format = "json"
)

// Formats returns the formats' names.
func Formats() []string { return []string{string(Plain), string(Markdown), string(CSV), string(JSON)} }

// ParseFormat reads a format's name.
func ParseFormat(typed string) (Format, error) {
	name := strings.ToLower(strings.TrimSpace(typed))
	if name == "md" {
		return Markdown, nil
	} else if !slices.Contains(Formats(), name) {
		advice := problem.Suggest(name, Formats(), "use "+phrase.Or(Formats()))
		return "", fmt.Errorf("there is no format %s: %s", problem.Quote(typed), advice)
	}
	return Format(name), nil
}

// ForPeople reports whether the format has room for notes. In the others, a command must say them elsewhere.
func (f Format) ForPeople() bool { return f == Plain || f == Markdown }

// Write prints a page for people, or a table for programs.
func Write(w io.Writer, f Format, table func() tidy.Table, compose func(p *Page)) error {
	switch f {
	case CSV:
		return tidy.WriteCSV(w, table())
	case JSON:
		return tidy.WriteJSON(w, table())
	default:
		p := &Page{Markdown: f == Markdown}
		compose(p)
		_, err := io.WriteString(w, strings.TrimRight(p.String(), "\n")+"\n")
		return err
	}
}

// TextTable turns a grid of text into a table whose columns are its head.
func TextTable(g words.Grid) tidy.Table {
	var t tidy.Table
	for _, name := range g.Head {
		t.Columns = append(t.Columns, tidy.Column{Name: name})
	}
	var rows [][]tidy.Field
	for _, texts := range g.Rows {
		var row []tidy.Field
		for _, text := range texts {
			row = append(row, tidy.Text(text))
		}
		rows = append(rows, row)
	}
	t.Rows = slices.Values(rows)
	return t
}
