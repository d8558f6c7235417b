package yamlfile

import (
	"slices"
	"strings"

	"deathsdoor/internal/problem"
)

// Kind is the shape of a node.
type Kind uint8

// The shapes of a node.
const (
	Empty Kind = iota
	Scalar
	List
	Map
)

// Node is a value in a file.
type Node struct {
	Place  problem.Place
	Kind   Kind
	Text   string
	Items  []*Node
	Fields []Field
}

// Field is a key and its value.
type Field struct {
	Name  string // as given by [Name]
	Typed string // as it was written
	Place problem.Place
	Value *Node

	merged bool // it came by <<, and gives way to the map's own keys
}

// Name returns the one spelling of a key or a word: lower case, with _ for a hyphen or a space.
func Name(text string) string {
	parts := strings.Split(strings.ToLower(text), ".")
	for i, part := range parts {
		parts[i] = strings.Join(strings.Fields(hyphens.Replace(part)), "_")
	}
	return strings.Join(parts, ".")
}

var hyphens = strings.NewReplacer("-", " ", "‐", " ", "‑", " ", "–", " ", "—", " ")

// Flatten returns a map's fields with nested keys joined by dots. The maps under the keys named in
// whole are left as they are. A key given twice, in either form, is a mistake.
func (n *Node) Flatten(mistakes *problem.List, whole ...string) []Field {
	return slices.DeleteFunc(flatten(n, mistakes, whole), func(f Field) bool {
		return f.Value.Kind == Map && !slices.Contains(whole, f.Name)
	})
}

// EmptyGroups returns what [Node.Flatten] leaves out: the keys that hold a map with nothing in it.
func EmptyGroups(n *Node, whole ...string) []Field {
	return slices.DeleteFunc(flatten(n, new(problem.List), whole), func(f Field) bool {
		return f.Value.Kind != Map || slices.Contains(whole, f.Name)
	})
}

func flatten(n *Node, mistakes *problem.List, whole []string) []Field {
	var fields []Field
	given := map[string]problem.Place{}
	var walk func(group Field, dot string)
	walk = func(group Field, dot string) {
		for _, f := range group.Value.Fields {
			f.Name, f.Typed, f.merged = group.Name+dot+f.Name, group.Typed+dot+f.Typed, group.merged || f.merged
			first, twice := given[f.Name]
			switch {
			case twice && f.merged:
			case twice:
				mistakes.Add(f.Place.Errorf("%s is given twice, here and on line %d: keep one", f.Name, first.Line))
			case len(f.Value.Fields) > 0 && !slices.Contains(whole, f.Name):
				given[f.Name] = f.Place
				walk(f, ".")
			default:
				given[f.Name] = f.Place
				fields = append(fields, f)
			}
		}
	}
	walk(Field{Value: n}, "")
	return fields
}
