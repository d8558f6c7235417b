package features_test

import (
	"testing"

	"deathsdoor/sheets"
)

func TestIndomitableRerollsASaveWithTheFightersLevel(t *testing.T) {
	s := begin(t, member(t, "fighter 9"))
	s.D20s(2).Use("ogre", "Breath", "fighter") // not worth it
	s.D20s(2, 6).Use("ogre", "Gaze", "fighter")
	s.Is("fighter", 0)
	s.D20s(2).Use("ogre", "Gaze", "fighter")
	s.Is("fighter", sheets.Paralyzed)
}

func TestDisciplinedSurvivorRerollsForAFocusPoint(t *testing.T) {
	s := begin(t, member(t, "monk 14"))
	s.D20s(2, 7).Use("ogre", "Gaze", "monk")
	s.Is("monk", 0)
	if got := left(s, "monk", "Focus Points"); got != 2*14-1 {
		t.Errorf("%d points left", got)
	}
}
