package traits_test

import (
	"testing"

	"deathsdoor/sheets"
)

func TestRelentlessSurvivesOneSmallBlow(t *testing.T) {
	for _, blows := range [][]int{{7, 7}, {8}} {
		s := against(t, sheets.Trait{Kind: "relentless", Amount: 7, Pool: once})
		s.Get("foe").SetHP(3)
		for i, damage := range blows {
			s.D20s(15).Totals(damage).Use("Ann", "Sword", "foe")
			s.HasHP("foe", len(blows)-1-i)
		}
	}
}
