package spells

import "testing"

var cleric = Caster{DC: 15, Attack: 7, Modifier: 4, Level: 5}

func TestEverySpellCastsWithEverySlot(t *testing.T) {
	for _, name := range Names() {
		for slot := Find(name).Level; slot <= 9; slot++ {
			for _, caster := range []Caster{{DC: 9, Attack: 1, Modifier: -1, Level: 1}, {19, 11, 5, 20}} {
				actions, status := Cast(name, slot, caster)
				if status != Played || len(actions) == 0 && name != "Mage Armor" && name != "Counterspell" {
					t.Fatalf("%s with slot %d: status %d, %d actions", name, slot, status, len(actions))
				}
				for _, a := range actions {
					if a.Save != nil && a.Save.DC != caster.DC || a.Attack != nil && a.Attack.Bonus != caster.Attack {
						t.Errorf("%s does not use its caster's numbers", a.Name)
					}
				}
			}
		}
	}
}

func TestDiceGrowWithTheSlotAndTheCaster(t *testing.T) {
	for _, c := range []struct {
		name        string
		slot, level int
		want        string
	}{
		{"Fireball", 0, 5, "8d6"}, {"Fireball", 5, 9, "10d6"}, {"Disintegrate", 7, 13, "13d6+40"},
		{"Fire Bolt", 0, 4, "1d10"}, {"Fire Bolt", 0, 5, "2d10"}, {"Fire Bolt", 0, 10, "2d10"},
		{"Fire Bolt", 0, 11, "3d10"}, {"Fire Bolt", 3, 17, "4d10"}, {"Shillelagh", 0, 17, "2d6+4"},
	} {
		actions, _ := Cast(c.name, c.slot, Caster{Modifier: 4, Level: c.level})
		if got := actions[0].Damage[0].Dice.String(); got != c.want {
			t.Errorf("%s, slot %d, level %d: %s, want %s", c.name, c.slot, c.level, got, c.want)
		}
	}
}

func TestASpellThatLastsRepeatsWithNoSlot(t *testing.T) {
	actions, _ := Cast("spirit guardians", 4, cleric)
	casting, again := actions[0], actions[1]
	if !casting.Concentration || again.While != casting.Self.Lasting[0].Name || again.Level != 0 ||
		again.Damage[0].Dice.String() != "4d8" {
		t.Errorf("cast as %+v, and repeated as %+v", casting, again)
	}
}

func TestFind(t *testing.T) {
	for name, want := range map[string]Spell{
		"tasha’s hideous  laughter": {"Hideous Laughter", Played, 1, true},
		"Hunter’s Mark":             {"Hunter's Mark", Played, 1, false},
		"MAGE HAND":                 {Name: "Mage Hand", Status: NoBearing},
		"Wish":                      {Name: "Wish"},
	} {
		if got := Find(name); got != want {
			t.Errorf("%s: %+v, want %+v", name, got, want)
		}
	}
}
