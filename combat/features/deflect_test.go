package features_test

import "testing"

func TestDeflectAttacksTakesTheEdgeOffOneHit(t *testing.T) {
	s := begin(t, member(t, "monk 3"))
	s.Totals(2).Use("ogre", "Rock", "monk") // no attack roll
	s.D20s(15).Totals(12, 9).Turn("ogre")
	s.HasHP("monk", 24-2-3)
	s.D20s(15).Totals(12).Turn("ogre")
	s.HasHP("monk", 24-2-3-12)
}

func TestStonesEnduranceTakesAUse(t *testing.T) {
	s := begin(t, member(t, "fighter 1", born("goliath")))
	s.D20s(15).Totals(10, 8).Turn("ogre")
	s.HasHP("fighter", 10)
	if got := left(s, "fighter", "Stone's Endurance"); got != 1 {
		t.Errorf("%d uses left, want 1", got)
	}
}
