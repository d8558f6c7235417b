package traits_test

import (
	"testing"

	"deathsdoor/sheets"
)

func TestSpellImmunity(t *testing.T) {
	for upTo, afterFlames := range map[int]int{0: 40, 2: 30, 3: 50} {
		s := against(t, sheets.Trait{Kind: "spell_immunity", Amount: upTo})
		s.D20s(20).Use("Ann", "Ray", "foe")
		s.D20s(2).Use("Ann", "Hold", "foe")
		s.Is("foe", 0)
		s.D20s(2).Use("Ann", "Flames", "foe")
		s.HasHP("foe", afterFlames)
	}
}
