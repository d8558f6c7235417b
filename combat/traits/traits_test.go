package traits_test

import (
	"maps"
	"testing"

	"deathsdoor/combat/scene"
	"deathsdoor/combat/traits"
	"deathsdoor/sheets"
	"deathsdoor/sheets/bestiary"
)

// once names a pool of one use.
const once = "once"

// against sets Ann and Bob against a foe with a trait, and perhaps more actions. Every save of Ann's is DC 13.
func against(t *testing.T, trait sheets.Trait, actions ...string) *scene.Scene {
	t.Helper()
	ann := scene.Member("Ann",
		`{"name": "Flames", "spell": true, "level": 3, "save": {"ability": "dex", "dc": 13, "half": true},
			"damage": [{"dice": "20", "type": "fire"}]}`,
		`{"name": "Hold", "spell": true, "level": 2, "save": {"ability": "wis", "dc": 13},
			"lasting": [{"conditions": "paralyzed"}]}`,
		`{"name": "Ray", "spell": true, "attack": {"bonus": 5}, "damage": [{"dice": "1d8", "type": "cold"}]}`,
		`{"name": "Trip", "save": {"ability": "str", "dc": 13}, "lasting": [{"conditions": "prone"}]}`)
	foe := scene.Foe("foe", actions...)
	trait.Name = "Trait"
	foe.Traits, foe.Pools = []sheets.Trait{trait}, []sheets.Pool{{Name: once, Uses: 1}}
	return scene.New(t, "5e", []sheets.Character{ann, scene.Member("Bob")}, foe)
}

func TestEveryTraitOfTheBestiaryHasCodeAndAllCodeIsUsed(t *testing.T) {
	unused := maps.Clone(traits.All)
	for _, e := range bestiary.Index() {
		for _, trait := range e.Monster().Traits {
			if delete(unused, trait.Kind); traits.All[trait.Kind] == nil {
				t.Errorf("%s has %s, which has no code", e.Name, trait.Kind)
			}
		}
	}
	for kind := range unused {
		t.Errorf("no monster has %s", kind)
	}
}
