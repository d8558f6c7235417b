package phrase_test

import (
	"testing"

	"deathsdoor/internal/phrase"
)

func TestPhrases(t *testing.T) {
	for _, c := range [][2]string{
		{phrase.Number(-1234567), "-1,234,567"},
		{phrase.Count(1, "round"), "1 round"},
		{phrase.Count(0, "success"), "0 successes"},
		{phrase.And([]string{"a", "b", "c"}), "a, b and c"},
		{phrase.Or([]string{"a"}), "a"},
		{phrase.Capital(phrase.Spaced("bled_out")), "Bled out"},
		{phrase.Command([]string{"a=b", "=a", "a@b"}), "a=b '=a' 'a@b'"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
