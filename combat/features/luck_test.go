package features_test

import (
	"testing"

	"deathsdoor/combat/scene"
)

func TestLuckRerollsAOne(t *testing.T) {
	underEachRuleset(t, func(s *scene.Scene) {
		s.D20s(1, 10).Turn("fighter")
		s.HasHP("ogre", 490)
		s.D20s(1, 15).Use("ogre", "Gaze", "fighter")
		s.Is("fighter", 0)
		drop(s, "fighter")
		s.D20s(1, 12).Turn("fighter")
		s.Said("12 + 0 = 12")
	}, member(t, "fighter 1", born("halfling")), scene.Member("Ann"))
}
