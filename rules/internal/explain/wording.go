package explain

import (
	"fmt"
	"strings"

	"deathsdoor/internal/keys"
)

// Wording helps to say rules in words, where a key may have several values.
type Wording struct {
	Values Values
	// Varied words the values of a key that has several, as in "10 to 14". For any other it returns "".
	Varied func(name string) string
}

// Of returns a key's value or values.
func (w Wording) Of(k *keys.Key) string {
	if text := w.Varied(k.Name); text != "" {
		return text
	}
	return w.Values.Of(k).String()
}

// Unless returns text, with the key's value for any %s, unless the key has that value.
func (w Wording) Unless(k *keys.Key, value, text string) string {
	switch {
	case w.Of(k) == value:
		return ""
	case strings.Contains(text, "%s"):
		return fmt.Sprintf(text, w.Of(k))
	case w.Varied(k.Name) != "":
		return text + " (That is varied.)"
	default:
		return text
	}
}

// By returns the text for the key's word.
func (w Wording) By(k *keys.Key, texts map[string]string) string {
	if text, ok := texts[w.Of(k)]; ok {
		return text
	}
	return fmt.Sprintf("The rule %s is varied: %s.", k.Short(), w.Of(k))
}

// Reading is our answer to something that a source leaves open.
type Reading struct {
	Question string // "" for a script's reading, whose answer stands alone
	Answer   string
	Key      *keys.Key // that changes it, if one does
	Applies  Test
}
