package tidy

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"io"
	"strconv"

	"deathsdoor/internal/spreadsheet"
)

// literal spells a known field that is not a string, the same in CSV and JSON.
func literal(t Type, f Field) string {
	switch t {
	case Int:
		return strconv.FormatInt(f.Int, 10)
	case Bool:
		return strconv.FormatBool(f.Int != 0)
	default:
		if f.Float != 0 && f.Float < 1e-6 && f.Float > -1e-6 {
			return strconv.FormatFloat(f.Float, 'e', -1, 64)
		}
		return strconv.FormatFloat(f.Float, 'f', -1, 64)
	}
}

// WriteCSV prints a table under its columns' names, with nothing for null.
func WriteCSV(w io.Writer, t Table) error {
	out := csv.NewWriter(w)
	record := make([]string, len(t.Columns))
	for i, c := range t.Columns {
		record[i] = c.Name
	}
	if err := out.Write(record); err != nil {
		return err
	}
	for row := range t.Rows {
		for i, f := range row {
			record[i] = spreadsheet.Guard(f.Text)
			if f.Known && t.Columns[i].Type != String {
				record[i] = literal(t.Columns[i].Type, f)
			}
		}
		if err := out.Write(record); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// WriteJSON prints an array of row objects, a row a line, with the keys in the columns' order.
func WriteJSON(w io.Writer, t Table) error {
	out := bufio.NewWriter(w)
	quoted := map[string]string{}
	quote := func(s string) string {
		if quoted[s] == "" {
			text, _ := json.Marshal(s) // a string always can be
			quoted[s] = string(text)
		}
		return quoted[s]
	}
	line := []byte("[")
	for row := range t.Rows {
		line = append(line, "\n{"...)
		for i, f := range row {
			value := "null"
			if f.Known && t.Columns[i].Type == String {
				value = quote(f.Text)
			} else if f.Known {
				value = literal(t.Columns[i].Type, f)
			}
			line = append(line, quote(t.Columns[i].Name)...)
			line = append(line, ':')
			line = append(line, value...)
			line = append(line, ',')
		}
		line[len(line)-1] = '}'
		if _, err := out.Write(line); err != nil {
			return err
		}
		line = append(line[:0], ',')
	}
	if line[0] == ',' {
		line = line[:0]
	}
	if _, err := out.Write(append(line, "\n]\n"...)); err != nil {
		return err
	}
	return out.Flush()
}
