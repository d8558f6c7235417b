package features_test

import (
	"testing"

	"deathsdoor/combat/scene"
	"deathsdoor/sheets"
)

func TestDarkOnesBlessingFollowsAKill(t *testing.T) {
	s := scene.New(t, "5e", []sheets.Character{member(t, "warlock 3")}, scene.Foe("rat"), ogre())
	s.D20s(15).Totals(50).Use("warlock", "Eldritch Blast", "rat")
	s.Totals(10).Use("ogre", "Rock", "warlock")
	s.HasHP("warlock", 24+6-10)
}
