// Package explain holds the forms in which rules describe themselves: when a key is idle, the rules in
// words, and our readings of their sources.
package explain

import (
	"fmt"
	"slices"

	"deathsdoor/internal/keys"
)

// Values gives the value of each key, by its name, for one ruleset in one situation.
type Values func(name string) keys.Value

// Of returns a key's value.
func (v Values) Of(k *keys.Key) keys.Value { return v(k.Name) }

// Test is something that may be so of a ruleset in a situation.
type Test func(v Values) bool

// Is tests a key for a value. It panics unless the text is that value's one spelling, so that a slip
// stops every test of the program.
func Is(k *keys.Key, text string) Test {
	value, err := k.Parse(text)
	if err != nil || value.String() != text {
		panic(fmt.Sprintf("%s cannot be %q", k.Name, text))
	}
	return func(v Values) bool { return v.Of(k).String() == text }
}

// Not is the opposite of [Is].
func Not(k *keys.Key, text string) Test {
	is := Is(k, text)
	return func(v Values) bool { return !is(v) }
}

// Never is the test that always fails.
func Never(Values) bool { return false }

// Either holds if any of the tests does.
func Either(tests ...Test) Test {
	return func(v Values) bool {
		return slices.ContainsFunc(tests, func(test Test) bool { return test(v) })
	}
}

// Both holds if both tests do.
func Both(a, b Test) Test { return func(v Values) bool { return a(v) && b(v) } }

// Need is something that must hold for a key to matter.
type Need struct {
	Holds Test
	Or    string // what is so when it does not, in words that name no key
	Cause string // the setting that makes it so; may be empty
	Fix   []Try  // what would make it hold; nil if there is no one way
}

// Try is a setting to try.
type Try struct{ Key, Value string }

// Needs returns a need, and what is so when it is not met.
func Needs(holds Test, or string) Need { return Need{Holds: holds, Or: or} }

// Since returns the need with the setting that leaves it unmet, such as "falls is 1".
func (n Need) Since(cause string) Need {
	n.Cause = cause
	return n
}

// Try returns the need with a setting that meets it.
func (n Need) Try(key, value string) Need {
	n.Fix = []Try{{key, value}}
	return n
}

// TryAs returns the need with the way to meet another.
func (n Need) TryAs(other Need) Need {
	n.Fix = other.Fix
	return n
}

// Why says what is so when the need is not met, with the setting that makes it so.
func (n Need) Why() string {
	if n.Cause == "" {
		return n.Or
	}
	return n.Or + " (" + n.Cause + ")"
}

// Unmet returns the first need that is not met, or the zero Need if all are.
func Unmet(needs []Need, v Values) Need {
	for _, need := range needs {
		if !need.Holds(v) {
			return need
		}
	}
	return Need{}
}
