package keys

import (
	"cmp"
	"fmt"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
)

// Setting is a key with the value or values that a file or a flag gave it.
type Setting struct {
	Key    *Key
	Values []Value // several make an axis
	Place  problem.Place
}

// Read reads a key's value or values from a file.
func (k *Key) Read(n *yamlfile.Node) (Setting, error) {
	s := Setting{Key: k, Place: n.Place}
	if k.Kind == Entries {
		v, err := k.readEntries(n)
		s.Values = []Value{v}
		return s, err
	}
	if n.Kind == yamlfile.List && !k.Single() {
		v, err := k.readList(n)
		s.Values = []Value{v}
		return s, err
	}
	items := []*yamlfile.Node{n}
	if n.Kind == yamlfile.List && len(n.Items) > 0 {
		items = n.Items
	}
	var mistakes problem.List
	for i, item := range items {
		values, err := k.ParseList(item.Text)
		// YAML has already cut [0,25] in two, but the columns show that there was no space.
		if i > 0 && k.Kind == Chance && followsComma(item, items[i-1]) {
			err = cmp.Or(checkDecimalComma(items[i-1].Text+","+item.Text), err)
		}
		if item.Kind == yamlfile.Map || len(item.Items) > 0 {
			err = fmt.Errorf("this is not a value: use %s", k.Allowed())
		} else if item.Kind != yamlfile.Scalar {
			err = errEmpty
		}
		s.Values = append(s.Values, values...)
		if len(s.Values) > MaxCells {
			return s, k.mistake(n.Place, errLongAxis)
		}
		mistakes.Add(k.mistake(item.Place, err))
	}
	return s, mistakes.Err()
}

// readEntries reads a list that has a grammar of its own. Each of its mistakes keeps its place.
func (k *Key) readEntries(n *yamlfile.Node) (Value, error) {
	if n.Kind == yamlfile.Empty {
		return Value{}, k.mistake(n.Place, errEmpty)
	}
	v, err := k.decode(n)
	var mistakes problem.List
	mistakes.Add(err)
	for _, mistake := range mistakes {
		mistake.Key = k.Name
	}
	return v, mistakes.Err()
}

// followsComma reports whether nothing but a comma parts an item from the one before.
func followsComma(item, before *yamlfile.Node) bool {
	return item.Place.Line == before.Place.Line && item.Place.Column == before.Place.Column+len(before.Text)+1
}

func (k *Key) mistake(at problem.Place, err error) error { return at.About(k.Name, err) }

// parseInline reads a list or a table from one line, as a flag gives it.
func (k *Key) parseInline(text string) (Value, error) {
	text = strings.TrimSpace(text)
	if !strings.HasPrefix(text, "[") {
		text = "[" + text + "]"
	}
	n, err := yamlfile.Parse("", text)
	if err != nil || n.Kind != yamlfile.List {
		return Value{}, fmt.Errorf("this is not a list: give %s", k.Allowed())
	}
	v, err := k.readList(n)
	return v, problem.Reason(err)
}

// readList reads Integers or Rows.
func (k *Key) readList(n *yamlfile.Node) (Value, error) {
	if k.Kind < Integers || len(n.Items) > k.Longest || (k.Kind == Integers && len(n.Items) == 0) {
		return Value{}, k.mistake(n.Place, fmt.Errorf("give %s", k.Allowed()))
	}
	var v Value
	var texts []string
	var mistakes problem.List
	for _, item := range n.Items {
		if k.Kind == Rows {
			row, text := k.readRow(item, &mistakes)
			v.rows, texts = append(v.rows, row), append(texts, text)
			continue
		}
		entry, err := k.parseScalar(item.Text)
		if item.Kind > yamlfile.Scalar {
			err = fmt.Errorf("give %s; this key cannot be an axis", k.Allowed())
		}
		mistakes.Add(k.mistake(item.Place, err))
		v.list, texts = append(v.list, entry.n), append(texts, entry.text)
	}
	v.text = "[" + strings.Join(texts, ", ") + "]"
	if len(mistakes) == 0 && k.Check != nil {
		mistakes.Add(k.mistake(n.Place, k.Check(v)))
	}
	return v, mistakes.Err()
}

func (k *Key) readRow(n *yamlfile.Node, mistakes *problem.List) (Row, string) {
	if n.Kind != yamlfile.Map {
		mistakes.Add(k.mistake(n.Place, fmt.Errorf("this is not a row: give %s", k.Allowed())))
		return nil, ""
	}
	row := Row{}
	for _, f := range n.Flatten(mistakes) {
		column := Find(k.Columns, f.Name)
		if column == nil && f.Value.Kind < yamlfile.Scalar {
			mistakes.Add(k.mistake(f.Place, fmt.Errorf("%s follows a comma, which ends a value here: "+
				"put the whole value in quotes", problem.Quote(phrase.Spaced(f.Name)))))
			continue
		}
		if column == nil {
			mistakes.Add(k.mistake(f.Place, fmt.Errorf("unknown column %s: %s",
				problem.Quote(f.Name), problem.Suggest(f.Name, Names(k.Columns), "give "+k.Allowed()))))
			continue
		}
		text := f.Value.Text
		if column.Kind == Notation && f.Value.Kind == yamlfile.List { // a list means its items, parted by commas
			var items []string
			for _, item := range f.Value.Items {
				items = append(items, item.Text)
			}
			text = strings.Join(items, ", ")
		}
		v, err := column.Parse(text)
		if err != nil {
			mistakes.Add(k.mistake(f.Value.Place, fmt.Errorf("%s: %w", f.Name, err)))
		}
		row[f.Name] = v
	}
	var parts []string
	for _, column := range k.Columns {
		v, given := row[column.Name]
		if !given && column.Default == "" {
			mistakes.Add(k.mistake(n.Place, fmt.Errorf("this row needs %s", column.Name)))
		} else if !given {
			row[column.Name], _ = column.Parse(column.Default)
		} else if v.text != column.Default || column.Default == "" {
			parts = append(parts, column.Name+": "+column.YAML(v))
		}
	}
	return row, "{" + strings.Join(parts, ", ") + "}"
}
