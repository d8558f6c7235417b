package keys

import (
	"fmt"
	"strings"

	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
)

// entry is one item of Entries. It keeps its place, since some mistakes show only beside other keys.
type entry struct {
	text  string
	place problem.Place
}

// Entries returns the items of Entries, each in its one spelling.
func (v Value) Entries() []string {
	texts := make([]string, len(v.entries))
	for i, e := range v.entries {
		texts[i] = e.text
	}
	return texts
}

// PlaceOf returns where an item of Entries was written.
func (v Value) PlaceOf(i int) problem.Place { return v.entries[i].place }

// parseEntries reads Entries from one line, as a flag gives them.
func (k *Key) parseEntries(text string) (Value, error) {
	v, err := k.readEntries(&yamlfile.Node{Kind: yamlfile.Scalar, Text: text})
	return v, problem.Reason(err)
}

func (k *Key) readEntries(n *yamlfile.Node) (Value, error) {
	typed, err := k.typedEntries(n)
	if err != nil {
		return Value{}, err
	}
	if len(typed) == 0 || len(typed) > k.Longest {
		return Value{}, k.mistake(n.Place, fmt.Errorf("there are %d entries: give %s", len(typed), k.Allowed()))
	}
	var v Value
	var mistakes problem.List
	for _, e := range typed {
		text, err := k.Spell(e.text)
		mistakes.Add(k.mistake(e.place, err))
		v.entries = append(v.entries, entry{text, e.place})
	}
	v.text = "[" + strings.Join(v.Entries(), ", ") + "]"
	if len(mistakes) == 0 && k.Check != nil {
		mistakes.Add(k.mistake(n.Place, k.Check(v)))
	}
	return v, mistakes.Err()
}

// typedEntries returns the items of a list, of a line parted by commas, or of a map, as "name: value".
func (k *Key) typedEntries(n *yamlfile.Node) ([]entry, error) {
	var entries []entry
	items := []*yamlfile.Node{n}
	switch n.Kind {
	case yamlfile.Empty:
		return nil, k.mistake(n.Place, errEmpty)
	case yamlfile.Scalar:
		for text := range strings.SplitSeq(strings.Trim(n.Text, "[]{} "), ",") {
			entries = append(entries, entry{strings.Trim(text, `"' `), n.Place})
		}
		return entries, nil
	case yamlfile.List:
		items = n.Items
	case yamlfile.Map:
	}
	for _, item := range items {
		if item.Kind == yamlfile.List {
			return nil, k.mistake(item.Place, fmt.Errorf("this key cannot be an axis: give %s", k.Allowed()))
		}
		if item.Kind != yamlfile.Map {
			entries = append(entries, entry{item.Text, item.Place})
		}
		for _, f := range item.Fields {
			if f.Value.Kind > yamlfile.Scalar {
				return nil, k.mistake(f.Place, fmt.Errorf("this is not an entry: give %s", k.Allowed()))
			}
			entries = append(entries, entry{f.Typed + ": " + f.Value.Text, f.Place})
		}
	}
	return entries, nil
}

// draftEntries writes a map if every entry has a name, and otherwise a list.
func draftEntries(entries []string) yamlfile.Draft {
	named, allNamed := yamlfile.NewMap(), true
	items := make([]yamlfile.Draft, len(entries))
	for i, text := range entries {
		name, value, hasName := strings.Cut(text, ": ")
		named.Set(name, yamlfile.Plain(value))
		items[i], allNamed = yamlfile.Plain(text), allNamed && hasName
	}
	if allNamed {
		return named.Inline()
	}
	return yamlfile.ListOf(items...).Inline()
}
