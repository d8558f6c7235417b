package traits_test

import (
	"testing"

	"deathsdoor/sheets"
)

func TestDamageIsSharedWithWhoeverIsHeld(t *testing.T) {
	s := against(t, sheets.Trait{Kind: "shared_damage"}, `{"name": "Wrap", "lasting": [{"conditions": "grappled"}]}`)
	s.D20s(15).Totals(10).Use("Bob", "Sword", "foe")
	s.Use("foe", "Wrap", "Ann")
	s.D20s(15).Totals(10).Use("Bob", "Sword", "foe")
	s.HasHP("foe", 35)
	s.HasHP("Ann", 25)
}
