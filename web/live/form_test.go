package live

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

func TestEveryBuiltInHasAFormInWords(t *testing.T) {
	rawKey := regexp.MustCompile(`[a-z]_[a-z0-9]|[a-z]{2}\.[a-z]{2}`)
	for _, name := range rules.Builtins() {
		for _, mode := range []string{"", "&show=table"} {
			f := fetch[form](t, Usual(), about("form", "ruleset="+name+mode))
			if f.Cards[0].Summary == "" || len(f.LeftOut) > 0 {
				t.Errorf("%s: the summary is %q, leaving out %v", name, f.Cards[0].Summary, f.LeftOut)
			}
			fields := slices.Concat(f.Rules, f.Situation)
			for _, m := range f.Members {
				fields = append(fields, m.Fields...)
			}
			for _, field := range fields {
				if field.Stops != nil && !slices.Contains(field.Stops, field.Start) {
					t.Errorf("%s starts at %s, which is not among %v", field.Key, field.Start, field.Stops)
				}
				if text := field.Label + " " + field.Help + " " + field.Idle; rawKey.MatchString(text) {
					t.Errorf("%s, %s: %s", name, field.Key, text)
				}
			}
		}
	}
}

func TestBadValuesAreExplainedAndLeftOut(t *testing.T) {
	const address = "ruleset=mine&mine:base=5e&character.con=14&mine:death_save.dc="
	f := fetch[form](t, Usual(), about("form", address))
	contains(t, fieldNamed(t, f.Situation, "character.con").Problem, "give the modifier, +2")
	contains(t, fieldNamed(t, f.Rules, "rules.death_save.dc").Problem, "empty")
	equal(t, len(f.LeftOut), 2)
	equal(t, lead(t, Usual(), address), []string{"40.5%"})

	f = fetch[form](t, Usual(), about("form", "character.failures=3"))
	contains(t, fieldNamed(t, f.Situation, "character.failures").Problem, "too many")
	contains(t, get(t.Context(), Usual(), about("numbers", "character.failures=3")).text(), "too many")
}

func TestABadRulesetLeavesTheOthersTheirNumbers(t *testing.T) {
	for address, why := range map[string]string{
		"mine:base=5f":                   "did you mean 5e",
		"mine:base=5e&mine:with=nothing": "nothing",
		"mine:script=def+(":              "line 1 of the script",
	} {
		address = "ruleset=mine&ruleset=5e&edit=mine&" + address
		contains(t, fetch[form](t, Usual(), about("form", address)).Cards[0].Problem, why)
		equal(t, lead(t, Usual(), address), []string{"40.5%"})
	}
}

func TestRulesThatClashCannotBothBeTicked(t *testing.T) {
	f := fetch[form](t, Usual(), about("form", "ruleset=mine&mine:base=5e&mine:with=awake-at-zero"))
	var blocked []string
	for _, rule := range f.Catalogue {
		if rule.Blocked != "" {
			blocked = append(blocked, rule.Name)
		}
	}
	equal(t, blocked, []string{"awake-unless-behind"})
}

func TestMembersAndFightsAreCheckedOneByOne(t *testing.T) {
	const address = "show=table&runs=20&member=Brann&member.1.ac=tall&member.1.con=0&member=a*b&member.2.role=cleric" +
		"&day=2+ogre&day=short+rest&day=3+orge"
	f := fetch[form](t, Usual(), about("form", address))
	contains(t, fmt.Sprint(f.LeftOut), "“AC” of Brann", "leave out fight 2")
	contains(t, f.Members[1].Problem, "is not a name")
	contains(t, f.Entries[2].Problem, "unknown", "ogre")
	if con := fieldNamed(t, f.Members[0].Fields, "con"); con.Start == con.Value {
		t.Errorf("without the change, CON is still %s", con.Start)
	}
	contains(t, f.Entries[0].Lineup, "900 XP")
	equal(t, lead(t, Usual(), address), leadOf(t, try(scenarios.Parse("", `
rulesets: [5e]
runs: 20
party: {members: {Brann: {con: 0}, Sela: cleric}}
day: [2 ogres, short rest]`, nil)).must(t)))
}
