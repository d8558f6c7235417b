package phrase_test

import (
	"testing"
	"time"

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

func TestRoughly(t *testing.T) {
	for d, want := range map[time.Duration]string{
		time.Millisecond: "1 second", 90 * time.Second: "90 seconds", 150 * time.Second: "3 minutes",
		5 * time.Hour: "5 hours", 72 * time.Hour: "3 days",
	} {
		if got := phrase.Roughly(d); got != want {
			t.Errorf("%v is %s, want %s", d, got, want)
		}
	}
}
