package traits_test

import (
	"testing"

	"deathsdoor/sheets"
)

func TestAbsorptionHeals(t *testing.T) {
	s := against(t, sheets.Trait{Kind: "absorption", Types: sheets.Fire.Set()})
	s.D20s(15).Totals(25).Use("Ann", "Sword", "foe")
	s.D20s(2).Use("Ann", "Flames", "foe")
	s.HasHP("foe", 45)
}
