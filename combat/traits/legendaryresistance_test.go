package traits_test

import (
	"testing"

	"deathsdoor/sheets"
)

func TestLegendaryResistanceIsKeptForWhatMattersAndRunsOut(t *testing.T) {
	s := against(t, sheets.Trait{Kind: "legendary_resistance", Pool: once})
	s.D20s(2).Use("Ann", "Flames", "foe")
	s.HasHP("foe", 30)
	s.D20s(2).Use("Ann", "Hold", "foe")
	s.Is("foe", 0)
	s.D20s(2).Use("Ann", "Hold", "foe")
	s.Said("is paralyzed")
}
