package combat_test

import (
	"os"
	"path/filepath"
	"testing"

	"deathsdoor/combat"
	"deathsdoor/combat/scene"
	"deathsdoor/rules/seam"
	"deathsdoor/sheets"
)

func TestABonusHealLeavesAnAttackAndTheHealedStayProne(t *testing.T) {
	s := withHabits(t, party(scene.Member("Ann"), healer("Bob", "bonus", 1)), nil)
	s.Use("ogre", "Crush", "Ann")
	s.D20s(15).Turn("Bob")
	s.HasHP("Ann", 6)
	s.HasHP("ogre", 43)
	s.D20s(2, 2).Turn("ogre")
	s.Said("misses Ann (2 + 5 against AC 15, with advantage)")
	s.D20s(2).Turn("Ann")
	s.Is("Ann", 0)
}

func TestHelpGoesToWhoeverFellFirstAndMayNotArrive(t *testing.T) {
	s := withHabits(t, append(plain("Ann", "Bob"), healer("Cat", "action", 2)),
		func(h *combat.Habits) { h.HelpChance = 0.6 })
	s.Use("ogre", "Crush", "Bob")
	s.Use("ogre", "Crush", "Ann")
	s.Lots(0, 0.6).D20s(2).Turn("Cat")
	s.Said("Cannot reach Bob", "Sword misses")
	s.Lots(0, 0.59).Turn("Cat")
	s.HasHP("Bob", 6)
}

func TestTheStandingAreHealedBelowAShare(t *testing.T) {
	s := withHabits(t, party(scene.Member("Ann"), healer("Bob", "action", 1)),
		func(h *combat.Habits) { h.HealBelow = 0.5 })
	s.D20s(15).Totals(15).Turn("ogre")
	s.D20s(2).Turn("Bob")
	s.D20s(15).Totals(1).Turn("ogre")
	s.Turn("Bob")
	s.HasHP("Ann", 20)
}

func TestAPotionIsABonusActionUnlessTheTableSaysOtherwise(t *testing.T) {
	for bonus, d20s := range map[bool][]int{true: {2}, false: nil} {
		s := scene.Setup{
			Ruleset: "5e", Party: plain("Ann", "Bob"), Foes: crusher(), Set: map[string]string{"character.potions": "1"},
			Habits: func(h *combat.Habits) { h.PotionIsBonus = bonus },
		}.Begin(t)
		s.Use("ogre", "Crush", "Ann")
		s.D20s(d20s...).Turn("Bob")
		s.HasHP("Ann", 7)
		want(t, "the patient's own potions", s.Members[0].Potions, 0)
		want(t, "the giver's", s.Members[1].Potions, 1)
	}
}

func TestOnlyTheBestMedicTreats(t *testing.T) {
	members := plain("Ann", "Bob", "Cat")
	members[2].Medicine = 4
	s := withHabits(t, members, nil)
	s.Use("ogre", "Crush", "Ann")
	s.D20s(2).Turn("Bob")
	s.Said("Sword misses")
	s.D20s(6).Turn("Cat")
	want(t, "the status", s.Get("Ann").Status, seam.Stable)
}

func TestABlowOnTheUnconsciousIsTheRulesetsBusiness(t *testing.T) {
	s := withHabits(t, plain("Ann", "Bob"), nil)
	s.Use("ogre", "Crush", "Ann")
	s.D20s(2, 10).Turn("ogre")
	s.Said("2 failures")
	want(t, "the damage taken", s.Members[0].Tally.DamageTaken, 17)
	s.D20s(9).Turn("Ann")
	s.Said("That is the end of Ann (bled out)")
}

func TestABonusToSavesAndALoweredMaximumReachEveryRuleset(t *testing.T) {
	for _, ruleset := range []string{"5e", "../examples/5e.star"} {
		ogre := scene.Foe("ogre", crush, curse(`{"save_dice": "1d4"}`), `{"name": "Sap", "cost": "free", "drains_max": "20"}`)
		s := scene.New(t, ruleset, plain("Ann", "Bob"), ogre)
		s.Use("ogre", "Curse", "Ann")
		s.Totals(1).Use("ogre", "Crush", "Ann")
		s.D20s(7).Totals(3).Turn("Ann")
		s.Said("7 + 3 = 10")

		s.Use("ogre", "Sap", "Bob")
		s.D20s(15).Totals(20).Use("ogre", "Claw", "Bob")
		s.Said("That is the end of Bob (massive damage)")
	}
}

func TestExhaustionIsTheWholeCondition(t *testing.T) {
	const blast = `{"name": "Blast", "cost": "free", "save": {"ability": "wis", "dc": 12}}`
	for _, c := range []struct {
		ruleset, level                     string
		initiative, attack, save, medicine []int
		saveSaid, medicineSaid             string
		maxHP                              int
	}{
		{"5e", "1", []int{20, 1, 20, 1, 2}, []int{6}, []int{9}, []int{15, 3}, "(9 + 0 against DC 12)", "3 + 0 = 3", 30},
		{"5e", "3", []int{20, 1, 20, 1, 2}, []int{15, 6}, []int{15, 9}, []int{15, 3}, "with disadvantage", "3 + 0", 30},
		{"5e", "4", []int{20, 1, 20, 1, 2}, []int{15, 6}, []int{15, 9}, []int{15, 3}, "with disadvantage", "3 + 0", 15},
		{"5e-2024", "2", []int{5, 5, 2}, []int{10}, []int{15}, []int{13}, "(15 - 4 against DC 12)", "13 + -4 = 9", 30},
	} {
		t.Run(c.ruleset+" level "+c.level, func(t *testing.T) {
			s := scene.Setup{
				Ruleset: c.ruleset, Party: plain("Ann", "Bob"), Foes: []sheets.Creature{scene.Foe("ogre", blast, crush)},
				Set: map[string]string{"character.exhaustion": c.level}, Initiative: c.initiative,
			}.Begin(t)
			s.Said("Initiative: ogre")
			s.HasHP("Ann", c.maxHP)
			s.D20s(c.attack...).Turn("Ann")
			s.Said("Sword misses")
			s.D20s(c.save...).Use("ogre", "Blast", "Ann")
			s.Said(c.saveSaid)
			s.Use("ogre", "Crush", "Bob")
			s.D20s(c.medicine...).Turn("Ann")
			s.Said(c.medicineSaid)
		})
	}
}

func TestSomeoneDownAndAwakeActsAsTheRulesetAllows(t *testing.T) {
	ann := scene.Member("Ann", `{"name": "Storm", "spell": true, "level": 5, "damage": [{"dice": "40"}]}`)
	s := scene.Setup{
		Ruleset: "5e+awake-at-zero", Party: party(ann), Foes: crusher(), Set: map[string]string{"rules.awake.spells": "none"},
	}.Begin(t)
	s.Use("ogre", "Crush", "Ann")
	s.D20s(10, 18, 7).Turn("Ann")
	s.Said("Sword hits ogre (7 + 5 against AC 12, with disadvantage)")
}

func TestTheAftermath(t *testing.T) {
	s := withHabits(t, plain("Ann", "Bob"), nil)
	s.Use("ogre", "Crush", "Ann")
	s.Do(s.Get("ogre").Slay)
	s.Do(s.End)
	wait := 0
	s.D20s(5, 9, 10, 10).Do(func() { wait = s.Aftermath() })
	s.Said("death save: 5", "Treats Ann", "death save: 10", "Treats Ann", "The party: Ann 1/30, Bob 30/30")
	if wait < 1 || wait > 4 {
		t.Errorf("the wait is %d hours", wait)
	}
	s.Totals(8, 8, 8).Do(s.ShortRest)
	s.HasHP("Ann", 25)
}

func TestRevivifyTakesASlotAndADiamond(t *testing.T) {
	cat := scene.Member("Cat", `{"name": "Revivify", "pool": "slots", "targets": "touch", "revives": true}`)
	cat.Pools = []sheets.Pool{{Name: "slots", Uses: 2}}
	s := withHabits(t, append(plain("Ann", "Bob"), cat), nil)
	s.D20s(15).Totals(60).Use("ogre", "Claw", "Ann")
	s.D20s(15).Totals(60).Use("ogre", "Claw", "Bob")
	s.Do(s.End)
	s.Do(func() { s.Aftermath() })
	s.Said("The party: Ann 1/30, Bob dead")
	want(t, "the slots left", s.Get("Cat").Pools[0].Left, 1)
	s.Do(func() { s.LongRest(false) })
	s.Said("A newcomer takes the place of Bob", "Ann 30/30, Bob 30/30")
}

func TestAWoundLastsItsDaysAndMayRetireAMember(t *testing.T) {
	wounded := func(row string) *scene.Scene {
		file := filepath.Join(t.TempDir(), "wounds.yaml")
		text := "wounds: {at_failures: 0, roll: d20, table: [{up_to: 20, name: cut, " + row + "}]}"
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		s := scene.New(t, file, party(scene.Member("Ann"), healer("Bob", "action", 1)), crusher()...)
		s.D20s(5).Use("ogre", "Crush", "Ann")
		s.Turn("Bob")
		s.Do(s.End)
		s.Do(func() { s.Aftermath() })
		return s
	}
	s := wounded(`effect: "-1 attack, -2 ac, -3 saves, max hp -10%", lasts: 2`)
	ann := s.Get("Ann")
	for range 3 {
		got := [4]int{ann.Now.AttackBonus, ann.Now.AC, ann.Now.SaveBonus, ann.MaxHP}
		want(t, "attack, AC, saves and HP", got, [4]int{-1, 13, -3, 27})
		s.Do(func() { s.LongRest(true) })
	}
	want(t, "the worst wound", s.Members[0].WorstWound(), 0)
	s.HasHP("Ann", 30)

	s = wounded("effect: retire")
	s.Do(func() { s.LongRest(true) })
	s.Said("Ann retires", "A newcomer")
}

func TestABlazeOfGloryIsACriticalHitAndThenDeath(t *testing.T) {
	s := scene.Setup{
		Ruleset: "daggerheart", Party: plain("Ann", "Bob"), Foes: crusher(),
		Set: map[string]string{"rules.move": "blaze_of_glory"},
	}.Begin(t)
	s.Use("ogre", "Crush", "Ann")
	s.D20s(2).Turn("Ann")
	s.Said("hits ogre (20 + 5", "That is the end of Ann (last stand)")
}

func TestThoseWhoAreDownAndProneAttackAsTheRulesetSays(t *testing.T) {
	s := scene.Setup{
		Ruleset: "5e+awake-at-zero", Party: plain("Ann", "Bob"), Foes: crusher(),
		Set: map[string]string{"rules.awake.prone": "true", "rules.awake.attacks": "normal"},
	}.Begin(t)
	s.Use("ogre", "Crush", "Ann")
	s.D20s(15, 2).Turn("Ann") // a death save, and one d20 for the attack
	s.Said("misses ogre")
}

func TestFoesLeaveAloneWhoeverTheRulesetSaysIsNoTarget(t *testing.T) {
	s := scene.New(t, "daggerheart", plain("Ann", "Bob"), crusher()...)
	s.StrikeUnconscious = 1
	s.Use("ogre", "Crush", "Ann")
	s.D20s(2).Lots(0, 0).Turn("ogre")
	s.Said("misses Bob (")
}

func TestARageEndsWhenSomeoneDownAndAwakePassesOut(t *testing.T) {
	const rage = `{"name": "Rage", "cost": "free", "targets": "self", "lasting": [{"ends_with_source": true}]}`
	s := scene.New(t, "5e+awake-unless-behind", party(scene.Member("Ann", rage), scene.Member("Bob")), crusher()...)
	s.Use("Ann", "Rage", "")
	s.Use("ogre", "Crush", "Ann")
	want(t, "raging while awake", s.Get("Ann").Under("Rage"), true)
	s.D20s(5).Turn("Ann")
	want(t, "raging while unconscious", s.Get("Ann").Under("Rage"), false)
}
