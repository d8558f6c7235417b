package traits_test

import (
	"testing"

	"deathsdoor/sheets"
)

func TestTwoHeadsGrowForOneUnlessItIsSeared(t *testing.T) {
	s := against(t, sheets.Trait{Kind: "heads", Amount: 2, Types: sheets.Fire.Set()})
	s.D20s(15).Totals(25).Use("Ann", "Sword", "foe")
	s.D20s(2).Turn("foe")
	s.HasHP("foe", 45)
	s.D20s(2, 2, 2).Turn("foe")

	s.D20s(2).Totals(25).Use("Ann", "Flames", "foe")
	s.D20s(2, 2).Turn("foe")
	s.HasHP("foe", 20)
}
