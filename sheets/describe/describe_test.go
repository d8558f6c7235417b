package describe

import (
	"slices"
	"strings"
	"testing"

	"deathsdoor/sheets/bestiary"
	"deathsdoor/sheets/classes"
)

func TestMonstersInPlainWords(t *testing.T) {
	for monster, want := range map[string]Line{
		"ghoul": {"Claw", "+4 to hit: 1d4+2 slashing; if the target is no undead or elf, DC 10 CON save or paralyzed " +
			"through the target's next turn"},
		"hell hound":      {"Fire Breath", "an area: DC 12 DEX save or 5d6 fire (half damage on a success) (recharge 5–6)"},
		"mummy":           {"Dreadful Glare", "DC 11 WIS save or frightened through its next turn (whoever saves is immune)"},
		"wyvern":          {"Multiattack", "1 × Bite, then 1 × Sting"},
		"werewolf (2014)": {"Immune to", "nonmagical bludgeoning, piercing and slashing"},
	} {
		m, _ := bestiary.Find(monster, 2024)
		if got := Creature(&m.Creature); !slices.Contains(got, want) {
			t.Errorf("%s is %q, want %q in it", monster, got, want)
		}
	}
}

func TestAnActionSaysHowMuchOfItsPoolItSpends(t *testing.T) {
	paladin, err := classes.Build(classes.Choice{Classes: []classes.Taken{{Class: "paladin", Level: 11}}})
	if err != nil {
		t.Fatal(err)
	}
	got := Action(&paladin.Creature, paladin.Action("Lay On Hands (more)"))
	if !strings.HasSuffix(got, "heals 25 (bonus action, 25 of 55 points a day)") {
		t.Errorf("got %q", got)
	}
}

func TestEveryActionHasWords(t *testing.T) {
	for _, e := range bestiary.Index() {
		for _, l := range Creature(&e.Monster().Creature) {
			if l.Text == "" || strings.Contains(l.Text, "%!") || strings.Contains(l.Text, "begins ") {
				t.Errorf("%s: %s is %q", e.Name, l.Name, l.Text)
			}
		}
	}
}
