package features_test

import "testing"

func TestUncannyDodgeHalvesOneHitARound(t *testing.T) {
	s := begin(t, member(t, "rogue 5"))
	s.D20s(15).Totals(9).Turn("ogre")
	s.HasHP("rogue", 38-4)
	s.D20s(15).Totals(9).Turn("ogre")
	s.HasHP("rogue", 38-4-9)
}
