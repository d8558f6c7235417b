package plan

import (
	"slices"
	"strings"
	"testing"

	"deathsdoor/sheets"
	"deathsdoor/sheets/bestiary"
)

const gateBeast = `Large Monstrosity
AC 15  Initiative +1 (11)
HP 68 (8d10 + 24)
CR 3 (XP 700; PB +2)
Actions
Rend. Melee Attack Roll: +6, reach 5 ft. Hit: 11 (2d6 + 4) Slashing damage.`

// foe returns a monster with keys of its own.
func foe(t *testing.T, name string, own ...string) *sheets.Monster {
	t.Helper()
	settings := []string{"monsters.gate beast.statblock=" + gateBeast, "day=" + name}
	for _, setting := range own {
		settings = append(settings, "monsters."+name+"."+setting)
	}
	return planOf(t, settings...).Entries[0].Groups[0].From[0]
}

func TestAMonstersNumbersAsPrinted(t *testing.T) {
	m := foe(t, "blob", "hp=45 (6d10+12)", "ac=15 (natural armor)", "initiative=+4 (14)", "xp=1,100",
		"attacks=Longsword +5 1d8+3", "blast=3d6 dc 12")
	same(t, "numbers", []int{m.HP, m.AC, m.Initiative, m.XP, m.Action("Longsword").Attack.Bonus},
		[]int{45, 15, 4, 1100, 5})
	for typed, want := range map[string]int{
		"+6 1d8+4, +6 2d6+4": 1, "[+6 1d8+4, +6 2d6+4]": 2, "none,+1 1d4": 2,
	} {
		if got, err := attacks.ParseList(typed); len(got) != want {
			t.Errorf("%s gives %v (%v), want %d values", typed, got, err, want)
		}
	}
	if got, _ := monsterHP.ParseList("100,200"); len(got) != 2 {
		t.Errorf("a list of HP is read as %v", got)
	}
}

func TestAMonsterThatWasChangedShowsNoXP(t *testing.T) {
	for want, own := range map[int][]string{
		450: {"base=ogre", "initiative=3"}, 0: {"base=ogre", "hp=90"}, 1100: {"base=ogre", "hp=90", "cr=4"},
		900: {"base=ogre", "attacks=none", "xp=900"}, 700: {"base=gate beasts"},
	} {
		same(t, own[len(own)-1], foe(t, "bog hag", own...).XP, want)
	}
	same(t, "the rating", planOf(t, "monsters.ogre.hp=1", "day=ogre + wolf").Entries[0].Rating(), "XP not known")
}

func TestAttacksAndABlastEachReplaceOnlyTheirOwn(t *testing.T) {
	const dragon = "adult red dragon"
	book, _ := bestiary.Find(dragon, 0)
	before := len(book.Actions)
	m := foe(t, dragon, "attacks=Nip +1 1")
	if m.Action("Rend") != nil || m.Action("Fire Breath") == nil || m.Action("Pounce").Routine[0].Of[0] != "Nip" {
		t.Errorf("with other attacks it has %+v", m.Actions)
	}
	if m = foe(t, dragon, "blast=none"); m.Action("Rend") == nil || m.Action("Fire Breath") != nil {
		t.Errorf("with no blast it has %+v", m.Actions)
	}
	if m = foe(t, dragon, "attacks=none"); slices.ContainsFunc(m.Actions, isTurnsAttack) || m.Action("Pounce") != nil {
		t.Errorf("with no attacks it has %+v", m.Actions)
	}
	if len(book.Actions) != before || book.Action("Pounce").Routine[0].Of[0] != "Rend" {
		t.Error("the bestiary's own dragon was changed")
	}
}

func TestTheEditionThatANameMeans(t *testing.T) {
	editions := func(settings ...string) (years []int) {
		for _, m := range planOf(t, append(settings, "day=ghoul + wolf (2014) + orc + ogre")...).Entries[0].Monsters() {
			years = append(years, m.Edition)
		}
		return years
	}
	same(t, "by default", editions(), []int{2024, 2014, 2014, 2024})
	same(t, "under 2014", editions("foes.edition=2014", "monsters.ogre.hp=5"), []int{2014, 2014, 2014, 2014})
}

func TestAnOwnMonsterMayHaveARatingInItsName(t *testing.T) {
	for _, name := range []string{"brute cr 5", "cr 3"} {
		if _, err := MonsterName(name); err != nil {
			t.Error(err)
		}
		same(t, name, foe(t, name, "base=ogre", "hp=7").HP, 7)
	}
}

func TestAStatBlockWithAMistakeIsNotCutAtItsCommas(t *testing.T) {
	const action = "\nZap. Melee Attack Roll: +6, reach 5 ft. Hit: 1 damage."
	_, err := Statblock.ParseList(gateBeast + strings.Repeat(action, 70))
	wantError(t, "70 actions", err, "more than the limit of 60")
}

func TestMonstersThatAreRefused(t *testing.T) {
	for setting, want := range map[string]string{
		"monsters.ogres.hp=5":    "did you mean ogre",
		"monsters.blob.hp=5":     "unknown: give it a base or a statblock, or its ac and attacks",
		"monsters.blob.cr=3":     "stand-in of CR 3",
		"monsters.blob.base=gug": `"gug" is unknown`,
	} {
		_, err := Of(values(t, setting))
		wantError(t, setting, err, want)
	}
}
