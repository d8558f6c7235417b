package exports

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"deathsdoor/sheets/classes"
)

func fixture(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func read(t *testing.T, data []byte) string {
	t.Helper()
	sheet, err := Read(data)
	if err != nil || !Is(data) {
		t.Fatalf("taken for an export: %v; read: %v", Is(data), err)
	}
	all, err := json.Marshal(sheet)
	if err != nil || bytes.Contains(all, []byte("PRIVATE")) {
		t.Fatalf("%s, %v", all, err)
	}
	choice, _ := json.Marshal(sheet.Choice)
	return sheet.Name + " " + string(choice)
}

// HP is 12 + 7 + 10 + 3 from the dice, 4 × 4 from CON, 4 × 1 and 2. AC is 10 + 2 + 4, and 1 from the ring.
const mara = `Mara {"classes":[{"class":"barbarian","level":3},{"class":"cleric","level":1}],"species":"orc",` +
	`"scores":[16,14,19,8,14,10],"max_hp":54,"ac":17,"weapons":[` +
	`{"name":"Maul","dice":"2d6","type":"bludgeoning","magical":true,"bonus":1,"mastery":"topple"},` +
	`{"name":"Sling","dice":"1d4","type":"bludgeoning","ranged":true}],` +
	`"own_items_at":4,"spells":["Shield of Faith","Badger Call","Healing Word"],` +
	`"left_out":["Path of the Badger (played as the usual barbarian)"]}`

// HP is 22, 5 × 2 from CON, 2 × 1 as a sorcerer and 5 × 2 from Tough. AC is 13 + 2, and 2 - 1 from the lid.
const tobin = `Tobin {"classes":[{"class":"wizard","level":3},{"class":"sorcerer","level":2}],"species":"halfling",` +
	`"scores":[8,16,14,18,10,13],"max_hp":44,"ac":16,"weapons":[` +
	`{"name":"Dagger, +1","dice":"1d4","type":"piercing","finesse":true,"magical":true,"bonus":1}],` +
	`"own_items_at":5,"spells":["Fire Bolt","Acid Arrow"],"left_out":["Sentinel"]}`

func TestExportsGiveTheirTotalsHoweverTheyAreSaved(t *testing.T) {
	for name, want := range map[string]string{"foundry": mara, "beyond": tobin} {
		data := fixture(t, name)
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(data)
		forms := [][]byte{data, wide, append([]byte("\uFEFF"), data...)}
		if name == "foundry" {
			forms = append(forms, []byte(`{"actor": `+string(data)+`}`))
		}
		for i, form := range forms {
			if got := read(t, form); got != want {
				t.Errorf("%s, form %d:\n got %s\nwant %s", name, i, got, want)
			}
		}
	}
}

func TestOneChangeToAnExport(t *testing.T) {
	for _, c := range []struct{ file, old, new, want string }{
		{"foundry", `"mode": 4`, `"mode": 4.0`, `[16,14,19,`},
		{"foundry", `"max": null`, `"max": 60`, `"max_hp":60`},
		{"foundry", `"equipped": false`, `"equipped": true`, `"ac":19`},
		{"foundry", `"attuned": false`, `"attuned": true`, `"ac":18`},
		{"foundry", `"unarmoredBarb"`, `"flat"`, `"ac":19`},
		{"foundry", `"unarmoredBarb"`, `"default"`, `"ac":13,"unarmored":true`},
		{"foundry", `"origin"`, `"disabled": true, "origin"`, `"ac":16`},
		{"foundry", `"@prof"`, `"@scale.odd"`, `"the bonus to HP"`},
		{"foundry", `"identifier": "cleric"`, `"identifier": "x"`, `"Kleriker (played as a rogue)"`},
		{"beyond", `"overrideHitPoints": null`, `"overrideHitPoints": 50`, `"max_hp":50`},
		{"beyond", `true, "definition": {"id": 1`, `false, "definition": {"id": 1`, `"ac":17`},
		{"beyond", `"equipped": false`, `"equipped": true`, `"ac":17`},
		{"beyond", `"feats"`, `"characterValues": [{"typeId": 1, "value": 21}], "feats"`, `"ac":21`},
	} {
		got := read(t, bytes.Replace(fixture(t, c.file), []byte(c.old), []byte(c.new), 1))
		if !strings.Contains(got, c.want) {
			t.Errorf("%s with %s lacks %s: %s", c.file, c.new, c.want, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	foundry := string(fixture(t, "foundry"))
	for _, c := range []struct{ data, want string }{
		{"", "not a character"}, {"party: {level: 3}", "not a character"}, {"[1]", "not a character"},
		{`{"data": {"data": {}}}`, "not a character"},
		{foundry[:200], "cut short or damaged at line 6"},
		{strings.Repeat(" ", MaxBytes+1), "limit of 16 MiB"},
		{`{"success": false, "data": null}`, "make the character public"},
		{`{"data": {}, "items": []}`, "version 10 or later"},
		{`{"stats": [], "inventory": [{}` + strings.Repeat(",{}", maxEntries) + "]}", "more than 3000 items"},
		{`{"stats": []}`, "no class"},
		{`{"stats": "high"}`, "unexpected string"},
		{strings.Replace(foundry, `"character"`, `"npc"`, 1), "paste its stat block"},
		{strings.Replace(foundry, `"levels": 3`, `"levels": 20`, 1), "add up to 21"},
		{strings.Replace(foundry, `"str"`, `"might"`, 1), "lacks an ability score"},
	} {
		if _, err := Read([]byte(c.data)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.30q: %v, want %q", c.data, err, c.want)
		}
	}
	if Is([]byte(`{"party": {"members": ["bard"]}}`)) {
		t.Error("a scenario is taken for an export")
	}
}

func FuzzRead(f *testing.F) {
	f.Add(fixture(f, "foundry"))
	f.Add(fixture(f, "beyond"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if sheet, err := Read(data); err == nil {
			if _, err := classes.Build(sheet.Choice.AtLevel(11)); err != nil {
				t.Error(err)
			}
		}
	})
}
