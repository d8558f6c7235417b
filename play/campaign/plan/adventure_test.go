package plan

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"deathsdoor/internal/keys"
)

// values reads settings such as "party.level=3". A member's key must come after party.members.
func values(t *testing.T, settings ...string) Values {
	t.Helper()
	set := Values{}
	for _, setting := range settings {
		name, text, _ := strings.Cut(setting, "=")
		k := keys.Find(KeysOf(set), name)
		if monster, field, ok := SplitMonsterKey(name); ok {
			k = MonsterKey(monster, keys.Find(MonsterFields(), field))
		}
		v, err := k.Parse(text)
		if err != nil {
			t.Fatalf("%s: %v", setting, err)
		}
		set[k.Name] = v
	}
	return set
}

func plan(t *testing.T, settings ...string) *OldPlan {
	t.Helper()
	p, err := OldOf(values(t, settings...))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func wantError(t *testing.T, typed string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%s: got %v, want an error with %q", typed, err, want)
	}
}

func TestDefaultCampaign(t *testing.T) {
	p := plan(t)
	var got []string
	for _, e := range p.Day {
		got = append(got, e.Lineup()+": "+e.Rating())
	}
	want := []string{
		"2 × CR 3 + 1 × CR 2: 1,850 XP, within the low budget of 2,000",
		"2 × CR 4 + 1 × CR 3: 2,900 XP, within the moderate budget of 3,000",
		"2 × CR 4 + 1 × CR 3: 2,900 XP, within the moderate budget of 3,000",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	for i, hp := range []int{44, 38, 38, 32} {
		if p.Party[i].MaxHP != hp {
			t.Errorf("the %s has %d HP, want %d", p.Party[i].Name, p.Party[i].MaxHP, hp)
		}
	}
}

func TestFightsAsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"2 Ogres": "2 ogres", "2x ogre": "2 ogres", "ogre x2": "2 ogres", "Ogre × 2": "2 ogres",
		"2 x ogres": "2 ogres", "two ogres": "2 ogres", "ogre (2)": "2 ogres", "ogre + ogre": "2 ogres",
		"ogre and 2 wolves": "ogre + 2 wolves", "an ogre & 2 wolfs": "ogre + 2 wolves",
		"3 harpies": "3 harpies", "2 xorn": "2 xorns", "2 swarms of bats": "2 swarms of bats",
		"2 succubi": "2 succubuses", "2 Will-o’-Wisps": "2 will-o'-wisps", "half dragon": "half-dragon",
		"Short Rest": "short rest", "short_rest": "short rest", "HIGH": "high",
	} {
		if got := plan(t, "day=low,"+typed).Day[1].Text; got != want {
			t.Errorf("%s is read as %s, want %s", typed, got, want)
		}
	}
}

func TestEveryMonsterIsFoundByItsNameAndItsPlural(t *testing.T) {
	if len(Monsters()) != 324 {
		t.Errorf("there are %d monsters", len(Monsters()))
	}
	for _, m := range Monsters() {
		pair := OldEntry{Foes: []Monster{m, m}}
		foes := plan(t, "day="+m.Name+" + "+pair.Lineup()).Day[0].Foes
		if len(foes) != 3 || foes[0].Name != m.Name || foes[2].Name != m.Name || len(m.Attacks) == 0 {
			t.Errorf("%s gives %v", m.Name, foes)
		}
	}
}

func TestDaysThatAreRefused(t *testing.T) {
	for typed, want := range map[string]string{
		"goblin":              "did you mean goblin boss, goblin minion or goblin warrior?",
		"4 goblins":           "did you mean goblin boss, goblin minion or goblin warrior?",
		"ogr":                 "did you mean ogre?",
		"dragon":              "that `simulate monsters dragon` lists",
		"moderat":             "did you mean moderate?",
		"deadly":              "2014 rules",
		"short rest":          "no fight",
		"low, long rest":      "ends every day",
		"2 high":              "entry of its own",
		"2 ogres 3 wolves":    "put + between",
		"0 ogres":             "at least 1",
		"30 wolves + 11 rats": "limit of 40",
		"ogre +":              "not a fight",
		"low,,high":           "empty",
	} {
		v, err := Day.Parse(typed)
		if err == nil {
			_, err = OldOf(Values{Day.Name: v})
		}
		wantError(t, typed, err, want)
	}
}

func TestAttacksAsTyped(t *testing.T) {
	for _, c := range [][2]string{
		{"2 x +5 1d8+3; 1 x +4 2d6 ranged", "2 x +5 1d8+3; 1 x +4 2d6 ranged"},
		{"+5 to hit, 7 (1d8 + 3) slashing", "1 x +5 1d8+3"},
		{"2× +5 to hit, 1d8+3 (ranged)", "2 x +5 1d8+3 ranged"},
		{"−1 1", "1 x -1 1"},
		{"Melee Attack Roll: +5, reach 5 ft. Hit: 7 (1d8 + 3) Slashing damage.", "1 x +5 1d8+3"},
		{"Ranged Weapon Attack: +4 to hit, range 80/320 ft., one target. Hit: 5 (1d6 + 2) piercing damage " +
			"plus 3 (1d6) fire damage.", "1 x +4 1d6+1d6+2 ranged"},
	} {
		got, err := memberAttacks.ParseList(c[0])
		if err != nil || len(got) != 1 || got[0].String() != c[1] {
			t.Errorf("%s is read as %v (%v), want %s", c[0], got, err, c[1])
		}
	}
	for typed, want := range map[string]string{
		"1d8+3": "not an attack", "2 x 5 1d8": "with a sign", "+5 1d8 rangd": "rangd", "0 x +5 1d8": "at least once",
		"21 x +5 1": "limit of 20", "+500 1d8": "out of range",
	} {
		_, err := memberAttacks.Parse(typed)
		wantError(t, typed, err, want)
	}
}

func TestBlastsAsTyped(t *testing.T) {
	for _, typed := range []string{"7d6 dc 13 recharge 5", "24 (7d6) fire, DC 13 (Recharge 5–6)"} {
		v, err := monsterBlast.Parse(typed)
		if err != nil || v.String() != blastExample {
			t.Errorf("%s is read as %v (%v)", typed, v, err)
		}
	}
	_, err := monsterBlast.Parse("7d6 dc 13 recharge 7")
	wantError(t, "recharge 7", err, "1 to 6")
}

func TestMembersTakeRoleThenScenarioThenTheirOwn(t *testing.T) {
	party := plan(t, "party.members={Brann: fighter, Sela: cleric, Odo: wizard}", "party.level=3",
		"character.con=1", "medic.bonus=4", "party.members.odo.con=-5", "party.members.Sela.medicine=none",
		"party.members.Brann.role=rogue", "party.members.Brann.level=1").Party
	type sheet struct {
		Name, Role   string
		HP, Medicine int
		Medic        bool
	}
	var got []sheet
	for _, m := range party {
		got = append(got, sheet{m.Name, m.Role, m.MaxHP, m.Medicine, m.Medic})
	}
	want := []sheet{{"Brann", "rogue", 9, 4, true}, {"Sela", "cleric", 21, 0, false}, {"Odo", "wizard", 3, 4, true}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestRepeatedRolesAreNumbered(t *testing.T) {
	got := MemberNames(mustParse(Members, "Fighter, cleric, fighter"))
	if diff := cmp.Diff([]string{"fighter", "cleric", "fighter 2"}, got); diff != "" {
		t.Error(diff)
	}
	_, err := Members.Parse("{Ann: rogue, ann: cleric}")
	wantError(t, "Ann and ann", err, "two members")
}

func TestOwnMonstersInherit(t *testing.T) {
	foes := plan(t, "monsters.bog troll.base=ogre", "monsters.bog troll.hp=80", "monsters.ogre.ac=20",
		"day=2 bog trolls + ogre").Day[0].Foes
	troll, ogre := foes[0], foes[2]
	if troll.HP != 80 || troll.AC != 11 || troll.XP != 450 || ogre.HP != 68 || ogre.AC != 20 {
		t.Errorf("got %+v and %+v", troll, ogre)
	}
	_, err := OldOf(values(t, "monsters.ogres.hp=5"))
	wantError(t, "ogres", err, "did you mean ogre? If not, give it a base, or its ac and attacks")
}

func TestDifficultyStopsAtTheEndsOfTheTable(t *testing.T) {
	for want, settings := range map[string][]string{
		"20 × CR 1/8": {"party.level=1", "foes.count=20"},
		"1 × CR 24":   {"party.level=20", "foes.count=1", "foes.budget=1000%"},
	} {
		if got := plan(t, settings...).Day[0].Lineup(); got != want {
			t.Errorf("%v gives %s, want %s", settings, got, want)
		}
	}
}

func TestScales(t *testing.T) {
	got, err := FoeHP.ParseList("50%..150% by 50%")
	if err != nil || len(got) != 3 || Percent(got[2]) != 150 {
		t.Errorf("got %v, %v", got, err)
	}
	for typed, want := range map[string]string{"5%": "10% to 1000%", "12.5%": "whole", "150": "write 150%"} {
		_, err := FoeHP.Parse(typed)
		wantError(t, typed, err, want)
	}
	if Scale(5, 50) != 3 || Scale(1, 10) != 1 {
		t.Error("halves round up, and at least 1 is kept")
	}
}

func FuzzSpellingIsStable(f *testing.F) {
	for _, seed := range []string{"2 ogres + wolf", "+5 to hit, 7 (1d8 + 3)", blastExample, "Ann: rogue", "1 2 x"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, k := range []*keys.Key{Day, Members, memberAttacks, monsterBlast, Base} {
			v, err := k.Parse(typed)
			if err != nil {
				continue
			}
			again, err := k.Parse(v.String())
			if err != nil || again.String() != v.String() {
				t.Errorf("%s: %q is spelt %q, and that %q (%v)", k.Name, typed, v, again, err)
			}
		}
	})
}
