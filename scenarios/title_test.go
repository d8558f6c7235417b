package scenarios_test

import (
	"testing"

	"deathsdoor/scenarios"
)

func TestABundledTitleGoesOnceItIsUntrue(t *testing.T) {
	for _, c := range []struct {
		scenarios.Options
		stays bool
	}{
		{scenarios.Options{Runs: "10", Seed: "2"}, true},
		{scenarios.Options{Set: []string{"falls=2,5", "character.con=0"}}, true},
		{scenarios.Options{Set: []string{"falls=1"}}, false},
		{scenarios.Options{Set: []string{"vf5e:death_save.keep_failures=false"}}, false},
		{scenarios.Options{Rulesets: []string{"5e"}}, false},
	} {
		s, err := scenarios.Load("adventuring-day", c.Options)
		if err != nil {
			t.Fatal(err)
		}
		if (s.Title != "") != c.stays {
			t.Errorf("with %v, the title is %q", s.Arguments(), s.Title)
		}
	}
	own, err := scenarios.Parse("mine", "title: Mine\nfalls: 1..2", nil)
	if err != nil {
		t.Fatal(err)
	}
	own, err = own.With(scenarios.Options{Set: []string{"falls=1"}})
	if err != nil || own.Title != "Mine" {
		t.Errorf("a user's own title went: %v", err)
	}
}

func TestABundledScenariosChartsGoWithItsTitle(t *testing.T) {
	for want, o := range []scenarios.Options{{Rulesets: []string{"vf5e", "vf5e+meat-grinder"}}, {Runs: "10"}} {
		s, err := scenarios.Load("house-rules", o)
		if err != nil || len(s.Charts) != want {
			t.Errorf("with %+v there should be %d charts: %v", o, want, err)
		}
	}
}
