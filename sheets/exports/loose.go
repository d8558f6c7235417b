package exports

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// The same field has several forms, by the version that wrote it. These types read them all.

// scalar is a number, a word or a switch, as text. It is "" for null.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || data[0] == 'n' {
		return json.Unmarshal(data, (*string)(s))
	}
	*s = scalar(bytes.TrimSuffix(data, []byte(".0")))
	return nil
}

// list is an array, or the values of an object.
type list[T any] []T

func (l *list[T]) UnmarshalJSON(data []byte) error {
	if !bytes.HasPrefix(data, []byte("{")) {
		return json.Unmarshal(data, (*[]T)(l))
	}
	var byKey map[string]T
	err := json.Unmarshal(data, &byKey)
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		*l = append(*l, byKey[key])
	}
	return err
}

// set is an array of words, or an object of switches.
type set []string

func (s *set) UnmarshalJSON(data []byte) error {
	if !bytes.HasPrefix(data, []byte("{")) {
		return json.Unmarshal(data, (*[]string)(s))
	}
	var switches map[string]scalar
	err := json.Unmarshal(data, &switches)
	for word, on := range switches {
		if on == "true" {
			*s = append(*s, word)
		}
	}
	return err
}

// longestName keeps prose that was typed into a name out of what is saved.
const longestName = 60

// tidy returns a name on one line, and of bounded length.
func tidy(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	letters := []rune(strings.Join(words, " "))
	return string(letters[:min(len(letters), longestName)])
}
