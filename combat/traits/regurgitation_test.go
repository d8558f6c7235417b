package traits_test

import (
	"testing"

	"deathsdoor/sheets"
)

func TestEnoughDamageFromInsideFreesTheSwallowed(t *testing.T) {
	s := against(t, sheets.Trait{Kind: "regurgitation", Amount: 10, DC: 14},
		`{"name": "Gulp", "lasting": [{"swallowed": true}]}`)
	s.Use("foe", "Gulp", "Ann")
	s.D20s(15).Totals(9).Use("Ann", "Sword", "foe")
	s.Is("Ann", 0)
	s.D20s(15, 13).Totals(1).Use("Ann", "Sword", "foe")
	s.Is("Ann", sheets.Prone)
}
