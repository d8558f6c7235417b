package features_test

import (
	"testing"

	"deathsdoor/combat/scene"
)

func TestRelentlessEnduranceWorksOnceADay(t *testing.T) {
	underEachRuleset(t, func(s *scene.Scene) {
		drop(s, "fighter")
		s.HasHP("fighter", 1)
		drop(s, "fighter")
		s.HasHP("fighter", 0)
	}, member(t, "fighter 1", born("orc")))
}

func TestRelentlessEnduranceDoesNotStopMassiveDamage(t *testing.T) {
	s := begin(t, member(t, "fighter 1", born("orc")))
	s.Totals(24).Use("ogre", "Rock", "fighter")
	if !s.Get("fighter").Dead() {
		t.Error("the orc lives")
	}
}
