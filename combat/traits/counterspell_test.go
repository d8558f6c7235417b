package traits_test

import (
	"testing"

	"deathsdoor/sheets"
)

func TestCounterspellTakesAReactionAndAllowsASave(t *testing.T) {
	s := against(t, sheets.Trait{Kind: "counterspell", DC: 14})
	s.D20s(2).Use("Ann", "Ray", "foe")
	s.NeverSaid("Counterspell")
	s.D20s(13).Use("Ann", "Flames", "foe")
	s.HasHP("foe", 50)
	s.D20s(2).Use("Ann", "Flames", "foe")
	s.HasHP("foe", 30)

	s.D20s(2).Turn("foe")
	s.D20s(14, 2).Use("Ann", "Flames", "foe")
	s.HasHP("foe", 10)
}
