package explain

import (
	"fmt"
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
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

	// A script has only these.
	Summary    = "How it works"
	Parameters = "The numbers"
)

// Headings holds them in the order of play.
var Headings = []string{
	OnFall, WhileDown, OnTurn, OnMarks, OnHit, OnHelp, OnRest, OnExhaustion, OnWounds, Summary, Parameters,
}

// Sentence is one rule in words.
type Sentence struct {
	Heading string
	Topic   *keys.Key // tells it from the others, so that two rulesets' sentences can be matched
	Text    string
}

// Wording gathers rules in words, spoken to the player. A key may have several values.
type Wording struct {
	Values Values
	varied func(name string) string

	sentences []Sentence
}

// NewWording begins the words for some values. Varied, which may be nil, words the values of a key that
// has several, as in "10 to 14", and returns "" for any other.
func NewWording(v Values, varied func(name string) string) *Wording {
	return &Wording{Values: v, varied: varied}
}

// Varies reports whether a key has several values.
func (w *Wording) Varies(k *keys.Key) bool { return w.varied != nil && w.varied(k.Name) != "" }

// Say adds a sentence or two, made of parts. If they are all empty it adds nothing.
func (w *Wording) Say(heading string, topic *keys.Key, parts ...string) {
	text := strings.TrimSpace(strings.Join(parts, ""))
	if text != "" {
		w.sentences = append(w.sentences, Sentence{heading, topic, text})
	}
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
		return w.varied(k.Name)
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
		return fmt.Sprintf("The rule %s is varied: %s.", k.Short(), w.Of(k))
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
