package traits_test

import (
	"testing"

	"deathsdoor/sheets"
)

func TestRegenerationSkipsOneTurnAfterItsBane(t *testing.T) {
	s := against(t, sheets.Trait{Kind: "regeneration", Amount: 15, Types: sheets.Fire.Set()})
	s.D20s(2).Use("Ann", "Flames", "foe")
	for _, want := range []int{30, 45, 50} {
		s.D20s(2).Turn("foe")
		s.HasHP("foe", want)
	}
}

func TestATrollGetsUpUnlessItIsBurnt(t *testing.T) {
	troll := sheets.Trait{Kind: "troll_regeneration", Amount: 15, Types: sheets.Fire.Set()}
	s := against(t, troll)
	s.D20s(15).Totals(60).Use("Ann", "Sword", "foe")
	s.Said("is unconscious")
	s.D20s(2).Turn("foe")
	s.HasHP("foe", 15)
	s.D20s(15).Totals(60).Use("Ann", "Sword", "foe")
	s.D20s(15, 15).Use("Ann", "Sword", "foe")
	s.Said("put to the torch", "dies")

	s = against(t, troll)
	s.D20s(2).Use("Ann", "Flames", "foe")
	s.D20s(15).Totals(60).Use("Ann", "Sword", "foe")
	s.Said("dies")
}
