package combat_test

import (
	"testing"

	"deathsdoor/combat"
	"deathsdoor/combat/scene"
	"deathsdoor/sheets"
)

// In every scene a member has AC 15, 30 HP and a Sword at +5 for 7, and a foe AC 12, 50 HP and a Claw at +5 for 10.

func party(members ...sheets.Character) []sheets.Character { return members }

func plain(names ...string) (members []sheets.Character) {
	for _, name := range names {
		members = append(members, scene.Member(name))
	}
	return members
}

// duel is Ann against an ogre with more actions.
func duel(t *testing.T, actions ...string) *scene.Scene {
	t.Helper()
	return scene.New(t, "5e", plain("Ann"), scene.Foe("ogre", actions...))
}

// withHabits is a scene under 5e, against an ogre that has a Crush, which drops anyone with no roll.
func withHabits(t *testing.T, members []sheets.Character, change func(h *combat.Habits)) *scene.Scene {
	t.Helper()
	return scene.Setup{Ruleset: "5e", Party: members, Foes: crusher(), Habits: change}.Begin(t)
}

const crush = `{"name": "Crush", "cost": "free", "drops": true}`

func crusher() []sheets.Creature { return []sheets.Creature{scene.Foe("ogre", crush)} }

// curse returns an action that gives a lasting effect with no roll.
func curse(lasting string) string {
	return `{"name": "Curse", "cost": "free", "lasting": [` + lasting + `]}`
}

// healer returns a member with so many heals of 6 HP, which cost an action or a bonus action.
func healer(name, cost string, heals int) sheets.Character {
	m := scene.Member(name, `{"name": "Mend", "cost": "`+cost+`", "pool": "heals", "targets": "ally", "healing": "6"}`)
	m.Pools = []sheets.Pool{{Name: "heals", Uses: heals}}
	return m
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s is %v, want %v", what, got, wanted)
	}
}
