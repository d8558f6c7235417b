package arrowfile

import (
	"strings"
	"testing"

	"deathsdoor/rules/situation"
)

func TestEarlierDefaultsAreNobodysChange(t *testing.T) {
	for _, format := range []string{"format-1", "format-2"} {
		r, err := Read("../../cmd/simulate/testdata/" + format + "/results")
		must(t, err)
		for _, c := range r.Cells {
			changes := strings.Join(c.About(nil).Changes, "; ")
			ownTable := c.Ruleset.Name == "house"
			if (strings.Contains(changes, "Wound table") && !ownTable) || c.Value(situation.HeroDice.Name).String() == "0" {
				t.Errorf("%s: %s has Hero Dice %s and the changes %q", format, c.Ruleset.Name,
					c.Value(situation.HeroDice.Name), changes)
			}
		}
	}
}
