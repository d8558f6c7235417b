package yamlfile

import (
	"errors"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"deathsdoor/internal/problem"
)

const (
	maxDepth = 20
	maxNodes = 200_000 // with aliases expanded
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

// Parse reads one YAML document. Source names it in messages.
func Parse(source, text string) (*Node, error) {
	var documents []yaml.Node
	if err := yaml.Load([]byte(text), &documents, yaml.WithAllDocuments()); err != nil {
		return nil, syntaxError(source, text, err)
	}
	c := converter{source: source}
	var root *Node
	for i := range documents {
		n := c.convert(&documents[i], 0)
		if n.Kind != Empty && root != nil {
			return nil, n.Place.Errorf("a second document begins here: remove the --- line above, or use two files")
		} else if n.Kind != Empty {
			root = n
		}
	}
	if root == nil {
		root = &Node{Place: problem.Place{Source: source, Line: 1, Column: 1}}
	}
	return root, c.err
}

type converter struct {
	source string
	nodes  int
	err    error
}

func (c *converter) convert(y *yaml.Node, depth int) *Node {
	n := &Node{Place: problem.Place{Source: c.source, Line: y.Line, Column: y.Column}}
	switch c.nodes++; {
	case c.err != nil:
	case depth > maxDepth:
		c.err = n.Place.Errorf("this is nested more than %d deep, and no key needs that", maxDepth)
	case c.nodes > maxNodes:
		c.err = n.Place.Errorf("the file holds more than 200,000 values, counting those that its aliases repeat")
	case y.Kind == yaml.AliasNode:
		return c.convert(y.Alias, depth+1)
	case y.Kind == yaml.DocumentNode && len(y.Content) > 0:
		return c.convert(y.Content[0], depth)
	case y.Kind == yaml.ScalarNode && y.ShortTag() != "!!null":
		n.Kind, n.Text = Scalar, y.Value
	case y.Kind == yaml.SequenceNode:
		n.Kind = List
		for _, item := range y.Content {
			n.Items = append(n.Items, c.convert(item, depth+1))
		}
	case y.Kind == yaml.MappingNode:
		n.Kind = Map
		for i := 0; i+1 < len(y.Content); i += 2 {
			key := c.convert(y.Content[i], depth+1)
			n.Fields = append(n.Fields, Field{Name(key.Text), key.Text, key.Place, c.convert(y.Content[i+1], depth+1)})
		}
	}
	return n
}

// syntaxError restates the YAML library's error, with the likely fix.
func syntaxError(source, text string, err error) error {
	place, message := problem.Place{Source: source}, err.Error()
	if e, ok := errors.AsType[*yaml.LoadError](err); ok {
		place.Line, place.Column, message = e.Mark.Line, e.Mark.Column, e.Message
	}
	lines := strings.Split(text, "\n")
	for _, n := range []int{place.Line, place.Line + 1} {
		if n >= 1 && n <= len(lines) && strings.HasPrefix(strings.TrimLeft(lines[n-1], " "), "\t") {
			place.Line, place.Column = n, strings.IndexByte(lines[n-1], '\t')+1
			return place.Errorf("this line is indented with a tab: use spaces")
		}
	}
	for n, line := range lines {
		if before, _, found := strings.Cut(line, ":\u00a0"); found {
			place.Line, place.Column = n+1, len([]rune(before))+2
			return place.Errorf("this is a no-break space, as comes of copying from a page: type an ordinary one")
		}
	}
	switch {
	case strings.HasPrefix(strings.TrimSpace(text), "```"):
		return place.Errorf("this is Markdown around the YAML: remove the lines of backticks")
	case strings.Contains(message, "UTF-8"), strings.Contains(message, "control char"):
		return place.Errorf("this is not plain text in UTF-8 (%s): save the file as UTF-8", message)
	case strings.Contains(message, "depth"):
		return place.Errorf("this is nested more than %d deep, and no key needs that", maxDepth)
	case strings.Contains(message, "mapping values"):
		return place.Errorf("a colon is out of place: line the key up with its neighbours, put a space after each key's colon, and put text that holds a colon in quotes")
	default:
		return place.Errorf("this is not YAML (%s): check the indentation, brackets and quotes here and just above", message)
	}
}

// Flatten returns a map's fields with nested keys joined by dots. The maps under the keys named in
// whole are left as they are. A key given twice, in either form, is a mistake.
func (n *Node) Flatten(mistakes *problem.List, whole ...string) []Field {
	var fields []Field
	given := map[string]problem.Place{}
	var walk func(prefix, typed string, n *Node)
	walk = func(prefix, typed string, n *Node) {
		for _, f := range n.Fields {
			f.Name, f.Typed = prefix+f.Name, typed+f.Typed
			if first, twice := given[f.Name]; twice {
				mistakes.Add(f.Place.Errorf("%s is given twice, here and on line %d: keep one", f.Name, first.Line))
				continue
			}
			given[f.Name] = f.Place
			if f.Value.Kind == Map && !slices.Contains(whole, f.Name) {
				walk(f.Name+".", f.Typed+".", f.Value)
			} else {
				fields = append(fields, f)
			}
		}
	}
	walk("", "", n)
	return fields
}
