package traits_test

import (
	"testing"

	"deathsdoor/sheets"
)

func TestAversionLastsOneTurn(t *testing.T) {
	s := against(t, sheets.Trait{Kind: "aversion", Types: sheets.Fire.Set()})
	s.D20s(2).Use("Ann", "Flames", "foe")
	s.D20s(15, 2).Turn("foe")
	s.HasHP("Ann", 30)
	s.D20s(15).Turn("foe")
	s.HasHP("Ann", 20)
}
