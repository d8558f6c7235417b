// Package tidy lays results out as tables with typed columns, the same for Arrow, CSV and JSON.
package tidy

import (
	"iter"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/scenarios"
)

// Type is a column's type.
type Type uint8

// The types of column.
const (
	String Type = iota
	Int
	Float
	Bool
)

// Column is a name and a type.
type Column struct {
	Name string
	Type Type
}

// Field is one value in a row. The zero value is null.
type Field struct {
	Known bool
	Text  string
	Int   int64 // or a Bool, as 0 or 1
	Float float64
}

// Table yields its rows one by one. A row holds until the next is asked for.
type Table struct {
	Columns []Column
	Rows    iter.Seq[[]Field]
}

// Text returns a String field.
func Text(s string) Field { return Field{Known: true, Text: s} }

// Whole returns an Int field.
func Whole[N int | int64](n N) Field { return Field{Known: true, Int: int64(n)} }

// Real returns a Float field.
func Real(x float64) Field { return Field{Known: true, Float: x} }

// Number returns a Float field that may be null.
func Number(n analysis.Number) Field { return Field{Known: n.Known, Float: n.Value} }

// Flag returns a Bool field.
func Flag(b bool) Field {
	if b {
		return Whole(1)
	}
	return Whole(0)
}

// keyColumn types a key's column by its declaration, never by its values: one that admits words or
// dice is a string, so that no row drops out of a group-by.
func keyColumn(k *keys.Key) Column {
	switch {
	case len(k.Words) > 0:
		return Column{k.Name, String}
	case k.Kind == keys.Integer:
		return Column{k.Name, Int}
	case k.Kind == keys.Chance:
		return Column{k.Name, Float}
	case k.Kind == keys.Switch:
		return Column{k.Name, Bool}
	default:
		return Column{k.Name, String}
	}
}

// keyField returns a key's value for its column.
func keyField(column Column, v keys.Value) Field {
	switch column.Type {
	case Int:
		return Whole(v.Int())
	case Float:
		return Real(v.Chance())
	case Bool:
		return Flag(v.Bool())
	default:
		return Text(v.String())
	}
}

// CellColumns returns the columns that name a cell: the ruleset, then the axes.
func CellColumns(s *scenarios.Scenario) []Column {
	columns := []Column{{"ruleset", String}}
	for _, axis := range s.Axes() {
		column := keyColumn(axis.Key)
		columns = append(columns, column)
		if column.Type == Int && keys.AnyRolled(axis.Values) {
			columns = append(columns, Column{column.Name + diceSuffix, String})
		}
	}
	return columns
}

// diceSuffix names the column that holds the dice of an axis such as 0, 1d4 and 2+1d4, whose own
// column holds whole numbers alone.
const diceSuffix = ".dice"

func diceField(v keys.Value) Field {
	if v.Rolled() == nil {
		return Text("none")
	}
	return Text(v.Rolled().String())
}

// CellFields returns a cell's values for columns that begin with the ruleset.
func CellFields(columns []Column, c scenarios.Cell) []Field {
	fields := make([]Field, len(columns), len(columns)+16)
	fields[0] = Text(c.Ruleset.Name)
	for i, column := range columns[1:] {
		if v, ok := c.At(column.Name); ok {
			fields[i+1] = keyField(column, v)
		} else if v, ok := c.At(strings.TrimSuffix(column.Name, diceSuffix)); ok {
			fields[i+1] = diceField(v)
		}
	}
	return fields
}
