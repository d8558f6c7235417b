package features_test

import (
	"testing"

	"deathsdoor/combat/scene"
	"deathsdoor/sheets"
)

func TestAChampionHasAdvantageOnInitiative(t *testing.T) {
	s := scene.Setup{
		Ruleset: "5e", Party: []sheets.Character{member(t, "fighter 3")}, Foes: []sheets.Creature{ogre()},
		Initiative: []int{1, 15, 10},
	}.Begin(t)
	s.Said("fighter", "ogre")
}
