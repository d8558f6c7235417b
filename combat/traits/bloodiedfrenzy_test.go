package traits_test

import (
	"testing"

	"deathsdoor/sheets"
)

func TestBloodiedFrenzyBeginsAtHalf(t *testing.T) {
	s := against(t, sheets.Trait{Kind: "bloodied_frenzy"})
	s.Get("foe").SetHP(26)
	s.D20s(2).Turn("foe")
	s.Get("foe").SetHP(25)
	s.D20s(2, 15).Turn("foe")
	s.HasHP("Ann", 20)
	s.D20s(2, 15).Use("Ann", "Trip", "foe")
	s.Is("foe", 0)
}
