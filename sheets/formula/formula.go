// Package formula fills in the spells and class builds, which are YAML with formulas in it.
//
// A formula stands between angle brackets, as in "<8+up>d6" or "<max(1, cha)>", and is a Starlark expression
// of whole numbers. The keys around it are the JSON names of the fields in package sheets.
package formula

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
	"go.yaml.in/yaml/v4"
)

// Values are the numbers that formulas can name.
type Values map[string]int

// Template is a value of type T whose formulas are not yet filled in.
type Template[T any] struct{ text []byte }

// Read decodes a YAML document by the JSON names of its fields, and refuses a key that is not one.
func Read[T any](document []byte) (T, error) {
	var root yaml.Node
	var tree any
	var none T
	if err := yaml.Load(document, &root); err != nil {
		return none, err
	}
	keysToText(&root)
	if err := root.Decode(&tree); err != nil {
		return none, err
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(tree); err != nil {
		return none, err
	}
	return decode[T](text.Bytes())
}

// keysToText makes text of a key that is a number, such as a level, since JSON has no other kind of key.
func keysToText(node *yaml.Node) {
	for i, child := range node.Content {
		if node.Kind == yaml.MappingNode && i%2 == 0 {
			child.Tag = "!!str"
		}
		keysToText(child)
	}
}

func decode[T any](text []byte) (T, error) {
	var value T
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&value)
	return value, err
}

// UnmarshalJSON keeps the text for [Template.Fill].
func (t *Template[T]) UnmarshalJSON(text []byte) error {
	t.text = bytes.Clone(text)
	return nil
}

var (
	formulas = regexp.MustCompile(`<[^<>]+>`)
	// A formula that is a whole value becomes a number, but dice are text even when they are a constant.
	wholeValues = regexp.MustCompile(`(^|":)"(<[^<>]+>)"`)
	flatDice    = regexp.MustCompile(`(dice|healing|temp_hp)":(-?\d+)`)
)

// Uses reports whether a formula of the template has the name in it.
func (t Template[T]) Uses(name string) bool {
	return bytes.Contains(bytes.Join(formulas.FindAll(t.text, -1), nil), []byte(name))
}

// Fill works out the formulas. A template that was left out of its file gives the zero value.
func (t Template[T]) Fill(values Values) (T, error) {
	var none T
	if t.text == nil {
		return none, nil
	}
	var failure error
	text := wholeValues.ReplaceAllString(string(t.text), "$1$2")
	text = formulas.ReplaceAllStringFunc(text, func(formula string) string {
		n, err := evaluate(strings.Trim(formula, "<>"), values)
		if err != nil {
			failure = fmt.Errorf("%s: %w", formula, err)
		}
		return strconv.Itoa(n)
	})
	if failure != nil {
		return none, failure
	}
	return decode[T]([]byte(flatDice.ReplaceAllString(text, `$1":"$2"`)))
}

func evaluate(expression string, values Values) (int, error) {
	if n, ok := values[expression]; ok {
		return n, nil
	}
	names := starlark.StringDict{}
	for name, n := range values {
		names[name] = starlark.MakeInt(n)
	}
	result, err := starlark.EvalOptions(&syntax.FileOptions{}, &starlark.Thread{}, "formula", expression, names)
	if err != nil {
		return 0, err
	}
	return starlark.AsInt32(result)
}
