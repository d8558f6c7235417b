package traits_test

import (
	"testing"

	"deathsdoor/sheets"
)

func TestEvasionTakesNothingOrHalfWhileAble(t *testing.T) {
	s := against(t, sheets.Trait{Kind: "evasion"})
	s.D20s(15).Use("Ann", "Flames", "foe")
	s.HasHP("foe", 50)
	s.D20s(2).Use("Ann", "Flames", "foe")
	s.HasHP("foe", 40)
	s.D20s(2).Use("Ann", "Hold", "foe")
	s.Use("Ann", "Flames", "foe")
	s.HasHP("foe", 20)
}
