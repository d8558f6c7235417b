package yamlfile

import (
	"errors"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"

	"deathsdoor/internal/problem"
)

const (
	maxDepth = 20
	maxNodes = 200_000 // with aliases expanded
)

var (
	version12 = regexp.MustCompile(`(?m)^%YAML 1\.2\b`)
	// Dice with a label, inside a list or a map that is written on one line.
	labelInBrackets = regexp.MustCompile(`[[{].*\d ?\[\pL`)
)

// Parse reads one YAML document. Source names it in messages.
func Parse(source, text string) (*Node, error) {
	// The library refuses the later version by its number. They differ in what values mean, which is for
	// our keys to say.
	text = version12.ReplaceAllString(text, "%YAML 1.1")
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
		}
		if n.Kind != Empty {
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
	c.nodes++
	switch {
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
		n.Kind, n.Fields = Map, c.fields(y, depth)
	}
	return n
}

// fields returns a map's own fields, and then those that a merge key (<<: *base) adds to them.
func (c *converter) fields(y *yaml.Node, depth int) []Field {
	var fields []Field
	var bases []*Node
	given := map[string]bool{}
	for i := 0; i+1 < len(y.Content); i += 2 {
		key, value := c.convert(y.Content[i], depth+1), c.convert(y.Content[i+1], depth+1)
		switch {
		case y.Content[i].ShortTag() != "!!merge":
			fields = append(fields, Field{Name: Name(key.Text), Typed: key.Text, Place: key.Place, Value: value})
			given[Name(key.Text)] = true
		case value.Kind == List:
			bases = append(bases, value.Items...)
		default:
			bases = append(bases, value)
		}
	}
	for _, base := range bases {
		if base.Kind != Map && c.err == nil {
			c.err = base.Place.Errorf("<< merges keys into a map, and this has none: write <<: *NAME, for a map marked &NAME")
		}
		for _, f := range base.Fields {
			if !given[f.Name] {
				f.merged, given[f.Name] = true, true
				fields = append(fields, f)
			}
		}
	}
	return fields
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
	case place.Line >= 1 && place.Line <= len(lines) && labelInBrackets.MatchString(lines[place.Line-1]):
		return place.Errorf(`inside [...] or {...}, put dice with a label in quotes, as in "3d6 [fire]"`)
	case strings.Contains(message, "mapping values"):
		return place.Errorf("a colon is out of place: line the key up with its neighbours, " +
			"put a space after each key's colon, and put text that holds a colon in quotes")
	default:
		return place.Errorf("this is not YAML (%s): check the indentation, brackets and quotes here and just above",
			message)
	}
}
