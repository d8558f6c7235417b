package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The checks that guard calls. No script can spell their names.
const (
	sizedName     = "$sized"
	noMethodsName = "$no methods"
)

func operatorName(op syntax.Token) string { return "$" + op.String() }

const (
	maxItems    = 2_000 // in one value, with those of the values inside it
	maxSize     = 1 + maxItems
	textPerItem = 16
)

var errTooLarge = errors.New(
	"this value is too large: the limit is 2,000 items, 32,000 characters, or a number of 18 digits")

// size counts a value and its items. Every value passed this check when it was made, so the count is quick.
func size(v starlark.Value) int {
	n := 1
	switch v := v.(type) {
	case starlark.Int:
		i, ok := v.Int64()
		if !ok || i >= 1e18 || i <= -1e18 {
			return maxSize + 1
		}
	case starlark.String:
		n += len(v) / textPerItem
	case starlark.Bytes:
		n += len(v) / textPerItem
	case *starlark.Dict:
		for key, item := range v.Entries() {
			n += size(key) + size(item)
			if n > maxSize {
				break
			}
		}
	case starlark.Iterable:
		for item := range starlark.Elements(v) {
			n += size(item)
			if n > maxSize {
				break
			}
		}
	}
	return n
}

// admit refuses values that are too large, and charges the rest to the move's steps.
func admit(thread *starlark.Thread, values ...starlark.Value) error {
	for _, v := range values {
		n := size(v)
		if n > maxSize {
			return errTooLarge
		}
		thread.Steps += uint64(n - 1)
	}
	return nil
}

func isMethod(name string) bool {
	return name != "get" && slices.ContainsFunc(
		[]starlark.HasAttrs{starlark.String(""), starlark.Bytes(""), new(starlark.List), new(starlark.Dict)},
		func(v starlark.HasAttrs) bool { return slices.Contains(v.AttrNames(), name) })
}

// The parts of Starlark's own library that a script may use.
var library = []string{
	"abs", "all", "any", "bool", "enumerate", "fail", "float", "int", "len", "list",
	"max", "min", "range", "reversed", "sorted", "str", "zip",
}

// checks returns the checks that guard calls, and Starlark's library behind them.
func checks() starlark.StringDict {
	words := starlark.StringDict{}
	add := func(name string, fn func(*starlark.Thread, starlark.Tuple, []starlark.Tuple) (starlark.Value, error)) {
		words[name] = starlark.NewBuiltin(name, func(
			thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple,
		) (starlark.Value, error) {
			if err := admit(thread, args...); err != nil {
				return nil, err
			}
			v, err := fn(thread, args, named)
			if err != nil {
				return nil, err
			}
			return v, admit(thread, v)
		})
	}
	add(sizedName, func(_ *starlark.Thread, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		return args[0], nil
	})
	add(noMethodsName, func(_ *starlark.Thread, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		switch args[0].(type) {
		case starlark.String, starlark.Bytes, *starlark.List, *starlark.Dict:
			return nil, errors.New("lists, tables and text have no methods here but get: " +
				"join them with +, and keep what changes in a counter")
		}
		return args[0], nil
	})
	for _, op := range []syntax.Token{
		syntax.PLUS, syntax.MINUS, syntax.STAR, syntax.SLASH, syntax.SLASHSLASH, syntax.PERCENT,
		syntax.AMP, syntax.PIPE, syntax.CIRCUMFLEX, syntax.LTLT, syntax.GTGT, syntax.IN, syntax.NOT_IN,
		syntax.LT, syntax.GT, syntax.GE, syntax.LE, syntax.EQL, syntax.NEQ,
	} {
		name := operatorName(op)
		add(name, func(_ *starlark.Thread, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
			return operate(op, args[0], args[1])
		})
	}
	for name, v := range starlark.Universe {
		if fn, ok := v.(*starlark.Builtin); ok && slices.Contains(library, name) {
			add(name, fn.CallInternal)
		} else if ok {
			add(name, func(*starlark.Thread, starlark.Tuple, []starlark.Tuple) (starlark.Value, error) {
				return nil, fmt.Errorf("%s is not available in a ruleset", name)
			})
		}
	}
	return words
}

func operate(op syntax.Token, x, y starlark.Value) (starlark.Value, error) {
	_, left := x.(*result)
	_, right := y.(*result)
	if left || right {
		return nil, errors.New("a check is not a number: use its .total, .natural or .degree")
	}
	if err := cmp.Or(nearMiss(op, x, y), nearMiss(op, y, x)); err != nil {
		return nil, err
	}
	if op >= syntax.LT && op <= syntax.NEQ {
		holds, err := starlark.Compare(op, x, y)
		return starlark.Bool(holds), err
	}
	if op == syntax.STAR && (repeatsTooMuch(x, y) || repeatsTooMuch(y, x)) {
		return nil, errTooLarge
	}
	format, isText := x.(starlark.String)
	if isText && op == syntax.PERCENT && strings.Count(string(format), "%(")*size(y) > 10*maxSize {
		return nil, errTooLarge // each %(key)s copies a value of the table again
	}
	return starlark.Binary(op, x, y)
}

// repeatsTooMuch looks ahead at an operation that can make a huge value from small ones.
func repeatsTooMuch(sequence, times starlark.Value) bool {
	n, ok := times.(starlark.Int)
	return ok && starlark.Len(sequence) > 0 && float64(n.Float())*float64(starlark.Len(sequence)) > maxItems*textPerItem
}
