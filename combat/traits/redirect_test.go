package traits_test

import (
	"testing"

	"deathsdoor/combat/scene"
	"deathsdoor/sheets"
)

func TestRedirectOnceARound(t *testing.T) {
	boss, minion := scene.Foe("boss"), scene.Foe("minion")
	boss.Traits, boss.AC, minion.HP = []sheets.Trait{{Kind: "redirect"}}, 18, 20
	s := scene.New(t, "5e", []sheets.Character{scene.Member("Ann")}, boss, minion)
	s.D20s(10).Use("Ann", "Sword", "boss")
	s.Said("hits minion (10 + 5 against AC 12)")
	s.D20s(10).Use("Ann", "Sword", "boss")
	s.Said("misses boss")
}
