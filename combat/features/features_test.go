package features_test

import (
	"testing"

	"deathsdoor/combat/features"
	"deathsdoor/combat/scene"
	"deathsdoor/combat/traits"
	"deathsdoor/sheets"
	"deathsdoor/sheets/classes"
)

// The scenes are played by the real builds. Unless it says otherwise, a scene has the ruleset 5e and one ogre:
// AC 12, 500 HP, +0 to saves, and a Claw at +5. Dice that are not given roll their mean, rounded down.

// member returns a build with no magic items, named for its class.
func member(t *testing.T, text string, changes ...func(*classes.Choice)) sheets.Character {
	t.Helper()
	taken, _ := classes.Parse(text)
	choice := classes.Choice{Classes: taken, OwnItemsAt: classes.MaxLevel}
	for _, change := range changes {
		change(&choice)
	}
	c, err := classes.Build(choice)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func born(species string) func(*classes.Choice) {
	return func(c *classes.Choice) { c.Species = species }
}

func knowing(spells ...string) func(*classes.Choice) {
	return func(c *classes.Choice) { c.Spells = append([]string{}, spells...) }
}

// ogre also has a Rock that always lands, a Breath (DEX) and a Gaze (WIS) that paralyzes, both of DC 15.
func ogre() sheets.Creature {
	c := scene.Foe("ogre",
		`{"name": "Rock", "cost": "free", "damage": [{"dice": "1d6", "type": "force"}]}`,
		`{"name": "Breath", "cost": "free", "save": {"ability": "dex", "dc": 15, "half": true},
			"damage": [{"dice": "20", "type": "fire"}]}`,
		`{"name": "Gaze", "cost": "free", "save": {"ability": "wis", "dc": 15}, "lasting": [{"conditions": "paralyzed"}]}`)
	c.HP = 500
	return c
}

// begin starts a fight. Those with advantage on initiative get it in the order given as well.
func begin(t *testing.T, party ...sheets.Character) *scene.Scene {
	t.Helper()
	return scene.New(t, "5e", party, ogre())
}

// underEachRuleset plays a scene under 5e as keys, and as a script.
func underEachRuleset(t *testing.T, play func(s *scene.Scene), party ...sheets.Character) {
	for name, ruleset := range map[string]string{"keys": "5e", "script": "../../examples/5e.star"} {
		t.Run(name, func(t *testing.T) { play(scene.New(t, ruleset, party, ogre())) })
	}
}

// drop deals a creature just the damage that takes it to 0 HP.
func drop(s *scene.Scene, name string) {
	s.Totals(s.Get(name).HP).Use("ogre", "Rock", name)
}

func left(s *scene.Scene, name, pool string) int {
	c := s.Get(name)
	return c.Pools[c.Pool(pool)].Left
}

func TestEveryTraitOfEveryBuildHasCode(t *testing.T) {
	used := map[string]bool{}
	for i, class := range classes.Names() {
		for level := 1; level <= classes.MaxLevel; level++ {
			species := classes.Species()[(i+level)%len(classes.Species())]
			choice := classes.Choice{Classes: []classes.Taken{{Class: class, Level: level}}, Species: species}
			c, _ := classes.Build(choice)
			for _, trait := range c.Traits {
				used[trait.Kind] = true
			}
		}
	}
	for kind := range used {
		if features.All[kind] == nil && traits.All[kind] == nil {
			t.Errorf("nothing plays %s", kind)
		}
	}
	for kind := range features.All {
		if !used[kind] {
			t.Errorf("no build has %s", kind)
		}
	}
}
