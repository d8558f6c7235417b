package plan

import (
	"encoding/json"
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
		k := keys.Find(append(KeysOf(set), Adventure), name)
		if monster, field, ok := SplitMonsterKey(name); ok {
			k = MonsterKey(monster, keys.Find(monsterFields, field))
		}
		v, err := k.Parse(text)
		if err != nil {
			t.Fatalf("%s: %v", setting, err)
		}
		set[k.Name] = v
	}
	return set
}

func planOf(t *testing.T, settings ...string) *Plan {
	t.Helper()
	p, err := Of(values(t, settings...))
	if err != nil {
		t.Fatalf("%v: %v", settings, err)
	}
	return p
}

func wantError(t *testing.T, typed string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%s: got %v, want an error with %q", typed, err, want)
	}
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestAWaitGivesNoLongRestByDefault(t *testing.T) {
	if planOf(t).Habits.LongWaitRests || !planOf(t, "party.long_wait=long_rest").Habits.LongWaitRests {
		t.Error("a long wait is a long rest only where the scenario says so")
	}
}

func TestPlayGivesDefaultsAndAKeyThatIsSetWins(t *testing.T) {
	kind, ruthless := planOf(t, "foes.play=kind").Habits, planOf(t, "foes.play=ruthless").Habits
	if kind.StrikeUnconscious >= ruthless.StrikeUnconscious || kind.FoesKill || !ruthless.FoesKill {
		t.Errorf("kind foes are %+v, and ruthless ones %+v", kind, ruthless)
	}
	set := planOf(t, "foes.play=ruthless", "foes.victory=leave", "foes.focus=7%").Habits
	if set.FoesKill || set.Focus != 0.07 || set.StrikeUnconscious != ruthless.StrikeUnconscious {
		t.Errorf("got %+v", set)
	}
}

func TestAPlanSurvivesJSON(t *testing.T) {
	p := planOf(t, "party.members=[druid, Pip: rogue]", "party.members.Pip.medicine=2+1d4", "party.members.Pip.con=+8",
		"party.members.druid.medicine=none", "foes.play=kind", "adventure=[2d4 wolves, level up, 2 x CR 1, vampire]")
	text, err := json.Marshal(p)
	if err != nil {
		t.Fatal(err)
	}
	var back Plan
	if err := json.Unmarshal(text, &back); err != nil {
		t.Fatal(err)
	}
	again, _ := json.Marshal(back)
	same(t, "the plan", string(again), string(text))
	for key, want := range map[string]string{
		"party.members.Pip.medicine": "1d4+2", "party.members.Pip.con": "+8", "party.members.druid.medicine": "none",
		"party.members.druid.wild_shapes": "2", "monsters.wolf.hp": "11", "campaign.days": "1",
		"foes.hindered": fitted[Hindered][0],
	} {
		same(t, key, back.Value(key).String(), want)
	}
}

func TestScales(t *testing.T) {
	got, err := FoeHP.ParseList("50%..150% by 50%")
	if err != nil || len(got) != 3 || percent(got[2]) != 150 {
		t.Errorf("got %v, %v", got, err)
	}
	for typed, want := range map[string]string{"5%": "10% to 1000%", "12.5%": "whole", "150": "write 150%"} {
		_, err := FoeHP.Parse(typed)
		wantError(t, typed, err, want)
	}
	if scale(5, 50) != 3 || scale(1, 10) != 1 {
		t.Error("halves round up, and at least 1 is kept")
	}
}

func FuzzSpellingIsStable(f *testing.F) {
	for _, seed := range []string{
		"2 ogres + wolf", "+5 to hit, 7 (1d8 + 3)", "7d6 dc 13", "Ann: rogue", "1 2 x", "2 fighters, Dr. Bones",
		"[{name: 'a, b', foes: 1d4+1 wolves, rounds: 3}, level 4, 1800 XP]", "hag (cr 3), 2 x cr 1/4", "Bless, none",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, k := range []*keys.Key{Day, Adventure, Members, Role, memberSpells, attacks, blast, monsterCR} {
			v, err := k.Parse(typed)
			if err != nil {
				continue
			}
			again, err := k.Parse(v.String())
			if err != nil || again.String() != v.String() {
				t.Errorf("%s: %q is spelt %q, and that %q (%v)", k.Name, typed, v, again, err)
			}
			if k == Day || k == Adventure {
				_, _ = Of(Values{k.Name: v}) // which may refuse it, and must not panic
			}
		}
	})
}
