package scenarios

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deathsdoor/play/campaign/plan"
)

const twoBlocks = `# Beasts of the fen

## Gate Beast
*Large Monstrosity*
**AC** 15
**HP** 68 (8d10 + 24)
**CR** 3
### Actions
***Rend.*** Melee Attack Roll: +6, reach 5 ft. Hit: 11 (2d6 + 4) Slashing damage.

## Grik, the Bold
*Small Humanoid*
**AC** 12
**HP** 9
### Actions
***Club.*** Melee Attack Roll: +2, reach 5 ft. Hit: 2 (1d4) Bludgeoning damage.
`

// folder writes files, given as a name and then its text, beside mara.json, tobin.json and monsters.md.
func folder(t *testing.T, files ...string) string {
	t.Helper()
	for name, export := range map[string]string{"mara.json": "foundry.json", "tobin.json": "beyond.json"} {
		text, err := os.ReadFile("../sheets/exports/testdata/" + export)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, name, string(text))
	}
	files = append(files, "monsters.md", twoBlocks)
	dir := t.TempDir()
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(dir, files[i])
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(files[i+1]), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func firstPlan(t *testing.T, s *Scenario, err error) *plan.Plan {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	planned, err := s.Cells()[0].Plan()
	if err != nil {
		t.Fatal(err)
	}
	return planned
}

func namesAndAC(p *plan.Plan) string {
	var members []string
	for _, m := range p.Party {
		members = append(members, fmt.Sprint(m.Name, " ", m.AC))
	}
	return strings.Join(members, ", ")
}

func TestEveryWayToNameSheetsAndPartyFiles(t *testing.T) {
	const both = "Mara 17, Tobin 16"
	parties := []string{
		"top/party.yaml", "members: [../mara.json, ../tobin.json]", "list.yaml", "- mara.json\n- tobin.json",
		"names.yaml", "Mara: mara.json\nTobin: {sheet: tobin.json}",
		"scenario.yaml", "title: t\nparty: {file: list.yaml}\nday: [troll]\nrules.death_save.dc: 5",
	}
	for text, want := range map[string]string{
		"party.members: [mara.json, tobin.json]":                             both,
		"party.members: {Dr. M: {sheet: mara.json, ac: 20}}":                 "Dr. M 20",
		"party.members: [{sheet: mara.json, ac: 20}, {name: T, ac: 9}]":      "Mara 20, T 9",
		"party.members.M.sheet: mara.json":                                   "M 17",
		"party: {file: top/party.yaml}":                                      both,
		"party: {file: names.yaml}":                                          both,
		"party: {file: scenario.yaml}":                                       both,
		"party: {file: [mara.json, tobin.json]}":                             both,
		"party: {file: list.yaml, members: {tobin: {ac: 12}, Al: {ac: 13}}}": "Mara 17, Tobin 12, Al 13",
		"party.file: list.yaml\nparty.members.Mara.ac: 11":                   "Mara 11, Tobin 16",
	} {
		s, err := Load(filepath.Join(folder(t, append(parties, "s.yaml", text)...), "s.yaml"), Options{})
		if got := namesAndAC(firstPlan(t, s, err)); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}

func TestFlagsChangeAPartyFromFiles(t *testing.T) {
	t.Chdir(folder(t, "a, b.yaml", "level: 2\nmembers: {Al: {ac: 11}}",
		"s.yaml", "party.members: {Zed: {ac: 3}}\nday: low"))
	s, err := Load("s.yaml", Options{
		Party: []string{"mara.json", "a, b.yaml"}, Set: []string{"party.members.Al.ac=12", "adventure=ogre, wolf"},
	})
	p := firstPlan(t, s, err)
	if got := namesAndAC(p); got != "Mara 17, Al 12" || p.Party[1].Level != 2 || !p.Adventure || len(p.Entries) != 1 {
		t.Errorf("got %s in %+v", got, p.Entries)
	}
	if export, ok := s.Export("Mara"); !ok || len(export.Notes) == 0 {
		t.Errorf("what was read from Mara's file is %+v", export)
	}
}

func TestASheetBesideAPartyFileReplacesThatMembersClass(t *testing.T) {
	dir := folder(t, "party.yaml", "Mara: wizard", "s.yaml", "party: {file: party.yaml, members: [mara.json]}")
	s, err := Load(filepath.Join(dir, "s.yaml"), Options{})
	if party := firstPlan(t, s, err).Party; len(party) != 1 || party[0].Class != "barbarian" {
		t.Errorf("got %d members, and first a %s", len(party), party[0].Class)
	}
}

func TestAScenariosTextNeedsNoFile(t *testing.T) {
	dir := folder(t, "party.yaml", "members: [mara.json, bard]", "s.yaml", `
party: {file: party.yaml, level: 2}
bestiary: [monsters.md]
monsters: {cub: {base: gate beast, hp: 9}, unfought: {base: ogre}}
adventure: [2 cubs, level up, Grik the Bold]`)
	s, err := Load(filepath.Join(dir, "s.yaml"), Options{})
	want, _ := json.Marshal(firstPlan(t, s, err))
	for _, text := range []string{s.Text(), s.File(nil)} {
		again, err := Parse("saved", text, nil)
		if got, _ := json.Marshal(firstPlan(t, again, err)); string(got) != string(want) || len(again.Spare()) != 1 {
			t.Errorf("the campaign changed when it was written as\n%s", text)
		}
	}
}

func TestMistakesWithFiles(t *testing.T) {
	big := `{"type": "character", "prototypeToken": {}, "system": {"abilities": {}}, "items": [], "x": "` +
		strings.Repeat("x", 2<<20) + `"}`
	dir := folder(t, "loop.yaml", "party: {file: loop.yaml}", "none.yaml", "title: t", "slip.yaml",
		"party: {members: [bard]}\nlevel: 3", "broken.json", "{",
		"twins.md", twoBlocks+strings.ReplaceAll(twoBlocks, "68", "70"), "big.json", big)
	t.Chdir(dir)
	for text, want := range map[string]string{
		"party: {file: loop.yaml}":     "name itself",
		"party: {file: none.yaml}":     "has no party",
		"party: {file: slip.yaml}":     `slip.yaml:2:1: unknown key "level"`,
		"party: {file: lost.yaml}":     "s.yaml:1:15: cannot read lost.yaml",
		"party: list.yaml":             "a file under party.file",
		"party.members: [broken.json]": "s.yaml:1:17: broken.json: ",
		"bestiary: none.yaml":          "no stat block was found",
		"bestiary: mara.json":          "paste the stat block",

		"bestiary: twins.md\nday: gate beast":   "two stat blocks are named gate beast",
		"party.members: [mara.json, mara.json]": "twice",
	} {
		if err := os.WriteFile("s.yaml", []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		if _, err := Load("s.yaml", Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %q", text, err, want)
		}
	}
	for _, export := range []string{"mara.json", "tobin.json", "big.json"} {
		if _, err := Load(export, Options{}); err == nil || !strings.Contains(err.Error(), "simulate party "+export) {
			t.Errorf("%s as a scenario: got %v", export, err)
		}
	}
	_, err := Parse("link", "party.members: [mara.json]", nil)
	if err == nil || !strings.Contains(err.Error(), "none can be read") {
		t.Errorf("text that may name no file: got %v", err)
	}
}

func manyMonsters(n int) string {
	var text strings.Builder
	text.WriteString("day: [beast 7]\nmonsters:\n")
	for i := range n {
		fmt.Fprintf(&text, "  beast %d: {ac: 12, hp: %d, attacks: +4 1d6+2}\n", i, i+1)
	}
	return text.String()
}

func TestMonstersInNoFightAreCheckedAndThenKeptOutOfTheWay(t *testing.T) {
	s := campaignFrom(t, manyMonsters(50))
	if len(s.Cells()[0].Set) != 4 || len(s.Spare()) != 49*3 || len(s.Idle())+len(s.Ignored()) != 0 {
		t.Errorf("a cell sets %d keys, %d are spare, and the notes are %v", len(s.Cells()[0].Set), len(s.Spare()), s.Idle())
	}
	other, err := s.With(Options{Set: []string{"day=beast 30"}})
	if hp := firstPlan(t, other, err).Entries[0].Groups[0].From[0].HP; hp != 31 {
		t.Errorf("a monster that a flag brings in has %d HP", hp)
	}
	for text, want := range map[string]string{
		manyMonsters(9) + "  blob: {hp: x}": "test.yaml:12:14",
		manyMonsters(plan.MostMonsters + 1): "limit of 2,000 monsters",
	} {
		if _, err := Parse("test.yaml", text, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func BenchmarkDeclaredMonsters(b *testing.B) {
	for _, n := range []int{200, 2000} {
		text := manyMonsters(n)
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				if _, err := Parse("test.yaml", text, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
