package classes

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"deathsdoor/internal/dice"
	"deathsdoor/sheets"
	"deathsdoor/sheets/spells"
)

func choose(t *testing.T, text string) Choice {
	t.Helper()
	taken, ok := Parse(text)
	if !ok {
		t.Fatalf("%q is not read", text)
	}
	return Choice{Classes: taken}
}

func built(t *testing.T, c Choice) *sheets.Character {
	t.Helper()
	character, err := Build(c)
	if err != nil {
		t.Fatal(err)
	}
	return &character
}

func uses(c *sheets.Character, pool string) int {
	if i := slices.IndexFunc(c.Pools, func(p sheets.Pool) bool { return p.Name == pool }); i >= 0 {
		return c.Pools[i].Uses
	}
	return 0
}

func TestEveryBuildIsWhole(t *testing.T) {
	for _, name := range Names() {
		lastHP := 0
		for level := 1; level <= MaxLevel; level++ {
			choice := Choice{Classes: []Taken{{name, level}}}
			c := built(t, choice)
			if c.HP <= lastHP || c.AC < 11 || c.AC > 28 || slices.Min(c.Scores[:]) < 8 {
				t.Errorf("%s %d: HP %d, AC %d, scores %v", name, level, c.HP, c.AC, c.Scores)
			}
			lastHP = c.HP
			choice.Species = Species()[level%len(Species())]
			checkNames(t, built(t, choice))
			for _, spell := range classes[name]().spellsAt(level) {
				if spells.Find(spell).Status != spells.Played || slices.Contains(c.LeftOut, spell) {
					t.Errorf("%s %d cannot cast %s", name, level, spell)
				}
			}
		}
	}
}

// checkNames checks that whatever an action or a trait names is there.
func checkNames(t *testing.T, c *sheets.Character) {
	t.Helper()
	var actions, pools []string
	for _, a := range c.Actions {
		pools, actions = append(pools, a.Pool), append(actions, a.While)
		for _, step := range a.Routine {
			actions = append(actions, step.Of...)
		}
	}
	for _, trait := range c.Traits {
		pools, actions = append(pools, trait.Pool), append(actions, trait.Action)
	}
	for _, name := range actions {
		if name != "" && c.Action(name) == nil {
			t.Errorf("%s %d has no action %q", c.Class, c.Level, name)
		}
	}
	for _, name := range pools {
		if name != "" && uses(c, name) < 1 {
			t.Errorf("%s %d has no pool %q", c.Class, c.Level, name)
		}
	}
}

func TestEveryPairOfClassesBuilds(t *testing.T) {
	for i, first := range Names() {
		for _, second := range Names()[i+1:] {
			checkNames(t, built(t, Choice{Classes: []Taken{{first, 6 + i}, {second, 3}}, Scores: [6]int{1, 1, 1, 1, 1, 1}}))
		}
	}
}

func TestNumbersAreTheRulebooks(t *testing.T) {
	for _, want := range []struct {
		build          string
		hp, ac         int
		action, damage string
		pool           string
		uses           int
	}{
		{"fighter 1", 12, 17, "Greatsword", "2d6+3", "Second Wind", 2},
		{"barbarian 9", 86, 18, "Frenzy", "3d6", "Rage", 4},
		{"rogue 5", 38, 16, "Sneak Attack", "3d6", "", 0},
		{"cleric 7", 59, 19, "Sacred Flame", "2d8+4", "slot 4", 1},
		{"wizard 5", 32, 15, "Fireball", "8d6", "slot 3", 3},   // one from Arcane Recovery
		{"wizard 3", 20, 14, "Fire Bolt", "1d10", "slot 1", 3}, // one goes on Mage Armor
		{"paladin 5", 44, 20, "Divine Smite (level 2)", "3d8", "Lay On Hands", 25},
		{"warlock 5", 38, 15, "Eldritch Blast", "1d10+4", "slot 3", 3},
		{"sorcerer 5/warlock 2", 51, 17, "Eldritch Blast", "1d10+4", "slot 1", 7},
	} {
		c := built(t, choose(t, want.build))
		damage := c.Action(want.action).Damage[0].Dice.String()
		if c.HP != want.hp || c.AC != want.ac || damage != want.damage || uses(c, want.pool) != want.uses {
			t.Errorf("HP %d, AC %d, %s, %d uses; want %+v", c.HP, c.AC, damage, uses(c, want.pool), want)
		}
	}
}

func TestEveryLevelGivesAtLeastOneHP(t *testing.T) {
	for score, want := range map[int]int{1: 3, 2: 4, 4: 5, 6: 8} {
		wizard := choose(t, "wizard 3")
		wizard.Scores[sheets.CON] = score
		if got := built(t, wizard).HP; got != want {
			t.Errorf("CON %d gives %d HP, want %d", score, got, want)
		}
	}
}

func TestAMonksProficiencyInAllSavesReachesDeathSaves(t *testing.T) {
	for build, want := range map[string]string{"monk 13": "1", "monk 14": "6"} { // 1 is from a Cloak of Protection
		if got := built(t, choose(t, build)).Dying["character.death_save.bonus"]; got != want {
			t.Errorf("%s has a bonus of %s, want %s", build, got, want)
		}
	}
}

func TestParse(t *testing.T) {
	for text, want := range map[string][]Taken{
		"paladin": {{"paladin", 0}}, " Fighters ": {{"fighter", 0}}, "Fighter 5": {{"fighter", 5}},
		"level 3 bard": {{"bard", 3}}, "monk lvl 4": {{"monk", 4}},
		"Sorcerer 5 / Warlock 2": {{"sorcerer", 5}, {"warlock", 2}},
		"Grog":                   nil, "": nil, "fighter 0": nil, "fighter/": nil, "level 2 bard 3": nil,
	} {
		if got, ok := Parse(text); !slices.Equal(got, want) || ok != (want != nil) {
			t.Errorf("%q: %v, want %v", text, got, want)
		}
	}
}

func TestAttacksLeaveFeaturesAndSpells(t *testing.T) {
	choice := choose(t, "paladin 5")
	maul := sheets.Action{Attack: &sheets.Attack{Bonus: 9}}
	maul.Damage = []sheets.Damage{{Dice: dice.Die(12), Type: sheets.Bludgeoning}}
	choice.Attacks = []Attack{{3, maul}}
	c := built(t, choice)
	if c.Action("Longsword") != nil || c.Action("Divine Smite") == nil || c.Action("Attack").Routine[0].Count != 3 {
		t.Errorf("actions: %+v", c.Actions)
	}
}

func TestHealingReplacesAllThatHealsOthers(t *testing.T) {
	choice := choose(t, "cleric 5/fighter 1")
	choice.Healing = &Healing{Uses: 2, Dice: dice.Die(8)}
	var heals []string
	for _, a := range built(t, choice).Actions {
		if a.Healing != nil {
			heals = append(heals, a.Name)
		}
	}
	if want := []string{"Second Wind", "a heal"}; !slices.Equal(heals, want) {
		t.Errorf("%v, want %v", heals, want)
	}
}

func TestOwnSpellsReplaceTheBuildsAndTheRestAreNamed(t *testing.T) {
	choice := choose(t, "wizard 5")
	choice.Spells = []string{"lightning bolt", "Mage Hand", "Polymorph", "Cone of Cold"}
	c := built(t, choice)
	if want := []string{"Polymorph", "Cone of Cold"}; !slices.Equal(c.LeftOut, want) ||
		c.Action("Lightning Bolt") == nil || c.Action("Fireball") != nil {
		t.Errorf("left out %v of %+v", c.LeftOut, c.Actions)
	}
}

func TestASheetGrowsAsItsBuildDoes(t *testing.T) {
	choice := choose(t, "wizard 3")
	choice.Scores, choice.MaxHP, choice.AC = [6]int{8, 10, 10, 20, 10, 10}, 11, 10
	choice.Spells = []string{"Fire Bolt"}
	want := Choice{
		Classes: []Taken{{"wizard", 5}}, Scores: [6]int{8, 11, 10, 20, 10, 10}, MaxHP: 19, AC: 11,
		Spells: []string{"Fire Bolt", "Fireball", "Hypnotic Pattern"},
	}
	if diff := cmp.Diff(want, choice.AtLevel(5)); diff != "" {
		t.Error(diff)
	}
	for text, want := range map[string]string{
		"bard": "bard 6", "bard/monk": "bard 3/monk 3", "bard 1/monk 2": "bard 1/monk 5", "bard 9/monk 2": "bard 4/monk 2",
	} {
		if got := choose(t, text).AtLevel(6).Describe(); got != want {
			t.Errorf("%s at level 6 is %s, want %s", text, got, want)
		}
	}
}

func TestASheetHasOnlyTheItemsThatItFindsLater(t *testing.T) {
	for _, c := range []struct{ ownItemsAt, level, toHit, save int }{{0, 7, 9, 1}, {7, 7, 8, 0}, {7, 15, 11, 1}} {
		choice := choose(t, "fighter").AtLevel(c.level)
		choice.OwnItemsAt, choice.Scores[sheets.WIS] = c.ownItemsAt, 10
		fighter := built(t, choice)
		if sword := fighter.Action("Greatsword"); sword.Attack.Bonus != c.toHit || fighter.Saves[sheets.WIS] != c.save {
			t.Errorf("%+v: %+d to hit, saves %v", c, sword.Attack.Bonus, fighter.Saves)
		}
	}
}

func TestABadChoiceIsRefused(t *testing.T) {
	for _, text := range []string{
		`{}`, `{"classes":[{"class":"pirate","level":1}]}`, `{"classes":[{"class":"bard","level":21}]}`,
		`{"classes":[{"class":"bard","level":15},{"class":"monk","level":6}]}`,
		`{"classes":[{"class":"bard","level":1}],"weapons":[{"name":"stick"}]}`,
		`{"classes":[{"class":"bard","level":1}],"species":"cat"}`,
	} {
		var choice Choice
		if err := json.Unmarshal([]byte(text), &choice); err != nil {
			t.Fatal(err)
		}
		if _, err := Build(choice.AtLevel(choice.Level())); err == nil {
			t.Errorf("%s was built", text)
		}
	}
}

func BenchmarkBuild(b *testing.B) {
	for b.Loop() {
		build(Choice{Classes: []Taken{{"cleric", 11}}})
	}
}
