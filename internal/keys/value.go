package keys

import (
	"fmt"
	"slices"
	"strconv"

	"deathsdoor/internal/dice"
)

// Value is a key's value. Ask it for what the key's kind holds; if Word is not "", it holds nothing else.
type Value struct {
	text    string
	isWord  bool
	n       int
	chance  float64
	dice    *dice.Dice
	rolled  *dice.Dice
	list    []int
	rows    []Row
	score   int
	decoded fmt.Stringer
}

// Row is one row of a table, by column. A column that was left out has its default.
type Row map[string]Value

// String returns the one spelling of the value, which parses back to it. Equal values have equal text.
func (v Value) String() string { return v.text }

// Word returns the value if it is one of its key's words, and otherwise "".
func (v Value) Word() string {
	if v.isWord {
		return v.text
	}
	return ""
}

// Int returns an Integer, without any dice added to it, or a Threshold's number.
func (v Value) Int() int { return v.n }

// Score returns the ability score that a modifier was typed as, or 0. See [Key.OrScore].
func (v Value) Score() int { return v.score }

// Decoded returns what a key's [Key.Decode] made of a value, or the zero T if the value is none of its making.
func Decoded[T fmt.Stringer](v Value) T {
	decoded, _ := v.decoded.(T)
	return decoded
}

// Rolled returns the dice that are added to an Integer, or nil if there are none.
func (v Value) Rolled() *dice.Dice { return v.rolled }

// AnyRolled reports whether dice are added to any of an Integer's values.
func AnyRolled(values []Value) bool {
	return slices.ContainsFunc(values, func(v Value) bool { return v.rolled != nil })
}

// Bool returns a Switch.
func (v Value) Bool() bool { return v.text == "true" }

// Chance returns a Chance from 0 to 1, or a Threshold's share of the maximum.
func (v Value) Chance() float64 { return v.chance }

// Dice returns Dice, or nil for a word.
func (v Value) Dice() *dice.Dice { return v.dice }

// Magnitude puts one key's values in order: a number or a chance by itself, dice by their mean, and
// false before true. It is 0 for a word.
func (v Value) Magnitude() float64 {
	switch {
	case v.dice != nil:
		return v.dice.Mean()
	case v.rolled != nil:
		return float64(v.n) + v.rolled.Mean()
	case v.Bool():
		return 1
	default:
		return float64(v.n) + v.chance
	}
}

// Ints returns Integers.
func (v Value) Ints() []int { return v.list }

// Rows returns Rows.
func (v Value) Rows() []Row { return v.rows }

// Int returns a number as a value of an Integer key, whether or not it is in the key's range.
func (k *Key) Int(n int) Value {
	if k.OrScore && n >= lowestScore {
		return Value{text: "+" + strconv.Itoa(n), n: n}
	}
	return Value{text: strconv.Itoa(n), n: n}
}
