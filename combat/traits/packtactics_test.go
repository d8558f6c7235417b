package traits_test

import (
	"testing"

	"deathsdoor/combat/scene"
	"deathsdoor/sheets"
)

func TestPackTacticsNeedsAnAbleAlly(t *testing.T) {
	wolf := scene.Foe("wolf")
	wolf.Traits = []sheets.Trait{{Kind: "pack_tactics"}}
	s := scene.New(t, "5e", []sheets.Character{scene.Member("Ann")}, wolf, scene.Foe("rat"))

	s.D20s(2, 15).Turn("wolf")
	s.Said("Claw hits Ann (15 + 5 against AC 15, with advantage)")

	s.Get("rat").Slay()
	s.D20s(2).Turn("wolf")
	s.Said("Claw misses Ann (2 + 5 against AC 15).")
}
