package explain

import (
	"fmt"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/rules/wound"
)

// The headings of rules in words.
const (
	OnFall       = "When you drop to 0 HP"
	WhileDown    = "While you are down"
	OnTurn       = "On your turn"
	OnMarks      = "Successes and failures"
	OnHit        = "When you are hit"
	OnHelp       = "Getting back up"
	OnRest       = "After the fight"
	OnExhaustion = "Exhaustion"
	OnWounds     = "Lingering wounds"

	// A script has these, and its wounds.
	Summary    = "How it works"
	Parameters = "The numbers"
)

// Headings holds them in the order of play.
var Headings = []string{
	OnFall, WhileDown, OnTurn, OnMarks, OnHit, OnHelp, OnRest, OnExhaustion, Summary, OnWounds, Parameters,
}

// Sentence is one rule in words.
type Sentence struct {
	Heading string
	Topic   *keys.Key // tells it from the others, so that two rulesets' sentences can be matched
	Text    string
	Table   [][2]string // for a wound table, the same as Text in rows of a roll and its wound
}

// Is reports whether two sentences say the same under the same heading.
func (s Sentence) Is(other Sentence) bool { return s.Heading == other.Heading && s.Text == other.Text }

// Wording gathers rules in words, spoken to the player. A key may have several values.
type Wording struct {
	Values Values
	Varied func(name string) string // may be nil

	sentences []Sentence
}

// NewWording begins the words for some values. Varied, which may be nil, words the values of a key that
// has several, as in "10 to 14", and returns "" for any other.
func NewWording(v Values, varied func(name string) string) *Wording {
	return &Wording{Values: v, Varied: varied}
}

// With returns a fresh wording in which one key has another value.
func (w *Wording) With(k *keys.Key, v keys.Value) *Wording {
	values := func(name string) keys.Value {
		if name == k.Name {
			return v
		}
		return w.Values(name)
	}
	return NewWording(values, func(name string) string {
		if name == k.Name || w.Varied == nil {
			return ""
		}
		return w.Varied(name)
	})
}

// Varies reports whether a key has several values.
func (w *Wording) Varies(k *keys.Key) bool { return w.Varied != nil && w.Varied(k.Name) != "" }

// Say adds a sentence or two, made of parts. If they are all empty it adds nothing.
func (w *Wording) Say(heading string, topic *keys.Key, parts ...string) {
	text := strings.TrimSpace(strings.Join(parts, ""))
	if text != "" {
		w.sentences = append(w.sentences, Sentence{Heading: heading, Topic: topic, Text: text})
	}
}

// SayWounds adds a wound table.
func (w *Wording) SayWounds(topic *keys.Key, table wound.Table) {
	w.sentences = append(w.sentences, Sentence{OnWounds, topic, table.InWords(), table.Rolls()})
}

// Sentences returns all that was said, in the order of play.
func (w *Wording) Sentences() []Sentence {
	return slices.SortedStableFunc(slices.Values(w.sentences), func(a, b Sentence) int {
		return slices.Index(Headings, a.Heading) - slices.Index(Headings, b.Heading)
	})
}

// Of returns a key's value or values.
func (w *Wording) Of(k *keys.Key) string {
	if w.Varies(k) {
		return w.Varied(k.Name)
	}
	return w.Values.Of(k).String()
}

// Is reports whether a key has that value and no other.
func (w *Wording) Is(k *keys.Key, value string) bool { return w.Of(k) == value }

// Count returns a key's value with a noun, as in "1 failure" or "2 to 4 failures".
func (w *Wording) Count(k *keys.Key, noun string) string {
	if w.Is(k, "1") {
		return "1 " + noun
	}
	return w.Of(k) + strings.TrimPrefix(phrase.Count(2, noun), "2")
}

// Plus returns "plus 2" or "minus 2".
func (w *Wording) Plus(k *keys.Key) string {
	number, negative := strings.CutPrefix(w.Of(k), "-")
	if negative && !w.Varies(k) {
		return "minus " + number
	}
	return "plus " + w.Of(k)
}

// Unless returns text, unless the key has that value and no other.
func (w *Wording) Unless(k *keys.Key, value, text string) string {
	switch {
	case w.Is(k, value):
		return ""
	case k.Kind == keys.Switch && w.Varies(k):
		return text + " (That is varied.)"
	default:
		return text
	}
}

// By returns the text for the key's word.
func (w *Wording) By(k *keys.Key, texts map[string]string) string {
	if w.Varies(k) {
		return fmt.Sprintf("The setting “%s” is varied: %s.", k.Label, phrase.Spaced(w.Of(k)))
	}
	return texts[w.Of(k)]
}

// Either returns one of two texts, by a switch.
func (w *Wording) Either(k *keys.Key, on, off string) string {
	return w.By(k, map[string]string{"true": on, "false": off})
}

// Reading is our answer to something that a source leaves open.
type Reading struct {
	Question string
	Answer   string
	Key      *keys.Key // that changes it, if one does
	Applies  Test
}
