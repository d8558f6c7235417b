package words_test

import (
	"regexp"
	"strings"
	"testing"

	"deathsdoor/reports/words"
	"deathsdoor/scenarios"
)

func TestComparisonsAcrossGamesSayWhatTheyHoldEqual(t *testing.T) {
	for rulesets, want := range map[string]bool{
		"5e,pf2e": true, "pf1e,3.5e": true, "pf2e": false, "5e,5e-2024,vf5e,../../examples/5e.star": false,
	} {
		s, err := scenarios.Load("", scenarios.Options{Rulesets: strings.Split(rulesets, ",")})
		if err != nil {
			t.Fatal(err)
		}
		if strings.Contains(words.Assumptions(s), "the same size of hit") != want {
			t.Errorf("%s: %s", rulesets, words.Assumptions(s))
		}
	}
}

func TestAKeySetForOneRulesetIsNamed(t *testing.T) {
	for want, set := range map[string][]string{
		`30 HP.*5 \(shadowdark\)\. Otherwise every`: {"shadowdark:character.max_hp=5"},
		`12 HP.*30 \(5e\)`:                          {"character.max_hp=12", "5e:character.max_hp=30"},
		`at level 5.*level 2 \(5e\)`:                {"party.level=5", "5e:party.level=2"},
	} {
		s, err := scenarios.Load("", scenarios.Options{Rulesets: []string{"5e", "shadowdark"}, Set: set})
		if err != nil {
			t.Fatal(err)
		}
		if got := words.Assumptions(s); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%v: %s", set, got)
		}
	}
}

func TestManyNumbersOfMembersAndMonstersAreSaidBriefly(t *testing.T) {
	few := []string{"party.members.wizard.ac=12", "party.spent=50%", "party.members.rogue.hp=9", "day=ogre"}
	many := append([]string{"party.members.wizard.con=1", "party.members.rogue.ac=13", "monsters.ogre.hp=80"}, few...)
	for want, set := range map[string][]string{
		`foes, 50% of slots, uses and Hit Dice spent, wizard's AC 12\.$`: few,
		`spent, their own numbers for (rogue|wizard), \w+ and ogre\.$`:   many,
	} {
		s, err := scenarios.Load("", scenarios.Options{Set: set})
		if err != nil {
			t.Fatal(err)
		}
		if got := words.Assumptions(s); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%v: %s", set, got)
		}
	}
}
