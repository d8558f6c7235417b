package features_test

import (
	"testing"

	"deathsdoor/combat/scene"
)

func TestAuraOfProtectionReachesDeathSaves(t *testing.T) {
	underEachRuleset(t, func(s *scene.Scene) {
		drop(s, "Ann")
		s.D20s(8).Turn("Ann")
		s.Said("8 + 2 = 10")
		s.Lots(0, 1).D20s(8).Turn("Ann") // out of its reach
		s.Said("8 + 0 = 8")
		drop(s, "paladin")
		s.D20s(12).Turn("Ann")
		s.Said("12 + 0 = 12")
	}, scene.Member("Ann"), member(t, "paladin 6"))
}

func TestTwoAurasDoNotAddUp(t *testing.T) {
	s := begin(t, scene.Member("Ann"), member(t, "paladin 6"), member(t, "paladin 6"))
	s.D20s(13).Use("ogre", "Breath", "Ann")
	s.HasHP("Ann", 20)
	s.D20s(12).Use("ogre", "Breath", "Ann")
	s.HasHP("Ann", 0)
}
