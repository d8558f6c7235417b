package live

import (
	"encoding/base64"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deathsdoor/internal/keys"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

func upload(name, text string) string {
	return "/load?" + url.Values{"name": {name}, "bytes": {base64.StdEncoding.EncodeToString([]byte(text))}}.Encode()
}

func TestOneDownloadHoldsEverythingAndOpensAgain(t *testing.T) {
	s := Usual()
	rulesets := "title=Ours&ruleset=5e&ruleset=Grim%3D1&Grim%3D1:base=vf5e&Grim%3D1:with=meat-grinder" +
		"&Grim%3D1:when.fall.exhaustion=1&ruleset=own&own:dies_at=5&own:script=" +
		url.QueryEscape(try(rules.BuiltinText("pf2e")).must(t))
	for _, situation := range []string{
		"&falls=2&medic.bonus=3&fight.hit_chance=25%25",
		"&show=table&runs=100&seed=9&table.party.level=3&table.character.con=2&table.monsters.bog+troll.base=ogre" +
			"&member=Brann&member.1.ac=19&member=Sela&member.2.role=cleric&day=bog+troll+%2B+2+wolf&day=short+rest&day=low",
	} {
		address := rulesets + situation
		file := get(t.Context(), s, about("scenario", address)).text()
		equal(t, leadOf(t, load(t, save(t, "scenario.yaml", file))), lead(t, s, address))
		opens := fetch[opened](t, s, about("open", address)).Bench
		equal(t, fetch[loaded](t, s, upload("scenario.yaml", file)).Bench, opens)
		bare, _, _ := strings.Cut(file, keptMark)
		equal(t, fetch[loaded](t, s, upload("scenario.yaml", bare)).Bench, opens)

		for _, r := range opens.Rulesets[1:] {
			alone := get(t.Context(), s, about("ruleset", address+"&edit="+url.QueryEscape(r.Name)))
			equal(t, fetch[loaded](t, s, upload(alone.File, alone.text())).Ruleset, r)
		}
	}
}

func TestEveryBundledScenarioOpensWithItsOwnNumbers(t *testing.T) {
	for _, name := range scenarios.Bundled() {
		scenario := load(t, name)
		u := newSetup(fetch[opened](t, New(scenario), "/open").Bench)
		for i, c := range try(u.scenario(u.contenders)).must(t).Cells() {
			held := scenario.HeldCell(scenario.Rulesets()[i])
			equal(t, keys.Names(c.Keys()), keys.Names(held.Keys()))
			for _, k := range held.Keys() {
				if k == plan.Members { // a bench names them all, and their own keys hold the rest
					continue
				}
				equal(t, name+" "+k.Name+" "+c.Value(k.Name).String(), name+" "+k.Name+" "+held.Value(k.Name).String())
			}
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	s := Usual()
	utf16 := "\xff\xfe" + strings.Join(strings.Split("death_save: {dc: 12}\r\n", ""), "\x00") + "\x00"
	r := fetch[loaded](t, s, upload("grim.yaml", utf16)).Ruleset
	equal(t, fmt.Sprint(r.Name, r.Base, r.Set), "grim5emap[rules.death_save.dc:12]")
	b := fetch[loaded](t, s, upload("a.yaml", "rulesets: [5e+secret-saves, {name: g, label: Grim, summary: Ouch.}]")).Bench
	equal(t, []string{b.Rulesets[0].Name, b.Rulesets[0].Summary, b.Edited, b.Rulesets[1].Summary},
		[]string{"D&D 5e + Secret saves", "", "Grim", "Ouch."})
	contains(t, fmt.Sprint(fetch[loaded](t, s, upload("a.yaml", "falls: 2..4")).Notices), "shows one: falls in the day 3")
	for _, text := range []string{"rulesets: [b.yaml]", "base: b.star", "rulesets: [b.yaml+secret-saves]"} {
		contains(t, get(t.Context(), s, upload("a.yaml", text)).text(), "only the one file that you pick")
	}
	contains(t, get(t.Context(), s, upload("a.yaml", "")).text(), "empty")
}

func TestNoQuestionReadsAFile(t *testing.T) {
	s, path := Usual(), save(t, "mine.yaml", "title: private words\ndeath_save: {dc: 17}")
	escaped := url.QueryEscape(path)
	questions := []string{upload("a.yaml", "base: "+path), upload("a.yaml", "rulesets: ['"+path+"']")}
	sheet := url.QueryEscape(try(filepath.Abs("../../sheets/exports/testdata/foundry.json")).must(t))
	for _, address := range []string{
		"member=a&member.1.sheet=" + sheet, "ruleset=a&a:base=5e&a:own.party.members.fighter.sheet=" + sheet,
		"table.party.file=" + sheet,
	} {
		if file := get(t.Context(), s, about("scenario", "show=table&"+address)).text(); strings.Contains(file, "classes") {
			t.Errorf("%s gives %s", address, file)
		}
	}
	for _, text := range []string{"party.file: ", "bestiary: ", "party.members.a.sheet: "} {
		text += try(url.QueryUnescape(sheet)).must(t)
		if answer := get(t.Context(), s, upload("a.yaml", text)); answer.Kind != "" {
			t.Errorf("%s opens: %.300s", text, answer.Body)
		}
	}
	for _, address := range []string{"ruleset=" + escaped, "ruleset=a&a:base=" + escaped} {
		questions = append(questions, about("form", address), about("ruleset", address))
	}
	for _, question := range questions {
		answer := get(t.Context(), s, question).text()
		if strings.Contains(answer, "private words") || !strings.Contains(answer, " named ") {
			t.Errorf("%s gives %.300s", question, answer)
		}
	}
}

func TestChartDownloads(t *testing.T) {
	s := New(load(t, save(t, "hostile.yaml", hostile)))
	for _, name := range []string{curvesChart, mapChart, woundsChart, fatesChart, deathChart} {
		file := get(t.Context(), s, "/chart?chart="+name)
		contains(t, file.File+file.text(), name+".svg", "<svg")
		if strings.Contains(file.text(), "<script") || strings.Contains(file.text(), "<img") {
			t.Errorf("%s holds a user's markup", name)
		}
	}
	contains(t, get(t.Context(), s, "/chart?chart=other").text(), "no such chart")
	equal(t, get(t.Context(), s, "/ruleset").File, "img-src-x-onerror-window-owned-1-a-b.yaml")
}

func TestADownloadKeepsWhatItCannotPlay(t *testing.T) {
	s := Usual()
	const address = "ruleset=5e&ruleset=broken&broken:script=def+(&falls=2&member=Brann&play=fight&fight=2+orges"
	file := get(t.Context(), s, about("scenario", address)).text()
	equal(t, leadOf(t, load(t, save(t, "scenario.yaml", file))), lead(t, s, address))
	want := fetch[opened](t, s, about("open", address)).Bench
	for _, ending := range []string{"\n", "\r\n", "\r"} {
		equal(t, fetch[loaded](t, s, upload("a.yaml", strings.ReplaceAll(file, "\n", ending))).Bench, want)
	}

	want.Situation["falls"] = "3"
	equal(t, fetch[loaded](t, s, upload("a.yaml", strings.Replace(file, "falls: 2", "falls: 3", 1))).Bench, want)
}

func TestADownloadHasTheRunsThatWereUsed(t *testing.T) {
	for used, want := range map[string]string{"0": "runs: 10000", "40": "runs: 40"} {
		file := get(t.Context(), Usual(), about("scenario", "ruleset=5e&show=table", "runs="+used)).text()
		contains(t, file, want+"\n")
		again := fetch[loaded](t, Usual(), upload("a.yaml", file)).Bench
		equal(t, again.Runs, strings.TrimPrefix(used, "0"))
	}
}

func TestSheetsAndStatBlocksJoinTheTable(t *testing.T) {
	s := Usual()
	export := string(try(os.ReadFile("../../sheets/exports/testdata/beyond.json")).must(t))
	m := fetch[loaded](t, s, upload("tobin.json", export)).Member
	const blocks = "## Mudling\nAC 12\nHP 30\nActions\n" +
		"Slam. Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Cold damage."
	address := url.Values{
		"show": {"table"}, "play": {"fight"}, "fight": {"2 mudlings"}, "runs": {"50"}, "ruleset": {"5e"},
		"member": {m.Name}, "member.1.sheet": {m.Set["sheet"]},
	}
	for key, text := range *fetch[loaded](t, s, upload("mine.md", blocks)).Monsters {
		address.Set("table."+key, text)
	}
	f := fetch[form](t, s, about("form", address.Encode()))
	contains(t, f.Members[0].Summary+f.Entries[0].Lineup, "AC 16, 44 HP", "2 mudlings")

	file, _, _ := strings.Cut(get(t.Context(), s, about("scenario", address.Encode())).text(), keptMark)
	equal(t, leadOf(t, load(t, save(t, "scenario.yaml", file))), lead(t, s, address.Encode()))
	equal(t, fetch[loaded](t, s, upload("a.yaml", file)).Bench, fetch[opened](t, s, about("open", address.Encode())).Bench)
	contains(t, get(t.Context(), s, upload("notes.json", `{"name": "Ann"}`)).text(), "Foundry")
}
