package features_test

import "testing"

func TestActionSurgeGivesOneMoreActionUntilAShortRest(t *testing.T) {
	s := begin(t, member(t, "fighter 2"))
	s.D20s(10, 10).Turn("fighter")
	s.HasHP("ogre", 500-2*10)
	s.D20s(10).Turn("fighter")
	s.HasHP("ogre", 500-3*10)
	s.Do(s.ShortRest)
	s.D20s(10, 10).Turn("fighter")
	s.HasHP("ogre", 500-5*10)
}
