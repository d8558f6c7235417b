package traits_test

import (
	"testing"

	"deathsdoor/sheets"
)

func TestUndeadFortitude(t *testing.T) {
	for _, c := range []struct {
		action string
		d20s   []int
		want   int
	}{
		{"Sword", []int{15, 12}, 1}, {"Sword", []int{15, 11}, 0}, {"Sword", []int{20}, 0}, {"Flames", []int{2}, 0},
	} {
		s := against(t, sheets.Trait{Kind: "undead_fortitude", Types: sheets.Fire.Set()})
		s.Get("foe").SetHP(3)
		s.D20s(c.d20s...).Totals(7).Use("Ann", c.action, "foe")
		s.HasHP("foe", c.want)
	}
}
