package features_test

import (
	"testing"

	"deathsdoor/combat"
)

func TestCombatProwessTurnsOneMissARound(t *testing.T) {
	s := begin(t, member(t, "paladin 19", knowing()))
	s.Get("paladin").Pools = make([]combat.Pool, len(s.Get("paladin").Pools)) // no smites
	for turn := 1; turn <= 2; turn++ {
		s.D20s(1, 1).Turn("paladin")
		s.HasHP("ogre", 500-turn*(9+4))
	}
}
