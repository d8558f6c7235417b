// Package keys declares settings and reads their values as people type them. Parsing, validation,
// completion, column types, the reference, the JSON Schema and the web form all come from a [Key].
package keys

import (
	"fmt"
	"slices"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/internal/yamlfile"
)

// Kind is the type of a key's values.
type Kind uint8

// The kinds of key. Those up to Chance hold a single value and can be axes, and so can Notation.
const (
	Integer   Kind = iota
	Switch         // true or false
	Word           // one of the key's words
	Dice           // such as 2d6+3
	Chance         // such as 25% or 0.25
	Text           // one line
	Name           // letters, digits and _
	Threshold      // hit points, or a percentage of the maximum
	Integers       // a list
	Rows           // a table, with the key's columns
	Notation       // text with a grammar of its own, such as an attack
	Entries        // a list of such texts
)

// Key is one setting.
type Key struct {
	Name    string // dotted; a ruleset's key begins with "rules."
	Label   string // a few words for a chart's axis or a form's field
	Help    string
	Owner   string // the member or monster whose key it is, if any
	Kind    Kind
	Default string // as it would be typed; "" for none

	// Min and Max bound an Integer or each of Integers, and if set, the number added to Dice. A Chance that
	// sets them is a scale: a whole percentage between the two, which may pass 100%.
	Min, Max int
	Words    []string // allowed besides the values of the kind
	Signed   bool     // shown with + or -
	OrDice   bool     // an Integer may have dice added to it, as in 5+1d4
	OrScore  bool     // an Integer is a modifier, and 8 or more with no sign is the ability score that gives it
	Longest  int      // the most entries of Integers, Rows or Entries
	Columns  []*Key   // of Rows; those without a default are required

	// Decode reads Notation or Entries into a typed value, which [Decoded] gives back. The value's String is its
	// one spelling, which for Entries is YAML on one line. It may have a Draft method, to be laid out in a file.
	Decode  func(n *yamlfile.Node) (fmt.Stringer, error)
	Example string // of how it is written
	// Clean takes off what a stat block prints around a number, and returns any other text as it is.
	Clean func(typed string) string

	// Hint explains a likely reason for an Integer out of range, or returns "".
	Hint func(n int) string
	// Check refuses a value that is well formed and still makes no sense.
	Check func(v Value) error

	// Phrase words a value where the label and the value would read badly, as in "no medic". See [Key.Say].
	Phrase func(v Value) string
	// Also holds other words that people search for the key by.
	Also []string

	// When and Then word the event and the effect of a key such as rules.when.fall.exhaustion, for menus.
	When, Then string

	// Dormant marks a rule that is not in play at its default, and so is no number to adjust.
	Dormant bool
	// CampaignOnly marks a ruleset's key that a lone character's day never reads.
	CampaignOnly bool

	slot int // its place in a Sheet, from 1
}

// Single reports whether the key holds one value, and so can be an axis.
func (k *Key) Single() bool { return k.Kind <= Chance || k.Kind == Notation }

// IsScale reports whether the key is a percentage that multiplies something, and so may pass 100%.
func (k *Key) IsScale() bool { return k.Kind == Chance && k.Max > 0 }

// Short returns the key's name as a ruleset file has it.
func (k *Key) Short() string { return strings.TrimPrefix(k.Name, "rules.") }

// OfRuleset reports whether the key belongs to a ruleset rather than to the scenario.
func (k *Key) OfRuleset() bool { return strings.HasPrefix(k.Name, "rules.") }

// Allowed describes the key's values in a few words.
func (k *Key) Allowed() string {
	var kind []string
	switch k.Kind {
	case Integer:
		kind = []string{fmt.Sprintf("%d to %d", k.Min, k.Max)}
		if k.OrDice {
			kind = append(kind, "dice")
		}
	case Switch:
		kind = []string{"true", "false"}
	case Dice:
		kind = []string{"dice"}
	case Chance:
		kind = []string{"a chance"}
		if k.IsScale() {
			kind = []string{fmt.Sprintf("%d%% to %d%%", k.Min, k.Max)}
		}
	case Notation:
		kind = []string{"text such as " + k.Example}
	case Entries:
		kind = []string{fmt.Sprintf("a list of 1 to %d, such as %s", k.Longest, k.Example)}
	case Text:
		kind = []string{"text"}
	case Name:
		kind = []string{"a name"}
	case Threshold:
		kind = []string{"hit points", "a percentage"}
	case Integers:
		kind = []string{fmt.Sprintf("1 to %d numbers, each %d to %d", k.Longest, k.Min, k.Max)}
	case Rows:
		kind = []string{fmt.Sprintf("up to %d rows of %s", k.Longest, phrase.And(Names(k.Columns)))}
	case Word:
	}
	return phrase.Or(append(kind, k.Words...))
}

// Show returns a value for people to read: as typed, with a sign if the key has one. A decoded value that is
// too long for that has a Brief method.
func (k *Key) Show(v Value) string {
	if long, ok := v.decoded.(interface{ Brief() string }); ok {
		return long.Brief()
	}
	if k.Signed && v.Word() == "" && !strings.HasPrefix(v.text, "-") && !strings.HasPrefix(v.text, "+") {
		return "+" + v.text
	}
	return v.text
}

// Names returns the keys' names.
func Names(keys []*Key) []string {
	names := make([]string, len(keys))
	for i, k := range keys {
		names[i] = k.Name
	}
	return names
}

// Find returns the key of that name, or nil. A key that holds a user's own word, such as
// party.members.Brann.ac, is also found by the spelling of [yamlfile.Name].
func Find(keys []*Key, name string) *Key {
	i := slices.IndexFunc(keys, func(k *Key) bool { return k.Name == name })
	if i < 0 {
		name = yamlfile.Name(name)
		i = slices.IndexFunc(keys, func(k *Key) bool { return k.Owner != "" && yamlfile.Name(k.Name) == name })
	}
	if i < 0 {
		return nil
	}
	return keys[i]
}

// Defaults returns the keys' default values by name. A default that does not parse is a bug in the
// declaration, and panics.
func Defaults(keys []*Key) map[string]Value {
	values := make(map[string]Value, len(keys))
	for _, k := range keys {
		v, err := k.Parse(k.Default)
		if err != nil && k.Default != "" {
			panic(fmt.Sprintf("the default of %s: %v", k.Name, err))
		}
		values[k.Name] = v
	}
	return values
}
