package features_test

import (
	"testing"

	"deathsdoor/combat/scene"
)

func TestRelentlessRageGetsHarderUntilARest(t *testing.T) {
	underEachRuleset(t, func(s *scene.Scene) {
		s.Use("barbarian", "Rage", "")
		drop(s.D20s(4), "barbarian") // +6 meets DC 10
		s.HasHP("barbarian", 22)
		s.Do(s.ShortRest)
		drop(s.D20s(4), "barbarian")
		s.HasHP("barbarian", 22)
		drop(s.D20s(8), "barbarian") // and misses DC 15
		s.HasHP("barbarian", 0)
	}, member(t, "barbarian 11"))
}

func TestRelentlessRageNeedsARage(t *testing.T) {
	s := begin(t, member(t, "barbarian 11"))
	drop(s, "barbarian")
	s.HasHP("barbarian", 0)
}
