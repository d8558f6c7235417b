package plan

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"deathsdoor/internal/keys"
	"deathsdoor/sheets"
)

func TestMembersAsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"paladin":                       "paladin=paladin 3",
		"Fighter 5":                     "fighter=fighter 5",
		"2 fighters, cleric, Fighter":   "fighter=fighter 3, fighter 2=fighter 3, cleric=cleric 3, fighter 3=fighter 3",
		"Warlock 2/Sorcerer 5":          "sorcerer=sorcerer 7",
		"Dr. Bones":                     "Dr. Bones=fighter 3",
		"Grog (barbarian), Pip: bard 6": "Grog (barbarian)=barbarian 3, Pip=bard 6",
		"{barbarian: , Wizard 7: }":     "barbarian=barbarian 3, Wizard 7=wizard 7",
		"{rogue: , rogue 2: }":          "rogue=rogue 3, rogue 2=rogue 3",
		"{wizard 2: cleric, Al: none}":  "wizard 2=cleric 3, Al=none 3",
	} {
		var got []string
		for _, m := range planOf(t, "party.level=3", "party.members="+typed).Party {
			got = append(got, fmt.Sprintf("%s=%s %d", m.Name, m.Class, m.Level))
		}
		same(t, typed, strings.Join(got, ", "), want)
	}
	for typed, want := range map[string]string{
		"Wizrd": "did you mean wizard?", "Artificer": "not a class", "necromancer": "not a class",
		"{Ann: rogue, ann: cleric}": "two members", "9 rogues": "there are 9 members", "fighter 21": "from 1 to 20",
		"fighter 3/rogue": "only some of the levels", "{a=b: rogue}": "is not a name", "{Al.ac: rogue}": "ends like the key",
	} {
		_, err := Members.Parse(typed)
		wantError(t, typed, err, want)
	}
}

// al returns a lone member with keys of their own.
func al(t *testing.T, class string, own ...string) Member {
	t.Helper()
	settings := []string{"party.members=Al: " + class}
	for _, setting := range own {
		settings = append(settings, "party.members.Al."+setting)
	}
	return planOf(t, settings...).Party[0]
}

func TestCONAsAScoreOrAModifier(t *testing.T) {
	for typed, want := range map[string]int{"10": 0, "8": -1, "17": 3, "14 (+2)": 2, "+8": 8, "7": 7, "-1": -1} {
		m := al(t, "none", "con="+typed)
		same(t, typed, []int{m.Values["character.con"].Int(), m.HP}, []int{want, 28 + 5*want})
	}
	same(t, "the echo", al(t, "cleric", "con=10").Notes, []string{"CON 10 (+0)"})
	con := keys.Find(memberFields, "con")
	for typed, want := range map[string]string{"6..9": "[6 7 +8 +9]", "8..14 by 2": "[-1 0 1 2]"} {
		got, _ := con.ParseList(typed)
		same(t, typed, fmt.Sprint(got), want)
	}
}

func TestMembersTakeTheirClassThenTheScenarioThenTheirOwn(t *testing.T) {
	party := planOf(t, "party.members={Brann: fighter, Sela: cleric, Odo: wizard}", "party.level=3",
		"character.con=1", "medic.bonus=4", "party.members.odo.con=-2", "party.members.Sela.medicine=none",
		"party.members.Brann.role=rogue", "party.members.Brann.level=1").Party
	var got []string
	for _, m := range party {
		got = append(got, fmt.Sprint(m.Class, " ", m.HP, " ", m.MedicBonus, " ", m.Values["character.level"]))
	}
	same(t, "the party", got, []string{"rogue 9 4 1", "cleric 21 none 3", "wizard 8 4 3"})
}

func TestOwnKeysOverrideOneAtATime(t *testing.T) {
	usual := al(t, "paladin")
	m := al(t, "paladin", "ac=21 (plate, shield)", "hit_die=d12", "attacks=+6 1d8+4, +6 2d6+4", "hp=9", "temp_hp=5",
		"species=Half-Orc", "con_save_bonus=4")
	same(t, "numbers", []int{m.AC, m.HP, m.StartHP, m.TempHP, m.Saves[sheets.CON] - conOf(m.Character)},
		[]int{21, usual.HP + 6, 9, 5, 4})
	same(t, "species", m.Species, "orc")
	if m.Action("Attack 2") == nil || !slices.ContainsFunc(m.Actions, func(a sheets.Action) bool { return a.Spell }) {
		t.Errorf("attacks must replace the weapons and leave the spells: %+v", m.Actions)
	}
	heals := func(m Member) (names []string) {
		for _, a := range m.Actions {
			if a.Healing != nil && a.Targets != sheets.Self {
				names = append(names, a.Name+" "+a.Healing.String())
			}
		}
		return names
	}
	same(t, "heals", heals(al(t, "cleric", "heals=2", "heal=1d8")), []string{"a heal 1d8"})
	same(t, "no heals", heals(al(t, "cleric", "heals=0")), nil)
	same(t, "no spells", heals(al(t, "bard", "spells=none")), nil)
	leftOut := al(t, "wizard", "spells=fireball, Frobnicate", "species=Tabaxi").LeftOut
	if !slices.Contains(leftOut, "Frobnicate") || !slices.Contains(leftOut, "tabaxi (species)") {
		t.Errorf("a spell or a species that is not played must be named: %v", leftOut)
	}
}

func TestAClassShowsThroughToTheRulesUnlessAKeyIsSet(t *testing.T) {
	same(t, "a druid's", al(t, "druid").Values["character.wild_shapes"].Int(), 2)
	same(t, "their own", al(t, "druid", "wild_shapes=0").Values["character.wild_shapes"].Int(), 0)
	if _, set := al(t, "druid").Values["character.hero_dice"]; set {
		t.Error("Hero Dice that nobody gave would hide the game's own")
	}
}

func TestAMemberWithNoClassGiven(t *testing.T) {
	p := planOf(t, "party.members=[Ann, Bo]", "party.members.Bo.attacks=+5 1d8")
	same(t, "notes", p.Notes(), []string{
		"Ann: no class given, so a fighter.", "Bo: no class given, so only their own attacks.",
	})
	for setting, want := range map[string]string{"Bo.species=orc": "needs a class", "Ann.hp=500": "max_hp sets"} {
		_, err := Of(values(t, "party.members={Ann: bard, Bo: none}", "party.members."+setting))
		wantError(t, setting, err, want)
	}
}

func TestOwnNumbersGrowAsTheBuildDoes(t *testing.T) {
	const levels = "adventure=[level 1, rat, level 9, rat]"
	usual := planOf(t, "party.members=rogue", levels)
	own := planOf(t, "party.members=rogue", levels, "party.members.rogue.max_hp=20", "party.members.rogue.ac=11",
		"party.members.rogue.dex_save=0", "party.members.rogue.hp=3")
	growth := func(p *Plan) []int {
		before, after := p.Party[0], p.Entries[1].Party[0]
		return []int{after.HP - before.HP, after.AC - before.AC, after.Saves[sheets.DEX] - before.Saves[sheets.DEX]}
	}
	same(t, "growth", growth(own), growth(usual))
	same(t, "at first", []int{own.Party[0].HP, own.Party[0].AC}, []int{20, 11})
}

func TestWhatDoesNotGrowIsNamed(t *testing.T) {
	p := planOf(t, "party.members=cleric", "adventure=[level 1, rat, level 9, rat]",
		"party.members.cleric.heal=1d4+3", "party.members.cleric.attacks=+5 1d8")
	same(t, "notes", p.Notes(), []string{
		"cleric: their own attacks do not grow with their level; their own healing does not grow with their level.",
	})
}

func TestAPlannerTellsMembersApart(t *testing.T) {
	var planner Planner
	for _, setting := range []string{"con=0", "con=10", "con=11", "ac=12", "role=bard", "level=2"} {
		set := values(t, "party.members.rogue."+setting)
		shared, _ := planner.Plan(set)
		alone, _ := Of(set)
		got, _ := shared.Party[1].MarshalJSON()
		want, _ := alone.Party[1].MarshalJSON()
		same(t, setting, string(got), string(want))
	}
}
