package traits_test

import (
	"testing"

	"deathsdoor/sheets"
)

func TestResoluteHelpsOnlyAgainstItsConditions(t *testing.T) {
	s := against(t, sheets.Trait{Kind: "resolute", Against: sheets.Prone})
	s.D20s(2, 15).Use("Ann", "Trip", "foe")
	s.Is("foe", 0)
	s.D20s(2).Use("Ann", "Hold", "foe")
	s.Said("is paralyzed")
}
