package features_test

import (
	"testing"
)

func TestCombatProwessTurnsOneMissARound(t *testing.T) {
	s := begin(t, member(t, "paladin 19", knowing()))
	s.Spent("paladin") // no smites
	for turn := 1; turn <= 2; turn++ {
		s.D20s(1, 1).Turn("paladin")
		s.HasHP("ogre", 500-turn*(9+4))
	}
}
