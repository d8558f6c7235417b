package combat_test

import (
	"slices"
	"testing"

	"deathsdoor/combat"
	"deathsdoor/combat/scene"
	"deathsdoor/sheets"
)

func TestWhenAnEffectEnds(t *testing.T) {
	// The ogre imposes it in its turn, and the turns then go Ann, ogre, Ann, ogre.
	for ends, turns := range map[string]int{
		`"until": "bearer_turn_starts"`: 1, `"until": "bearer_turn_ends"`: 1, `"until": "next_attack_by"`: 1,
		`"until": "source_turn_starts"`: 2, `"until": "source_turn_ends"`: 2, `"until": "next_attack_on"`: 2,
		`"rounds": 1`: 3, `"until": "fight_ends"`: 5,
	} {
		t.Run(ends, func(t *testing.T) {
			s := duel(t, `{"name": "Curse", "cost": "bonus", "recharge": 7, "lasting": [{"no_spells": true, `+ends+`}]}`)
			s.D20s(2).Turn("ogre")
			lasted := 0
			for _, name := range []string{"Ann", "ogre", "Ann", "ogre", "Ann"} {
				if s.Get("Ann").Under("Curse") {
					lasted++
				}
				s.D20s(2).Turn(name)
			}
			want(t, "the turns begun under it", lasted, turns)
		})
	}
}

func TestTheHelplessLoseTheirTurnsUntilTheySave(t *testing.T) {
	for _, condition := range []string{"incapacitated", "paralyzed", "petrified", "stunned", "unconscious"} {
		s := duel(t, curse(`{"conditions": "`+condition+`", "save": {"ability": "wis", "dc": 12}}`))
		s.Use("ogre", "Curse", "Ann")
		s.D20s(11).Turn("Ann")
		s.D20s(12).Turn("Ann")
		s.Said("loses the turn", "no longer "+condition)
		s.D20s(15).Turn("Ann")
		s.HasHP("ogre", 43)
		want(t, "the turns lost", s.Members[0].Tally.TurnsLost, 2)
	}
}

func TestASecondFailureWorsensAnEffectAndPetrifyingEveryoneIsADefeat(t *testing.T) {
	s := duel(t, curse(`{"conditions": "restrained", "save": {"ability": "con", "dc": 12},
		"worsens": {"conditions": "petrified"}}`))
	s.Use("ogre", "Curse", "Ann")
	s.D20s(2, 2, 11).Turn("Ann")
	s.Is("Ann", sheets.Petrified)
	s.Do(s.Play)
	want(t, "the outcome", s.Outcome, combat.Defeat)
}

func TestImmunityToAConditionAndAfterASave(t *testing.T) {
	ann := scene.Member("Ann")
	ann.ImmuneTo = sheets.Poisoned
	s := scene.New(t, "5e", party(ann), scene.Foe("ogre", curse(`{"conditions": "poisoned paralyzed"}`),
		`{"name": "Roar", "cost": "free", "save": {"ability": "wis", "dc": 12},
			"lasting": [{"conditions": "frightened", "immune_after": true}]}`))
	s.Use("ogre", "Curse", "Ann")
	s.D20s(12).Use("ogre", "Roar", "Ann")
	s.D20s(1).Use("ogre", "Roar", "Ann")
	s.Is("Ann", 0)
}

func TestTheProneStandUnlessTheyAreHeld(t *testing.T) {
	s := duel(t, curse(`{"conditions": "prone"}`),
		`{"name": "Grab", "cost": "free", "lasting": [{"conditions": "grappled"}]}`)
	s.Use("ogre", "Curse", "Ann")
	s.D20s(2).Turn("Ann")
	s.Is("Ann", 0)
	s.Use("ogre", "Curse", "Ann")
	s.Use("ogre", "Grab", "Ann")
	s.D20s(2, 2).Turn("Ann")
	s.Is("Ann", sheets.Prone|sheets.Grappled)
}

func TestAGrapple(t *testing.T) {
	snake := scene.Foe("snake", curse(`{"conditions": "grappled restrained", "escape": 12, "most": 1,
		"damage": [{"dice": "4"}]}`))
	s := scene.New(t, "5e", plain("Ann", "Bob"), snake, scene.Foe("rat"))
	s.Use("snake", "Curse", "Ann")
	s.Use("snake", "Curse", "Bob")
	s.Is("Bob", 0)
	s.D20s(11).Turn("Ann")
	s.D20s(12).Turn("Ann")
	s.HasHP("Ann", 22)
	s.Is("Ann", 0)

	s.Use("snake", "Curse", "Bob")
	s.Do(s.Get("snake").Slay)
	s.Is("Bob", 0)
}

func TestTheSwallowed(t *testing.T) {
	begin := func() *scene.Scene {
		rat := scene.Foe("rat")
		rat.HP = 1
		s := scene.New(t, "5e", plain("Ann", "Bob"), scene.Foe("toad", curse(`{"swallowed": true}`), crush), rat)
		s.Use("toad", "Curse", "Ann")
		return s
	}
	s := begin()
	s.D20s(15).Turn("Ann")
	s.HasHP("toad", 43) // and not the weaker rat
	s.D20s(15).Turn("rat")
	s.HasHP("Bob", 20)
	s.Do(s.Get("toad").Slay)
	s.Is("Ann", sheets.Prone)

	s = begin()
	s.Use("toad", "Crush", "Bob")
	s.Do(s.Play)
	s.Said("a defeat", "That is the end of Ann (slain)")
}

func TestTheCharmedDoNotAttackTheirCharmer(t *testing.T) {
	s := scene.New(t, "5e", plain("Ann"), scene.Foe("siren", curse(`{"conditions": "charmed"}`)), scene.Foe("rat"))
	s.Use("siren", "Curse", "Ann")
	s.D20s(15).Turn("Ann")
	s.HasHP("rat", 43)
	s.Do(s.Get("rat").Slay)
	s.Turn("Ann")
	s.HasHP("siren", 50)
}

func TestDamageWakesASleeperSoMembersStrikeOthersFirst(t *testing.T) {
	ann := scene.Member("Ann", curse(`{"conditions": "incapacitated", "ends_on_damage": true}`))
	s := scene.New(t, "5e", party(ann), scene.Foe("ogre"), scene.Foe("rat"))
	s.Use("Ann", "Curse", "ogre")
	s.D20s(15).Totals(50).Turn("Ann")
	s.Said("Rat dies")
	s.D20s(15).Turn("Ann")
	s.Is("ogre", 0)
}

func TestSlowedHastedAndConfused(t *testing.T) {
	const thrice = `{"name": "Thrice", "routine": [{"count": 3, "of": ["Claw"]}]}`
	for lasting, attacks := range map[string]int{`"slowed": true`: 1, `"hasted": true`: 4, `"loses_turn": 50`: 0} {
		s := duel(t, thrice, curse("{"+lasting+"}"))
		s.Use("ogre", "Curse", "ogre")
		s.D20s(slices.Repeat([]int{15}, attacks)...).Totals(slices.Repeat([]int{1}, attacks)...).Turn("ogre")
		s.HasHP("Ann", 30-attacks)
	}
}

func TestWhatIsCastAtDawnLastsTheDay(t *testing.T) {
	ann := scene.Member("Ann",
		`{"name": "Aid", "cost": "free", "when": "dawn", "pool": "slots", "targets": "ally", "count": 2,
			"lasting": [{"max_hp": 5}]}`)
	ann.Pools = []sheets.Pool{{Name: "slots", Uses: 1}}
	s := scene.New(t, "5e", party(ann, scene.Member("Bob"), scene.Member("Cat")), scene.Foe("ogre"))
	s.Do(s.End)
	s.Do(func() { s.LongRest(true) })
	for name, hp := range map[string]int{"Ann": 35, "Bob": 35, "Cat": 30} {
		s.HasHP(name, hp)
	}
}

func TestDispellingAndCuring(t *testing.T) {
	ann := scene.Member("Ann", `{"name": "Restore", "cost": "bonus", "targets": "touch", "cures": "paralyzed"}`,
		`{"name": "Ward", "cost": "free", "spell": true, "targets": "self", "lasting": [{"ac": 2}]}`)
	s := scene.New(t, "5e", party(ann, scene.Member("Bob")),
		scene.Foe("ogre", curse(`{"conditions": "paralyzed"}`), `{"name": "Dispel", "cost": "free", "dispels": true}`))
	s.Use("ogre", "Curse", "Bob")
	s.D20s(2).Turn("Ann")
	s.Is("Bob", 0)
	s.Use("Ann", "Ward", "")
	s.Use("ogre", "Dispel", "Ann")
	want(t, "the AC", s.Get("Ann").Now.AC, 15)
}

func TestSomeoneTurnedToStoneWhileBanishedIsOutOfTheFight(t *testing.T) {
	const banish = `{"name": "Banish", "cost": "free", "lasting": [{"conditions": "incapacitated", "away": true}]}`
	gaze := curse(`{"conditions": "restrained", "save": {"ability": "con", "dc": 12},
		"worsens": {"conditions": "petrified"}}`)
	s := scene.New(t, "5e", plain("Ann", "Bob"), scene.Foe("ogre", crush, gaze, banish))
	s.Use("ogre", "Curse", "Ann")
	s.Use("ogre", "Banish", "Ann")
	s.D20s(2).Turn("Ann")
	s.Use("ogre", "Crush", "Bob")
	s.Do(s.End)
	want(t, "the outcome", s.Outcome, combat.Defeat)
}
