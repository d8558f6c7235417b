package scenarios_test

import (
	"testing"

	"deathsdoor/scenarios"
)

func TestResultsOfFormat2KeepTheirOwnMeaning(t *testing.T) {
	s, err := scenarios.Restore("saved", scenarios.Saved{
		Text: "party.members: {Ann: fighter}\nparty.members.Ann.con: 10\nday: [2 retired beasts]",
	})
	if err != nil {
		t.Fatal(err)
	}
	if con := s.Cells()[0].Value("party.members.Ann.con").Int(); con != 10 {
		t.Errorf("CON is %+d, and was played as +10", con)
	}
}
