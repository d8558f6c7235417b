package plan

import (
	"strings"
	"testing"

	"deathsdoor/sheets/bestiary"
)

func texts(p *Plan) string {
	var all []string
	for _, e := range p.Entries {
		all = append(all, e.Text)
	}
	return strings.Join(all, " | ")
}

func TestFightsAsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"2 Ogres": "2 ogres", "2x ogre": "2 ogres", "ogre x2": "2 ogres", "Ogre × 2": "2 ogres",
		"2 x ogres": "2 ogres", "two ogres": "2 ogres", "Goblin (4)": "4 goblins", "ogre + ogre": "2 ogres",
		"3: Wolf": "3 wolves", "Wolf: 3": "3 wolves", "{wolf: 3, ogre: 1}": "3 wolves + ogre",
		"ogre and 2 wolves": "ogre + 2 wolves", "an ogre & 2 wolfs": "ogre + 2 wolves",
		"3 harpies": "3 harpies", "2 xorn": "2 xorns", "2 swarms of bats": "2 swarms of bats",
		"2 Will-o’-Wisps": "2 will-o'-wisps", "half dragon": "half-dragon", "orc": "orc",
		"2d4 wolves": "2d4 wolves", "1d4 + 1 wolves + ogre": "1d4+1 wolves + ogre", "wolves (2d4)": "2d4 wolves",
		"2 × CR 3 + 1 × CR 2": "2 × CR 3 + 1 × CR 2", "CR 1/4": "1 × CR 1/4", "3 CR 0.5 monsters": "3 × CR 1/2",
		"2 ghouls (2014)": "2 ghouls (2014)", "2 ogres (CR 2)": "2 ogres",
		"1800 XP": "1800 XP", "'1,800xp'": "1800 XP",
		"Short Rest": "short rest", "short_rest": "short rest", "HIGH": "high",
	} {
		same(t, typed, planOf(t, "day=[low, "+typed+"]").Entries[1].Text, want)
	}
}

func TestCommasOnOneLine(t *testing.T) {
	for typed, want := range map[string]string{
		"4 goblin warriors, 1 goblin boss":   "4 goblin warriors + goblin boss",
		"2 ogres, 3 wolves, and a troll":     "2 ogres + 3 wolves + troll",
		"[4 goblin warriors, 1 goblin boss]": "4 goblin warriors | goblin boss",
		"low,moderate":                       "low | moderate",
		"2 ogres, short rest, troll, high":   "2 ogres | short rest | troll | high",
		"2 ogres + wolf, troll":              "2 ogres + wolf | troll",
		"1,800 XP":                           "1800 XP",
	} {
		same(t, typed, texts(planOf(t, "day="+typed)), want)
	}
}

func TestEveryMonsterIsFoundByItsNameAndAsItIsShown(t *testing.T) {
	for _, name := range bestiary.Names() {
		shown := planOf(t, "day=2 "+name).Entries[0].Text
		if got := planOf(t, "day="+shown).Entries[0].Groups[0].From[0].Name; !strings.EqualFold(got, name) {
			t.Errorf("%s is shown as %s, which gives %s", name, shown, got)
		}
	}
}

func TestDaysThatAreRefused(t *testing.T) {
	for typed, want := range map[string]string{
		"ogre, troll, short rest, wolf": "write ogre + troll for one fight",
		"ogre, ogre":                    "ambiguous",
		"beholder":                      `the monster "beholder" is unknown`,
		"beholder (CR 13)":              "stand-in of CR 13, such as",
		"trol":                          "did you mean troll",
		"moderat":                       "did you mean moderate?",
		"deadly":                        "2014 rules",
		"short rest":                    "no fight",
		"low, long rest":                "write adventure",
		"low, level up":                 "write adventure",
		"2 high":                        "entry of its own",
		"ogre + 500 XP":                 "entry of its own",
		"2 ogres 3 wolves":              "put + between",
		"0 ogres":                       "at least 1",
		"1d4-1 ogres":                   "at least 1",
		"30 wolves + 2d6 rats":          "limit of 40",
		"ogre +":                        "not a fight",
		"low,,high":                     "empty",
		"CR 31":                         "not a challenge rating",
		"[{name: Ambush}]":              "no foes",
		"[{foes: 2 orcs, wolf}]":        "join monsters with +",
		"[{foes: orc, suprisse: foes}]": "did you mean surprise?",
		"[{foes: orc, surprise: true}]": "who is surprised",
	} {
		v, err := Day.Parse(typed)
		if err == nil {
			_, err = Of(Values{Day.Name: v})
		}
		wantError(t, typed, err, want)
	}
}

func TestAnAdventure(t *testing.T) {
	p := planOf(t, "party.level=1", "party.members=[fighter, cleric 2]", "adventure=["+
		"{name: Ambush, foes: 4 goblins, surprise: party}, short rest, The pit: [bugbear, wolf], long rest, level up, "+
		"moderate, long rest, level 5, {name: Hold the gate, foes: 2d4 zombies, rounds: 5}, long rest, level up]")
	same(t, "entries", texts(p), "4 goblins | short rest | bugbear + wolf | long rest | level up | moderate | "+
		"long rest | level 5 | 2d4 zombies")
	fights := p.Fights()
	same(t, "days, fights and rounds", []int{p.Days, p.FightsPlayed(), fights[3].Rounds}, []int{3, 4, 5})
	same(t, "surprise", fights[0].Surprise, Party)
	same(t, "titles", []string{fights[1].Title(2), fights[2].Title(3)}, []string{"The pit", "fight 3"})
	next, last := p.Entries[4].Party, p.Entries[7].Party
	same(t, "levels", []int{next[0].Level, next[1].Level, last[0].Level, last[1].Level}, []int{2, 3, 5, 5})
	same(t, "ratings", []string{fights[0].Rating(), fights[2].Rating(), fights[3].Rating()}, []string{
		"200 XP, within the moderate budget of 225", "monsters drawn for the moderate budget of 375 XP",
		"250 XP on average, within the low budget of 1,000",
	})
}

func TestLevelsInAnAdventure(t *testing.T) {
	p := planOf(t, "adventure=[level 2, ogre]")
	same(t, "a level at the head", []int{p.Party[0].Level, len(p.Entries)}, []int{2, 1})
	for _, c := range [][3]string{
		{"party.level=5", "adventure=[ogre, level 3, ogre]", "set party.level"},
		{"party.level=5", "adventure=[level 3, ogre]", "keep one"},
		{"party.level=20", "adventure=[ogre, level up, ogre]", "the highest"},
	} {
		_, err := Of(values(t, c[0], c[1]))
		wantError(t, c[1], err, c[2])
	}
}

func TestTheBudgetScalesOnlyADifficulty(t *testing.T) {
	fights := planOf(t, "foes.budget=50%", "day=[high, 1800 XP]").Fights()
	same(t, "XP to draw", []int{fights[0].DrawXP, fights[1].DrawXP}, []int{2200, 1800})
}
