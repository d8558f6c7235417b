package yamlfile

import (
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Draft is YAML that is being put together, to be written by the library.
type Draft struct{ node *yaml.Node }

// NewMap returns a map with no keys yet.
func NewMap() Draft { return Draft{&yaml.Node{Kind: yaml.MappingNode}} }

// Set adds a key to a map, after those that it has.
func (d Draft) Set(name string, value Draft) {
	d.node.Content = append(d.node.Content, Plain(name).node, value.node)
}

// Plain returns a number, dice or a word. It is quoted only if it has to be.
func Plain(text string) Draft {
	if text == "" || text == "~" || strings.EqualFold(text, "null") {
		return Quoted(text)
	}
	return Draft{&yaml.Node{Kind: yaml.ScalarNode, Value: text}}
}

// Quoted returns users' text.
func Quoted(text string) Draft {
	return Draft{&yaml.Node{Kind: yaml.ScalarNode, Value: text, Style: yaml.DoubleQuotedStyle}}
}

// Block returns text of many lines, as a block where that keeps it exactly, and otherwise in quotes.
func Block(text string) Draft {
	unprintable := strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !strconv.IsPrint(r) })
	if unprintable || strings.TrimSpace(text)+"\n" != text {
		return Quoted(text)
	}
	return Draft{&yaml.Node{Kind: yaml.ScalarNode, Value: text, Style: yaml.LiteralStyle}}
}

// ListOf returns a list with each item on lines of its own.
func ListOf(items ...Draft) Draft {
	list := &yaml.Node{Kind: yaml.SequenceNode}
	for _, item := range items {
		list.Content = append(list.Content, item.node)
	}
	return Draft{list}
}

// Inline puts a list or a map on one line.
func (d Draft) Inline() Draft {
	d.node.Style = yaml.FlowStyle
	return d
}

// Reread returns YAML that this program wrote, to be made part of something larger.
func Reread(text string) Draft {
	var document yaml.Node
	if err := yaml.Load([]byte(text), &document); err != nil || len(document.Content) == 0 {
		return Quoted(text)
	}
	return Draft{document.Content[0]}
}

// String returns the YAML, ending in a line break.
func (d Draft) String() string {
	// A tree of maps, lists and text can always be written.
	text, _ := yaml.Dump(d.node, yaml.WithLineWidth(-1), yaml.WithCompactSeqIndent(false))
	return string(text)
}
