package live

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"deathsdoor/rules"
)

func TestAHouseRuleIsNamedForItsRules(t *testing.T) {
	address := "ruleset=House+rule&House+rule:base=5e&House+rule:with=failures-persist&ruleset=Grim&Grim:base=5e"
	for n, settings := range map[int]string{
		2: "base=5e&with=failures-persist", 3: "base=5e&with=failures-persist&with=secret-saves&death_save.dc=11",
		4: "base=pf2e&recovery_dc=12", 5: "base=5e",
	} {
		for setting := range strings.SplitSeq(settings, "&") {
			address += fmt.Sprintf("&House+rule+%d:%s", n, setting)
		}
	}
	address += "&ruleset=House+rule+2&ruleset=House+rule+3&ruleset=House+rule+4&ruleset=House+rule+5"
	var labels []string
	for _, c := range fetch[form](t, Usual(), about("form", address)).Cards {
		labels = append(labels, c.Label)
	}
	equal(t, labels, []string{
		"Failures persist", "Grim", "Failures persist 2", "Failures persist + 2 more", "Pathfinder 2e, recovery DC 12",
		"House rule 5",
	})
	contains(t, get(t.Context(), Usual(), about("chart", address, "chart=death")).text(), "Failures persist 2")
}

func TestAChangedGameIsComparedWithThatGame(t *testing.T) {
	const address = "ruleset=5e&ruleset=pf2e&ruleset=a&a:base=pf2e&a:recovery_dc=12&ruleset=b&b:base=5e&edit=a"
	var against []string
	for _, row := range fetch[numbers](t, Usual(), about("numbers", address)).Rows {
		against = append(against, row.Against)
	}
	equal(t, against, []string{"", "D&D 5e", "Pathfinder 2e", "D&D 5e"})
	equal(t, fetch[chartSet](t, Usual(), about("grids", address)).Difference.Against, "Pathfinder 2e")
}

func TestARenamedScriptKeepsItsName(t *testing.T) {
	s := Usual()
	address := "ruleset=5e&ruleset=Ours&edit=Ours&Ours:script=" + url.QueryEscape(try(rules.BuiltinText("pf2e")).must(t))
	if chart := get(t.Context(), s, about("chart", address, "chart=death")).text(); !strings.Contains(chart, ">Ours<") {
		t.Errorf("the chart is %.2000s", chart)
	}
	file := get(t.Context(), s, about("ruleset", address))
	equal(t, fetch[loaded](t, s, upload(file.File, file.text())).Ruleset.Name, "Ours")
}

func TestAnExhaustionRuleSaysWhatWouldShowIt(t *testing.T) {
	const address = "ruleset=5e&ruleset=a&a:base=5e&a:with=tiring-revival"
	shown := address
	for _, n := range fetch[form](t, Usual(), about("form", address)).Cards[1].Notes {
		for key, value := range *n.SetUp {
			shown += "&" + key + "=" + url.QueryEscape(value)
		}
	}
	verdict := func(address string) string {
		return fetch[numbers](t, Usual(), about("numbers", address)).Rows[1].Values[0].Verdict
	}
	equal(t, []string{verdict(address), verdict(shown)}, []string{"same", "worse"})
}

func TestARulesetWithAMistakeIsNotHandedOn(t *testing.T) {
	for _, route := range []string{"handout", "sheet", "ruleset"} {
		contains(t, get(t.Context(), Usual(), about(route, "ruleset=a&a:base=5e&a:death_save.dc=1o")).text(), "Death save DC")
	}
}

func TestAnEmbedsFallsMoveItsChart(t *testing.T) {
	title := func(falls string) string {
		question := about("numbers", "embed=survival-curves&falls="+falls, "width=400")
		return fetch[numbers](t, Usual(), question).Charts.Pictures[0].Alt
	}
	if title("1") == title("2") || title("2") == title("3") {
		t.Errorf("at two falls it is %s", title("2"))
	}
}

// This link is as the page of release 6d96b66 wrote them.
func TestAnEarlierLinkOpensWhole(t *testing.T) {
	const address = "ruleset=5e&ruleset=House+rule&House+rule:base=5e&House+rule:with=failures-persist&edit=House+rule" +
		"&falls=3&show=table&table.foes.hindered=40%25&table.party.level=3&table.monsters.bog+troll.base=ogre" +
		"&table.monsters.bog+troll.hp=80&member=Brann&member.1.role=fighter&member.1.ac=19&member.1.con=3" +
		"&member.1.attacks=2+x+%2B7+1d8%2B4&member=cleric&member.2.role=cleric&member.2.heals=2" +
		"&day=2+ogre+%2B+1+bog+troll&day=short+rest&day=moderate&runs=10"
	equal(t, fetch[opened](t, Usual(), about("open", address)).Notices, nil)
	f := fetch[form](t, Usual(), about("form", address))
	equal(t, f.LeftOut, nil)
	contains(t, f.Members[0].Summary+f.Entries[0].Lineup, "Level 3, AC 19", "bog troll")
	equal(t, len(lead(t, Usual(), address)), 2)
}
