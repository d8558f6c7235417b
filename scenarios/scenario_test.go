package scenarios_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"deathsdoor/reports/words"
	"deathsdoor/scenarios"
)

func loadText(t *testing.T, text string, o scenarios.Options) (*scenarios.Scenario, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, contents := range map[string]string{"s.yaml": text, "règles 死.yaml": "base: vf5e\ndeath_save: {dc: 12}\n"} {
		if err := os.WriteFile(name, []byte(contents), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return scenarios.Load("s.yaml", o)
}

func cellNames(s *scenarios.Scenario) []string {
	var names []string
	for _, c := range s.Cells() {
		names = append(names, c.String())
	}
	return names
}

const clean = `title: Épée 死
rulesets: [severe-injury, règles 死.yaml]
character:
  con: -1..1
  death_save: {bonus: 1d4, reroll_ones: true}
medic:
  bonus: [none, 3]
fight: {damage: 2d6+3, hit_chance: 25%}
rules:
  death_save: {dc: 10, resolve: next_turn}
runs: 1000000
`

func TestFilesAsPeopleTypeThem(t *testing.T) {
	want, err := loadText(t, clean, scenarios.Options{})
	if err != nil {
		t.Fatal(err)
	}
	utf16le := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(clean)) {
		utf16le = append(utf16le, byte(unit), byte(unit>>8))
	}
	texts := []string{"\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"), string(utf16le), "---\n" + clean + "...\n"}
	for _, change := range [][2]string{
		{"-1..1", "−1..+1"}, {"-1..1", "–1 … 1"}, {"-1..1", "-1, 0, 1"}, {"1d4", "D4"},
		{"true", "Yes"}, {"[none, 3]", "[None, +3]"},
		{"2d6+3", "2D6 + 3"}, {"25%", "25 %"}, {"25%", ".25"}, {"dc: 10", "DC: 010"}, {"next_turn", "Next Turn"},
		{"death_save", "Death-Save"}, {"hit_chance", "hit chance"}, {"severe-injury", "Severe Injury"},
		{"medic:\n  bonus", "medic.bonus"},
		{"1000000", "1e6"}, {"1000000", "1_000_000"}, {"1000000", "1,000,000"}, {"1000000", "1M"},
	} {
		texts = append(texts, strings.ReplaceAll(clean, change[0], change[1]))
	}
	for _, text := range texts {
		if got, err := loadText(t, text, scenarios.Options{}); err != nil || got.Text() != want.Text() {
			t.Errorf("%v\n%s", err, text)
		}
	}
}

func TestMistakesNameTheirPlaceCauseAndFix(t *testing.T) {
	for text, want := range map[string]string{
		"character: {con: 1-5}": `s.yaml:1:18: character.con: "1-5" is ambiguous: for a range, write 1..5`,
		"dc: 12":                "did you mean rules.death_save.dc, rules.awake.dc, rules.medic.dc or rules.recovery.dc?",

		"character.con: 14":                          "14 looks like a Constitution score: give the modifier, +2",
		"fight.hit_chance: 0,25":                     "use a point (0.25)",
		"fight.hit_chance: [0,25%]":                  "use a point (0.25%)",
		"fight.hit_chance: 25":                       "write 25%",
		"falls:":                                     "the value is empty",
		"character:\n\tcon: 2":                       "s.yaml:2:1: this line is indented with a tab",
		"character: {con: 1}\ncharacter.con: 2":      "s.yaml:2:1: character.con is given twice, here and on line 1",
		"charcter: {con: 1}":                         "did you mean character.con?",
		"falls: 2\ndeath_save: {dc: 12}":             "did you mean rules.death_save.dc?",
		"medic: 4":                                   "did you mean medic.bonus?",
		"fight.hit: mele":                            "did you mean melee?",
		"rulesets: [vf5]":                            "did you mean vf5e?",
		"rulesets: [5e, 5E]":                         "two rulesets are named 5e",
		"rulesets: [gone.yaml]":                      "s.yaml:1:12: cannot read gone.yaml",
		"rulesets: [pf2e]\nrules.massive_damage: no": "a script has its own",
		"version: 2\nnew_key: 1":                     "this file is version 2",
		"fight.damage: 5-10":                         "for a random number write dice, such as 1d4",
		"overkill: 1,000":                            "write 1000",
		"title:\u00a0x\nfalls: 2":                    "s.yaml:1:7: this is a no-break space",
		"```yaml\nfalls: 2\n```":                     "remove the lines of backticks",
		"base: 5e":                                   "pass it with --rulesets",
		"character.failures: 3":                      "s.yaml:1:21: 3 failures brought in is too many under D&D 5e",
		"character.max_hp: 1..1000000000":            "limit of 10,000 cells",
		"character.max_hp: 1..1000\nfalls: 1..20":    "the scenario has 60000 cells",
		"fight.damage: 9999d9999":                    "at most 100 dice",
		"title: " + strings.Repeat("x", 1<<20):       "larger than the limit of 1 MiB",
		"falls: " + strings.Repeat("[", 100_000):     "nested more than 20 deep",
		"falls: 0\nruns: lots\nmedic: {arives: 1}\n": "s.yaml:1:8: falls: 0 is out of range: use 1 to 20\n" +
			"s.yaml:2:7: runs: \"lots\" is not a whole number: write it like 1000000, 1,000,000, 1e6 or 1M\n" +
			"s.yaml:3:9: unknown key",
	} {
		if _, err := loadText(t, text, scenarios.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: %v, want %s", text, err, want)
		}
	}
}

func TestFlagsReplaceTheFileAndRulesComeLast(t *testing.T) {
	const text = "rulesets: [5e, {name: gritty, base: vf5e, death_save: {dc: 11..12}}, pf2e]\nmedic.bonus: [0, 4]\n"
	for _, c := range []struct {
		more string
		o    scenarios.Options
		want string // each cell's DC
	}{
		{"", scenarios.Options{}, "10 10 11 12 11 12  "},
		{"rules.death_save.dc: 15", scenarios.Options{}, "15 15 15 15  "},
		{"rules.death_save.dc: 15", scenarios.Options{
			Set: []string{"medic.bonus=2", "Gritty:death_save.dc=8,9", "rules.death_save.dc=13"},
		}, "13 8 9 "},
		{"rules.death_save.dc: 15", scenarios.Options{Rulesets: []string{"pf2e"}}, " "},
		{"", scenarios.Options{Rulesets: []string{"gritty"}, Set: []string{"medic.bonus=0,0"}}, "11 12"},
	} {
		s, err := loadText(t, text+c.more, c.o)
		if err != nil {
			t.Fatal(err)
		}
		var dcs []string
		for _, cell := range s.Cells() {
			dcs = append(dcs, cell.Value("rules.death_save.dc").String())
		}
		if got := strings.Join(dcs, " "); got != c.want {
			t.Errorf("%+v: %q, want %q", c, got, c.want)
		}
	}
}

func TestOnlyLoadReadsFiles(t *testing.T) {
	s, err := loadText(t, clean, scenarios.Options{})
	if err != nil {
		t.Fatal(err)
	}
	path, _ := filepath.Abs("règles 死.yaml")
	if _, err := s.With(scenarios.Options{Rulesets: []string{path}}); err == nil {
		t.Error("With read a file")
	}
	if _, err := scenarios.Parse("saved", "rulesets: [{base: '"+path+"'}]", nil); err == nil {
		t.Error("Parse read a file")
	}
}

func TestAKeyThatARulesetCannotHonourIsNoted(t *testing.T) {
	s, err := loadText(t, "rulesets: [vf5e, shadowdark]\ncharacter.hero_dice: 1", scenarios.Options{})
	want := []string{"“Hero Dice” is ignored by shadowdark, which has no rule for it."}
	if err != nil || !slices.Equal(s.Ignored(), want) {
		t.Error(s.Ignored(), err)
	}
}

// roundTrip checks that a scenario's text gives the same scenario, as saved results depend on.
func roundTrip(t *testing.T, s *scenarios.Scenario) {
	t.Helper()
	again, err := scenarios.Parse("text", s.Text(), nil)
	if err != nil || again.Text() != s.Text() || !slices.Equal(cellNames(again), cellNames(s)) {
		t.Fatalf("%v\n%s", err, s.Text())
	}
	if words.Assumptions(again) != words.Assumptions(s) {
		t.Errorf("%s became %s", words.Assumptions(s), words.Assumptions(again))
	}
	for i, c := range s.Cells() {
		if again.Cells()[i].Identity() != c.Identity() {
			t.Errorf("%s has other dice", c)
		}
	}
}

func TestEveryBundledScenarioIsListedAndRoundTrips(t *testing.T) {
	files, _ := filepath.Glob("bundled/*.yaml")
	if len(files) != len(scenarios.Bundled()) {
		t.Errorf("the files are %v", files)
	}
	for _, name := range scenarios.Bundled() {
		s, err := scenarios.Load(name, scenarios.Options{})
		if err != nil {
			t.Fatal(err)
		}
		roundTrip(t, s)
	}
}

func FuzzScenario(f *testing.F) {
	f.Add(strings.Replace(clean, "règles 死.yaml", "{name: x, base: pf2e, doomed: 0..1}", 1))
	f.Add("rules: {recovery.days: [1, 2], wounds.table: [{up_to: 1, name: a, lesser: b}, {up_to: 2, name: b}]}\n" +
		"check: {expect: [{measure: death, max: 5%}]}")
	f.Add("a: &a [*a]\nrules.narration: {awake: 'x: y', hp_bands: [{up_to: 5%, text: '\"'}]}")
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := scenarios.Parse("fuzz", text, nil); err == nil && len(s.Cells()) < 100 {
			roundTrip(t, s)
		}
	})
}

func FuzzSet(f *testing.F) {
	for _, seed := range []string{
		"medic.bonus=none,0..4 by 2", "vf5e:death_save.dc=8..9", "vf5e:death_save.dc=12", "rules.medic.dc=12",
		"fight.hit_chance=0%..20% by 10%", "rules.recovery.days=1,3", "rules.narration.rest=a: b",
		"rules.wounds.table={up_to: 1, name: null}",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, setting string) {
		if s, err := scenarios.Load("", scenarios.Options{Set: []string{setting}}); err == nil && len(s.Cells()) < 100 {
			roundTrip(t, s)
		}
	})
}

func TestAKeyThatCannotMatterIsNoted(t *testing.T) {
	s, err := loadText(t, "rulesets: [5e, {name: limp, wounds.table: [{up_to: 5, name: limp}]}, vf5e]\n"+
		"healer.chance: 50%\ncharacter.hero_dice: 1", scenarios.Options{})
	want := []string{
		"“Hero Dice” has no effect under 5e and limp: " +
			"the ruleset has no Hero Dice (rules.death_save.hero_dice is false).",
		"“Chance of healing” has no effect here: there is no healer (healer.arrives is none).",
		"“Wound table” has no effect under limp: no wounds are rolled (rules.wounds.at_failures is none).",
	}
	if err != nil || !slices.Equal(s.Idle(), want) {
		t.Error(s.Idle(), err)
	}
}

func TestAnAxisIsHeldAtItsDefaultOrElseItsMiddle(t *testing.T) {
	s, err := scenarios.Load("", scenarios.Options{Set: []string{"character.con=3..7", "medic.bonus=0,4,none"}})
	if err != nil {
		t.Fatal(err)
	}
	if got := s.HeldCell(s.Rulesets()[1]).String(); got != "severe-injury, character.con=5, medic.bonus=none" {
		t.Errorf("held at %s", got)
	}
}

func TestChangesAreSettingsWithoutTheText(t *testing.T) {
	typed, err := scenarios.Load("", scenarios.Options{Set: []string{"falls=1,3", "vf5e:death_save.dc=12"}})
	if err != nil {
		t.Fatal(err)
	}
	set := typed.Settings(typed.Rulesets()[2])
	changed, err := scenarios.Load("", scenarios.Options{Changes: []scenarios.Change{
		{Key: set[0].Key, Values: set[0].Values}, {Ruleset: "vf5e", Key: set[1].Key, Values: set[1].Values},
	}})
	if err != nil {
		t.Fatal(err)
	}
	if changed.Text() != typed.Text() || !slices.Equal(changed.Arguments(), typed.Arguments()) {
		t.Errorf("%v gave\n%s", changed.Arguments(), changed.Text())
	}
}
