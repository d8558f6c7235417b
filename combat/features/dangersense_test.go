package features_test

import (
	"testing"

	"deathsdoor/sheets"
)

func TestDangerSenseGivesAdvantageOnDEXSavesAlone(t *testing.T) {
	s := begin(t, member(t, "barbarian 2"))
	s.D20s(2, 14).Use("ogre", "Breath", "barbarian")
	s.HasHP("barbarian", 23-10)
	s.D20s(2).Use("ogre", "Gaze", "barbarian")
	s.Is("barbarian", sheets.Paralyzed)
}
