package traits_test

import (
	"testing"

	"deathsdoor/sheets"
)

func TestRampageFollowsAHitOnTheBloodied(t *testing.T) {
	s := against(t, sheets.Trait{Kind: "rampage", Action: "Claw", Pool: once})
	s.D20s(15).Totals(15).Turn("foe")
	s.D20s(15, 15).Totals(1, 1).Turn("foe")
	s.D20s(15).Totals(1).Turn("foe")
	s.HasHP("Ann", 12)
}

func TestKillingRampageFollowsAFall(t *testing.T) {
	s := against(t, sheets.Trait{Kind: "killing_rampage", Action: "Claw"})
	s.D20s(15).Totals(29).Turn("foe")
	s.D20s(15, 2, 2).Turn("foe")
	s.Said("Ann", "Uses Trait", "Claw misses")
}
