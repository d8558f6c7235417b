package statblock

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"deathsdoor/sheets"
)

// One monster of our own, as each source gives it.
var forms = map[string]string{
	"Homebrewery V3": `{{monster,frame
## Fen Lurker
*Large monstrosity, unaligned*
___
**Armor Class** :: 15 (natural armor)
**Hit Points**  :: 68(8d10 + 24)
**Speed**       :: 30ft.
___
|  STR  |  DEX  |  CON  |  INT  |  WIS  |  CHA  |
|:-----:|:-----:|:-----:|:-----:|:-----:|:-----:|
|18 (+4)|12 (+1)|16 (+3)|3 (-4)|10 (+0)|6 (-2)|
___
**Saving Throws** :: Con +5
**Damage Resistances** :: cold
**Condition Immunities** :: prone
**Challenge**   :: 3 (700 XP) {{bonus **Proficiency Bonus** +2}}
___
***Amphibious.*** It lives in air or water.
:
### Actions
***Multiattack.*** The lurker makes two attacks with its claws.
:
***Claw.*** *Melee Weapon Attack:* +6 to hit, reach 5ft., one target.
*Hit:* 11 (2d6 + 4) slashing damage and 2 (1d4) cold damage.
}}
It lives in the fens. Nobody likes it.`,
	"GM Binder": `Some lore comes first.
___
> ## Fen Lurker
>*Large monstrosity, unaligned*
> ___
> - **Armor Class** 15
> - **Hit Points** 68(8d10 + 24)
>___
>|STR|DEX|CON|INT|WIS|CHA|
>|:---:|:---:|:---:|:---:|:---:|:---:|
>|18 (+4)|12 (+1)|16 (+3)|3 (-4)|10 (+0)|6 (-2)|
>___
> - **Saving Throws** Con +5
> - **Damage Resistances** cold
> - **Condition Immunities** prone
> - **Challenge** 3 (700 XP)
> ___
> ### Actions
> ***Multiattack.*** The fen lurker makes two claw attacks.
>
> ***Claw.*** *Melee Weapon Attack:* +6 to hit, reach 5 ft., one target.
> *Hit* 11 (2d6 + 4) slashing damage plus 2 (1d4) cold damage.

More lore follows.`,
	"a PDF of 2014": "Fen Lurker\r\nLarge monstrosity, unaligned\r\nArmor Class 15 (natural armor)\r\n" +
		"Hit Points 68 (8d10 + 24)\r\nSpeed 30 ft.\r\nSTR\r\n18 (+4)\r\nDEX\r\n12 (+1)\r\nCON\r\n16 (+3)\r\n" +
		"INT\r\n3 (−4)\r\n" +
		"WIS\r\n10 (+0)\r\nCHA\r\n6 (−2)\r\nSaving Throws Con +5\r\nDamage Resistances cold\r\n" +
		"Condition Immunities prone\r\nSenses darkvision 60 ft., passive\r\nPerception 10\r\nLanguages —\r\n" +
		"Challenge 3 (700 XP)\r\nACTIONS\r\nMultiattack. The lurker makes two claw\r\nattacks.\r\n" +
		"Claw. Melee Weapon Attack: +6 to hit, reach 5 ft.,\r\none target. Hit: 11 (2d6 + 4) slash-\r\n" +
		"ing damage plus 2\r\n" +
		"(1d4) cold damage.",
	"a PDF of 2024": `Fen Lurker
Large Monstrosity, Unaligned
AC 15 Initiative +1 (11)
HP 68 (8d10 + 24)
MOD SAVE MOD SAVE MOD SAVE
Str 18 +4 +4 Dex 12 +1 +1 Con 16 +3 +5
Int 3 −4 −4 WIS 10 +0 +0 Cha 6 −2 −2
Resistances Cold
Immunities Prone
CR 3 (XP 700; PB +2)
Actions
Multiattack. The lurker makes two Claw attacks.
Claw. Melee Attack Roll: +6, reach 5 ft.
Hit: 11 (2d6 + 4)
Slashing damage plus 2 (1d4) Cold damage.`,
	"a web page": `<h2>Fen Lurker</h2><p><em>Large Monstrosity</em></p><p><b>AC</b> 15<br><b>HP</b> 68</p>
<table><tr><td>STR</td><td>18</td><td>+4</td><td>+4</td><td>DEX</td><td>12</td><td>+1</td><td>+1</td></tr>
<tr><td>CON</td><td>16</td><td>+3</td><td>+5</td><td>INT</td><td>3</td><td>&minus;4</td><td>&minus;4</td></tr>
<tr><td>WIS</td><td>10</td><td>+0</td><td>+0</td><td>CHA</td><td>6</td><td>--2</td><td>--2</td></tr></table>
<p>Resistances: Cold</p><p>Immunities: Prone</p><p>CR: 3</p><h3>Actions</h3>
<p><strong>Multiattack</strong>: The lurker makes 2 Claw attacks</p>
<p><strong>Claw</strong> Melee Attack Roll +6, reach 5 ft. 11 (2d6+4) Slashing damage plus 1d4 Cold damage</p>`,
}

func asJSON[T any](t *testing.T, value T) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), `"`, "")
}

func TestEveryFormGivesTheSameMonster(t *testing.T) {
	const want = `{name:Fen Lurker,type:monstrosity,size:large,ac:15,hp:68,initiative:1,scores:[18,12,16,3,10,6],` +
		`saves:[4,1,5,-4,0,-2],resists:cold,immune_to:prone,actions:[{name:Multiattack,routine:[{count:2,of:[Claw]}]},` +
		`{name:Claw,attack:{bonus:6},damage:[{dice:2d6+4,type:slashing},{dice:1d4,type:cold}]}],cr:3,xp:700}`
	for form, text := range forms {
		blocks, err := Cut(text + "\n\n" + forms["GM Binder"][len("Some lore comes first."):])
		if err != nil || len(blocks) != 2 {
			t.Fatalf("%s and another are %d blocks (%v)", form, len(blocks), err)
		}
		for _, text := range []string{text, blocks[0].Text, blocks[1].Text} {
			m, err := Read(text)
			if diff := cmp.Diff(want, asJSON(t, m)); err != nil || diff != "" {
				t.Errorf("%s: %v\n%s", form, err, diff)
			}
		}
	}
}

func TestATerminalsColoursAreNoPartOfABlock(t *testing.T) {
	plain, err := Read(forms["GM Binder"])
	if err != nil {
		t.Fatal(err)
	}
	coloured, err := Read(strings.ReplaceAll(forms["GM Binder"], "Claw", "\x1b[1;31mClaw\x1b[0m"))
	if diff := cmp.Diff(asJSON(t, plain), asJSON(t, coloured)); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestWhatIsNoStatBlockIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]string{
		`{"name": "Imp", "type": "npc", "system": {}}`:  "Foundry VTT export, which is not read: paste",
		`{"monster": [{"name": "Imp"}]}`:                "5etools",
		`{"Name": "Imp", "InitiativeModifier": 3}`:      "Improved Initiative",
		`<?xml version="1.0"?><root><npc></npc></root>`: "Fantasy Grounds",
		"%PDF-1.7":           "a PDF file",
		"Imp\nHP 10":         "needs a line with its AC",
		"AC 12\nHP 0":        "its HP must be",
		"AC 12\nHP 5\nCR 31": "not a challenge rating",
		forms["GM Binder"] + "\n" + forms["GM Binder"]:       "2 stat blocks",
		"AC 12\nHP 5\n" + strings.Repeat("more\n", 20_000):   "limit of 50,000",
		strings.Repeat("lore ", LongestDocument/len("lore")): "limit of 2,000,000",
	} {
		_, err := Read(text)
		wantError(t, text, err, want)
	}
}

func TestNumbersAsTheBooksGiveThem(t *testing.T) {
	for _, c := range []struct {
		read func(string) (int, error)
		text string
		want int
	}{
		{HitPoints, "45 (6d10+12)", 45}, {HitPoints, "6d10 + 12", 45}, {HitPoints, "1,200 HP", 1200},
		{ArmorClass, "15 (natural armor)", 15}, {Initiative, "+4 (14)", 4}, {Initiative, "−1 (9)", -1},
		{XP, "1,800 XP", 1800},
	} {
		if got, err := c.read(c.text); got != c.want || err != nil {
			t.Errorf("%s is %d (%v), want %d", c.text, got, err, c.want)
		}
		_, err := c.read(c.text + " or so")
		wantError(t, c.text, err, "write")
	}
	for text, want := range map[string]string{"CR ¼": "1/4", "0.5": "1/2", "0": "0", "3 (700 XP)": "3", "1/3": ""} {
		if got, _ := CR(text); got != want {
			t.Errorf("%s is CR %q, want %q", text, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range forms {
		f.Add(text)
	}
	for _, c := range entryCases {
		f.Add(blockWith(c.text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := Read(text)
		if err != nil {
			return
		}
		for _, a := range m.Actions {
			for _, step := range a.Routine {
				for _, name := range step.Of {
					if part := m.Action(name); part == nil || part.Routine != nil {
						t.Errorf("%s uses %s, which is missing or a routine itself", a.Name, name)
					}
				}
			}
		}
		InShort(&m.Creature)
		var again sheets.Monster
		if stored, err := json.Marshal(m); err != nil || json.Unmarshal(stored, &again) != nil {
			t.Errorf("%s cannot be stored and read back (%v)", stored, err)
		}
	})
}

func FuzzSpellAttacks(f *testing.F) {
	f.Add("2 claws +5 1d8+3 fire, bite +4 (2d6) x2 ranged")
	f.Add("Hook. Melee Attack Roll: +5, reach 5 ft. Hit: 3 Cold damage, and the target has the Prone condition.")
	f.Fuzz(func(t *testing.T, typed string) {
		spelt, err := SpellAttacks(typed)
		if again, _ := SpellAttacks(spelt); err == nil && again != spelt {
			t.Errorf("%q is spelt %q, and then %q", typed, spelt, again)
		}
	})
}
