package bestiary

import (
	"fmt"
	"slices"
	"testing"

	"deathsdoor/sheets"
	"deathsdoor/sheets/statblock"
)

func TestBothEditionsAreWholeAndMostlyPlayed(t *testing.T) {
	count, whole := map[int]int{}, map[int]int{}
	for _, e := range Index() {
		count[e.Edition]++
		if e.Monster().LeftOut == nil {
			whole[e.Edition]++
		}
	}
	if count[2024] != 330 || count[2014] != 322 || whole[2024] < 300 || whole[2014] < 260 {
		t.Errorf("there are %v monsters, and %v with nothing left out", count, whole)
	}
}

func TestEveryMonsterHangsTogether(t *testing.T) {
	for _, e := range Index() {
		m := e.Monster()
		if found, _ := Find(fmt.Sprintf("%s (%d)", e.Name, e.Edition), 0); found != m {
			t.Errorf("%s (%d) is not found by its name", e.Name, e.Edition)
		}
		if m.Type == 0 || m.Size == 0 || slices.Contains(m.Scores[:], 0) || m.CR != "0" && m.XP != statblock.XPOf(m.CR) {
			t.Errorf("%s (%d) has type %v, size %v, scores %v and %d XP", m.Name, m.Edition, m.Type, m.Size, m.Scores, m.XP)
		}
		for a, save := range m.Saves {
			if over := save - sheets.Modifier(m.Scores[a]); over < 0 || over == 1 || over > 9 {
				t.Errorf("%s (%d) has a %v save of %+d on a score of %d", m.Name, m.Edition, sheets.Ability(a), save, m.Scores[a])
			}
		}
		for _, a := range m.Actions {
			hasPool := slices.ContainsFunc(m.Pools, func(p sheets.Pool) bool { return p.Name == a.Pool })
			if a.Pool != "" && a.Recharge == 0 && !hasPool {
				t.Errorf("%s (%d) has no pool for %s", m.Name, m.Edition, a.Name)
			}
			for _, step := range a.Routine {
				if slices.ContainsFunc(step.Of, func(name string) bool { return m.Action(name) == nil }) {
					t.Errorf("%s (%d) lacks one of %v", m.Name, m.Edition, step.Of)
				}
			}
		}
		attacks, _ := statblock.InShort(&m.Creature)
		if again, err := statblock.SpellAttacks(attacks); again != attacks {
			t.Errorf("%s (%d): %s is read as %s (%v)", m.Name, m.Edition, attacks, again, err)
		}
	}
}

// R, I and V are resistances, immunities and vulnerabilities. A second list is of those to nonmagical damage.
func TestSlipsInThe2014CopyAreCorrected(t *testing.T) {
	for name, want := range map[string]string{
		"wight":        "45 HP, R [necrotic] and [bludgeoning piercing slashing], I [poison] and [], V []",
		"skeleton":     "13 HP, R [] and [], I [poison] and [], V [bludgeoning]",
		"zombie":       "22 HP, R [] and [], I [poison] and [], V []",
		"cult fanatic": "33 HP, R [] and [], I [] and [], V []",
		"ice devil":    "180 HP, R [] and [bludgeoning piercing slashing], I [cold fire poison] and [], V []",
		"mummy lord":   "97 HP, R [] and [], I [necrotic poison] and [bludgeoning piercing slashing], V [fire]",
	} {
		m, _ := Find(name, 2014)
		got := fmt.Sprintf("%d HP, R %v and %v, I %v and %v, V %v", m.HP, m.Resists.Names(),
			m.ResistsMundane.Names(), m.Immune.Names(), m.ImmuneMundane.Names(), m.Vulnerable.Names())
		if got != want {
			t.Errorf("%s has %s, want %s", name, got, want)
		}
	}
}

func TestFind(t *testing.T) {
	for _, c := range []struct {
		typed     string
		preferred int
		want      string
	}{
		{"ghoul", 0, "Ghoul 2024"}, {"Ghouls", 2014, "Ghoul 2014"}, {"ghoul (2014)", 2024, "Ghoul 2014"},
		{"ghoul (2024)", 2014, "Ghoul 2024"}, {"orcs", 2024, "Orc 2014"}, {"goblin boss", 2014, "Goblin Boss 2024"},
		{"wolves", 0, "Wolf 2024"}, {"harpies", 0, "Harpy 2024"}, {"liches", 0, "Lich 2024"},
		{"succubi", 2014, "Succubus/Incubus 2014"}, {"swarms of rats", 0, "Swarm of Rats 2024"},
		{"will o’ wisp", 0, "Will-o'-Wisp 2024"}, {"deep gnome", 0, "Deep Gnome (Svirfneblin) 2014"},
		{"ork", 0, ""}, {"", 0, ""},
	} {
		got := ""
		if m, ok := Find(c.typed, c.preferred); ok {
			got = fmt.Sprint(m.Name, " ", m.Edition)
		}
		if got != c.want {
			t.Errorf("%q is %q, want %q", c.typed, got, c.want)
		}
	}
}

func TestSuggest(t *testing.T) {
	for typed, want := range map[string][]string{
		"owlbaer": {"owlbear"}, "hag": {"green hag", "night hag", "sea hag"}, "beholder": nil, "rok": nil, " - ": nil,
	} {
		if got := Suggest(typed); !slices.Equal(got, want) {
			t.Errorf("%q suggests %v, want %v", typed, got, want)
		}
	}
}

func TestOnlyRealFoesAreDrawn(t *testing.T) {
	for _, edition := range []int{2014, 2024} {
		drawn := map[string]bool{}
		for _, e := range Drawable(edition) {
			drawn[e.Name] = e.Edition == edition
		}
		if !drawn["Ogre"] || !drawn["Vampire Spawn"] || drawn["Cat"] || drawn["Giant Shark"] || drawn["Ochre Jelly"] {
			t.Errorf("%d draws %v", edition, drawn)
		}
	}
}

// The page does this much before it can play its first fight.
func BenchmarkIndexAndOneMonster(b *testing.B) {
	for b.Loop() {
		readEntries(data2014, 2014)
		readEntries(data2024, 2024)[0].Monster()
	}
}
