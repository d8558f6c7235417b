package rules_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play"
	"deathsdoor/rules"
)

func values(c play.Cell) map[string]string {
	all := map[string]string{}
	for _, k := range c.Keys() {
		all[k.Name] = c.Value(k.Name).String()
	}
	return all
}

func loadFrom(t *testing.T, dir, name string) *rules.Ruleset {
	t.Helper()
	r, err := rules.Load(name, dir, problem.Place{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestBuiltinsLoadAsUsersFilesDo(t *testing.T) {
	for _, name := range rules.Builtins() {
		builtin, file := load(t, strings.ToUpper(strings.ReplaceAll(name, "-", " "))), name+".yaml"
		if builtin.Scripted() {
			file = name + ".star"
		}
		text, err := rules.BuiltinText(name)
		if err != nil {
			t.Fatal(err)
		}
		mine := loadFrom(t, folder(t, file, text), file)
		if builtin.Name != name || mine.Name != name || mine.Title == "" || mine.Source == "" {
			t.Errorf("%s is named %q, and its copy is %+v", name, builtin.Name, mine)
		}
		if d := cmp.Diff(values(play.Day.Cell(builtin, nil)), values(play.Day.Cell(mine, nil))); d != "" {
			t.Errorf("%s: %s", name, d)
		}
		if words := (play.Day.Cell(builtin, nil)).InWords(func(string) string { return "" }); len(words) < 3 ||
			strings.Contains(strings.Join(words, ""), "%!") {
			t.Errorf("%s in words: %q", name, words)
		}
	}
}

func TestFilesRestOnBases(t *testing.T) {
	dir := folder(t,
		"top.yaml", "Base: sub\\middle.yaml\nDeath Save.DC: +012\n",
		"sub/middle.yaml", "base: bottom.yaml\ndeath_save: {dc: 11, add-con: Yes}\n",
		"sub/bottom.yaml", "\ufeffversion: 1\r\nbase: VF5E\r\nwounds:\r\n  at_failures: None\r\n")
	r := loadFrom(t, dir, "top.yaml")
	want := cellOf(t, load(t, "vf5e"),
		"rules.death_save.dc=12 rules.death_save.add_con=true rules.wounds.at_failures=none")
	if d := cmp.Diff(values(want), values(play.Day.Cell(r, nil))); d != "" || r.Name != "top" {
		t.Errorf("%s: %s", r.Name, d)
	}
}

func TestBadFilesAreExplained(t *testing.T) {
	for name, c := range map[string]struct {
		text string
		want []string
	}{
		"all mistakes together": {"death_save:\n  dcc: 12\n  failures: 0\n" +
			"awake.rule: alwys\nmedic.dc: 5..7\nfalls: 2\n", []string{
			"a.yaml:2:3: unknown key", "did you mean death_save.dc?", "a.yaml:3:13: ", "use 1 to 10", "a.yaml:4:13: ",
			"did you mean always?",
			"a.yaml:5:11: medic.dc: a ruleset file gives one value", "a.yaml:6:1: falls belongs to a scenario",
		}},
		"a later version":     {"version: 2\nnew_key: 1", []string{"a.yaml:1:10: this file is version 2"}},
		"a cycle of bases":    {"base: b.yaml", []string{"b.yaml:1:7: the bases form a cycle", "a.yaml → "}},
		"a misspelt base":     {"base: vf5", []string{"a.yaml:1:7: ", "did you mean vf5e?"}},
		"a missing base":      {"base: gone.yaml", []string{"a.yaml:1:7: cannot read"}},
		"a base and a script": {"base: 5e\nscript: x", []string{"a.yaml:2:1: ", "not both"}},
		"an empty file":       {"", []string{"is empty"}},
		"an empty value":      {"death_save.dc:", []string{"a.yaml:1:", "the value is empty"}},
		"a key given twice": {"death_save.dc: 9\ndeath_save: {dc: 11}",
			[]string{"a.yaml:2:14: ", "twice, here and on line 1"}},
		"a needless prefix":    {"rules.massive_damage: no", []string{"did you mean massive_damage?"}},
		"no space after colon": {"death_save:\n  dc:12", []string{"a.yaml:2:3: ", "a space after its colon"}},
		"wounds out of order": {"wounds.table: [{up_to: 5, name: a}, {up_to: 2, name: b}]",
			[]string{"the rolls must rise"}},
		"an earlier lesser": {"wounds.table: [{up_to: 1, name: a}, {up_to: 2, name: b, lesser: a}]",
			[]string{"not the name of a later row"}},
		"a row with no name": {"wounds.table:\n- up_to: 1", []string{"a.yaml:2:3: ", "needs name"}},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := rules.Load("a.yaml", folder(t, "a.yaml", c.text, "b.yaml", "base: a.yaml"), problem.Place{})
			wantError(t, err, c.want...)
		})
	}
}

func TestWithoutAFolderNoFileIsRead(t *testing.T) {
	path := filepath.Join(folder(t, "a.yaml", "base: 5e"), "a.yaml")
	_, err := rules.Load(path, "", problem.Place{})
	wantError(t, err, "no built-in ruleset is named")
}

func TestTallyBroughtInMustFitTheLimits(t *testing.T) {
	if key, err := cellOf(t, load(t, "5e"), "character.failures=3").Conflict(); key != "character.failures" ||
		err == nil {
		t.Errorf("5e at three failures: %q, %v", key, err)
	}
	if _, err := cellOf(t, load(t, "severe-injury"), "character.failures=3").Conflict(); err != nil {
		t.Error(err)
	}
}

func TestFileAndWholeRoundTrip(t *testing.T) {
	dir := folder(t,
		"own.yaml", `{base: vf5e, title: "Ça: \"va\" #1", source: Me,
			narration: {rest: "a: b, c", hp_bands: [{up_to: 12.5%, text: "x, {y}"}]},
wounds.table: [{up_to: -1, name: "null", limb: yes, lesser: œil}, {up_to: 4, name: œil}], recovery.days: [2]}`,
		"game.star",
		"parameter('dc', 10)\nparameter('odds', '25%')\nparameter('mode', 'a', options=['a', 'b'])\n\n"+
			"def on_turn():\n\tdie() if chance(rules.odds) else get_up()",
		"over.yaml", "base: game.star\nodds: 0.5",
		"inline.yaml", "script: |\n  parameter('dc', 10)\n  def on_turn():\n      die()\n")
	for _, name := range append(rules.Builtins(), "own.yaml", "game.star", "over.yaml", "inline.yaml") {
		t.Run(name, func(t *testing.T) {
			r := loadFrom(t, dir, name)
			k := r.Keys()[0]
			was := play.Day.Cell(r, nil)
			v, _ := k.Parse("7")
			want, settings := was.With(k.Name, v), []keys.Setting{{Key: k, Values: []keys.Value{v}}}

			file := r.File("tuned: 2", settings, func(path string) string { return path })
			fromFile := loadFrom(t, folder(t, "tuned.yaml", file), "tuned.yaml")
			node, err := yamlfile.Parse("whole", r.Whole(settings))
			if err != nil {
				t.Fatal(err)
			}
			whole, axes, err := rules.Read(node, "")
			if err != nil {
				t.Fatal(err)
			}
			if fromFile.Name != "tuned: 2" || fromFile.Source != r.Source || len(axes) > 0 ||
				whole.Name != r.Name || whole.Title != r.Title || whole.Source != r.Source {
				t.Errorf("%q became %q from %q, and %q titled %q from %q", r.Name, fromFile.Name, fromFile.Source,
					whole.Name, whole.Title, whole.Source)
			}
			for _, again := range []*rules.Ruleset{fromFile, whole} {
				got := play.Day.Cell(again, nil)
				if d := cmp.Diff(values(want), values(got)) + cmp.Diff(want.Identity(), got.Identity()) +
					difference(compile(t, want).Solution, compile(t, got).Solution); d != "" {
					t.Error(d)
				}
			}
		})
	}
}

func TestWholeKeepsAxes(t *testing.T) {
	r := load(t, "vf5e")
	k := keys.Find(r.Keys(), "rules.death_save.dc")
	dcs, _ := k.ParseList("9..11")
	node, err := yamlfile.Parse("whole", r.Whole([]keys.Setting{{Key: k, Values: dcs}}))
	if err != nil {
		t.Fatal(err)
	}
	if _, axes, err := rules.Read(node, ""); err != nil || len(axes) != 1 ||
		k.YAML(axes[0].Values...) != "[9, 10, 11]" {
		t.Errorf("got %v, %v", axes, err)
	}
}
