package features_test

import (
	"testing"

	"deathsdoor/combat/scene"
	"deathsdoor/sheets"
)

func TestElusiveDeniesAdvantageUntilIncapacitated(t *testing.T) {
	foe := ogre()
	foe.Actions[0].Attack.AdvantageIf.Size = sheets.Large
	s := scene.New(t, "5e", []sheets.Character{member(t, "rogue 18")}, foe)
	s.D20s(2).Turn("ogre")
	s.D20s(2).Use("ogre", "Gaze", "rogue")
	s.D20s(2, 3).Turn("ogre")
}
