package features_test

import (
	"testing"

	"deathsdoor/combat/scene"
)

func TestCuttingWordsTurnsANarrowHit(t *testing.T) {
	s := begin(t, scene.Member("Ann"), member(t, "bard 3"))
	s.D20s(15).Turn("ogre") // too good to spoil
	s.HasHP("Ann", 20)
	s.D20s(11).Totals(2).Turn("ogre")
	s.HasHP("Ann", 20)
	s.D20s(11).Turn("ogre") // the reaction is gone
	s.HasHP("Ann", 10)
	if got := left(s, "bard", "Bardic Inspiration"); got != 2 {
		t.Errorf("%d uses left, want 2", got)
	}
}
