package traits_test

import (
	"testing"

	"deathsdoor/sheets"
)

func TestMagicResistanceHelpsOnlyAgainstMagic(t *testing.T) {
	s := against(t, sheets.Trait{Kind: "magic_resistance"})
	s.D20s(2, 15).Use("Ann", "Hold", "foe")
	s.Is("foe", 0)
	s.D20s(2).Use("Ann", "Trip", "foe")
	s.Is("foe", sheets.Prone)
}
