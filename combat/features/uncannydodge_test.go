package features_test

import (
	"testing"

	"deathsdoor/combat/scene"
	"deathsdoor/sheets"
)

func TestUncannyDodgeHalvesOneHitARound(t *testing.T) {
	ann := scene.Member("Ann")
	ann.Traits = []sheets.Trait{{Kind: "uncanny_dodge", Name: "Uncanny Dodge"}}
	s := scene.New(t, "5e", []sheets.Character{ann}, scene.Foe("ogre"))

	s.D20s(15).Totals(9).Turn("ogre")
	s.HasHP("Ann", 26)
	s.D20s(15).Totals(9).Turn("ogre")
	s.HasHP("Ann", 17)
}
