package campaign_test

import (
	"fmt"
	"reflect"
	"testing"

	"deathsdoor/scenarios"
)

// A narrated fight takes every step, and any other skips those that its creatures have no flag for.
// So this also finds a flag that is missing.
func TestACampaignGoesTheSameWithANarratorAndWithout(t *testing.T) {
	parties := []string{
		"fighter, rogue, cleric, wizard", "barbarian, paladin, bard, druid", "monk, ranger, sorcerer, warlock",
	}
	tables := [][]string{
		{"5e", "foes.play=ruthless"},
		{"vf5e", "foes.hindered=20%", "foes.edition=2014"},
		{"severe-injury", "foes.budget=200%"},
		{"5e+tiring-falls", "foes.damage=150%", "foes.count=8"},
	}
	levels := []int{1, 3, 6, 10, 15, 20}
	if testing.Short() {
		levels = []int{6}
	}
	for _, party := range parties {
		for _, table := range tables {
			for _, level := range levels {
				set := append([]string{"party.members=" + party, fmt.Sprint("party.level=", level)}, table[1:]...)
				goesTheSameNarrated(t, load(t, table[0], set...), fmt.Sprint(table[0], set))
			}
		}
	}
}

func goesTheSameNarrated(t *testing.T, cell scenarios.Cell, name string) {
	t.Helper()
	silent, told := play(t, runnerOf(t, cell), 0), play(t, runnerOf(t, cell).Narrated(), 0)
	if !reflect.DeepEqual(silent, told) {
		t.Errorf("%s gives\n%+v\nbut with a narrator\n%+v", name, silent.All, told.All)
	}
}
