package combat_test

import (
	"slices"
	"strings"
	"testing"

	"deathsdoor/combat"
	"deathsdoor/combat/scene"
	"deathsdoor/sheets"
)

func TestMembersStrikeTheWeakestAndGoOnToTheNext(t *testing.T) {
	ann, rat := scene.Member("Ann", `{"name": "Twice", "routine": [{"count": 2, "of": ["Sword"]}]}`), scene.Foe("rat")
	rat.HP = 7
	s := scene.New(t, "5e", party(ann), scene.Foe("ogre"), rat)
	s.D20s(15, 15).Turn("Ann")
	s.Said("Rat dies", "hits ogre")
}

func TestWhomAFoeAttacks(t *testing.T) {
	members := plain("Ann", "Bob", "Cat")
	members[0].Exposure, members[2].HP = 50, 29
	for name, c := range map[string]struct {
		focus   float64
		lots    []float64
		annDown bool
		target  string
	}{
		"by exposure":                  {0, []float64{0.49}, false, "Ann"},
		"or the next":                  {0, []float64{0.5}, false, "Bob"},
		"the weakest, with focus":      {0.5, []float64{0, 0.49}, false, "Cat"},
		"the unconscious, if rarely":   {0, []float64{0.09}, true, "Ann, who is down"},
		"and else those on their feet": {0, []float64{0.1}, true, "Bob"},
	} {
		t.Run(name, func(t *testing.T) {
			s := withHabits(t, members, func(h *combat.Habits) { h.Focus, h.StrikeUnconscious = c.focus, 0.1 })
			if c.annDown {
				s.Use("ogre", "Crush", "Ann")
			}
			if s.D20s(2); strings.Contains(c.target, "down") {
				s.D20s(2)
			}
			s.Lots(0).Lots(c.lots...).Turn("ogre")
			s.Said("misses " + c.target + " (")
		})
	}
}

func TestAFoeWithNoTargetLeavesTheFallenAlone(t *testing.T) {
	members := plain("Ann", "Bob")
	members[1].Exposure = 0
	s := withHabits(t, members, func(h *combat.Habits) { h.StrikeUnconscious = 0 })
	s.Use("ogre", "Crush", "Ann")
	s.Turn("ogre") // with no d20 to roll
	want(t, "those who are down", s.Party.All[0].Down() && s.Party.All[1].Standing(), true)
}

func TestAFoeKeepsItsTargetUntilItDrops(t *testing.T) {
	ogre := scene.Foe("ogre", `{"name": "Thrice", "routine": [{"count": 3, "of": ["Claw"]}]}`)
	s := scene.New(t, "5e", plain("Ann", "Bob"), ogre)
	s.Lots(0, 0, 0.9).D20s(2, 15, 15).Totals(30).Turn("ogre")
	s.Said("misses Ann", "Down goes Ann", "hits Bob")
}

func TestTheHinderedMakeNoAttackButStillRecharge(t *testing.T) {
	ogre := scene.Foe("ogre", `{"name": "Spit", "recharge": 6, "damage": [{"dice": "1"}]}`)
	s := scene.Setup{
		Ruleset: "5e", Party: plain("Ann"), Foes: []sheets.Creature{ogre},
		Habits: func(h *combat.Habits) { h.FoesHindered, h.PartyHindered = 0.5, 0.25 },
	}.Begin(t)
	s.Lots(0.5).Turn("ogre") // what has recharged comes first, though the claw hurts more
	s.Lots(0.49).Totals(6).Turn("ogre")
	s.Said("ready again", "Is held up")
	s.HasHP("Ann", 29)
	s.Lots(0.24).Turn("Ann")
	s.Lots(0.25).D20s(15).Turn("Ann")
	s.HasHP("ogre", 43)
}

func TestLegendaryActionsFollowEnemiesTurns(t *testing.T) {
	dragon := scene.Foe("dragon",
		`{"name": "Wing", "cost": "legendary", "legendary": 2, "once_a_round": true, "damage": [{"dice": "9"}]}`,
		`{"name": "Tail", "cost": "legendary", "damage": [{"dice": "2"}]}`)
	dragon.Legendary = 3
	s := scene.New(t, "5e", plain("Ann"), dragon)
	for _, hp := range []int{21, 19, 19} {
		s.D20s(2).Turn("Ann")
		s.HasHP("Ann", hp)
	}
	s.D20s(2).Turn("dragon")
	s.D20s(2).Turn("Ann")
	s.HasHP("Ann", 10)
}

func caster(slots int) sheets.Character {
	m := scene.Member("Ann",
		`{"name": "Bolt", "spell": true, "level": 1, "pool": "slots", "damage": [{"dice": "12", "type": "fire"}]}`,
		`{"name": "Spark", "cost": "bonus", "spell": true, "level": 1, "pool": "slots", "damage": [{"dice": "2"}]}`,
		`{"name": "Mend", "spell": true, "level": 1, "pool": "slots", "targets": "ally", "healing": "6"}`)
	m.Pools = []sheets.Pool{{Name: "slots", Uses: slots}}
	return m
}

func TestSlotsAreSpreadOverTheDayAndOneIsKeptForTheFallen(t *testing.T) {
	ogre := scene.Foe("ogre")
	ogre.HP = 500
	s := scene.Setup{
		Ruleset: "5e", Party: party(caster(7)), Foes: []sheets.Creature{ogre}, Encounter: combat.Encounter{FightsLeft: 3},
	}.Begin(t)
	s.Turn("Ann")
	s.NeverSaid("Spark") // one slot a turn
	s.Turn("Ann")
	s.D20s(2).Turn("Ann")
	want(t, "the slots left", s.Get("Ann").Pools[0].Left, 5)

	s.D20s(15).Totals(20).Turn("ogre") // now she is losing
	for range 4 {
		s.Turn("Ann")
		s.Said("Casts Bolt")
	}
	s.D20s(2).Turn("Ann")
	want(t, "the slots left", s.Get("Ann").Pools[0].Left, 1)
}

func TestMembersAvoidWhatAFoeHasShownItselfImmuneTo(t *testing.T) {
	imp := scene.Foe("imp")
	imp.Immune = sheets.Fire.Set()
	ann := caster(9)
	ann.Actions = slices.Delete(ann.Actions, 2, 3)
	s := scene.New(t, "5e", party(ann), imp)
	s.Turn("Ann")
	s.Said("no harm")
	s.D20s(15).Turn("Ann")
	s.HasHP("imp", 43)
}

func TestAnAreaIsChosenAgainstMany(t *testing.T) {
	ann := scene.Member("Ann", `{"name": "Burst", "targets": "area", "damage": [{"dice": "4"}]}`)
	s := scene.New(t, "5e", party(ann), scene.Foe("rat"), scene.Foe("rat"), scene.Foe("rat"))
	s.Turn("Ann")
	s.HasHP("rat 3", 46)
	s.Do(s.Get("rat 1").Slay)
	s.D20s(2).Turn("Ann")
	s.Said("Sword misses")
}

func TestInitiativeAndSurprise(t *testing.T) {
	begin := func(edition int, e combat.Encounter, d20s ...int) *scene.Scene {
		return scene.Setup{
			Ruleset: "5e", Party: plain("Ann", "Bob"), Foes: crusher(), Encounter: e, Initiative: d20s,
			Habits: func(h *combat.Habits) { h.Edition = edition },
		}.Begin(t)
	}
	begin(2024, combat.Encounter{}, 9, 12, 12).Said("Initiative: Bob", "ogre", "Ann")
	begin(2024, combat.Encounter{FoesSurprised: true}, 9, 12, 20, 3).Said("Initiative: Bob", "Ann", "ogre")

	s := begin(2014, combat.Encounter{PartySurprised: true}, 9, 12, 3)
	s.D20s(2).Do(s.PlayRound)
	s.Said("Is surprised", "Is surprised", "Claw misses")
	s.D20s(2, 2, 2).Do(s.PlayRound)
}

func TestAFightOfSoManyRoundsIsWonByHoldingOut(t *testing.T) {
	s := scene.Setup{Ruleset: "5e", Party: plain("Ann"), Foes: crusher(), Encounter: combat.Encounter{Rounds: 2}}.Begin(t)
	s.D20s(2, 2, 2, 2).Do(s.Play)
	want(t, "the outcome", s.Outcome, combat.HeldOut)
}

func TestFoesFleeAtTheCostOfARoundUnlessTheyAreMindless(t *testing.T) {
	zombie := scene.Foe("zombie")
	zombie.Type, zombie.Scores[sheets.INT] = sheets.Undead, 3
	begin := func(foe sheets.Creature) *scene.Scene {
		return scene.Setup{
			Ruleset: "5e", Party: plain("Ann"), Foes: []sheets.Creature{foe}, Encounter: combat.Encounter{Rounds: 3},
			Habits: func(h *combat.Habits) { h.FoesFleeBelow = 0.3 },
		}.Begin(t)
	}
	s := begin(scene.Foe("ogre"))
	s.D20s(15, 2, 15).Totals(36).Do(s.Play)
	s.HasHP("ogre", 7)
	want(t, "the outcome", s.Outcome, combat.FoesFled)

	s = begin(zombie)
	s.D20s(15, 2, 2, 2, 2, 2).Totals(36).Do(s.Play)
	want(t, "the outcome", s.Outcome, combat.HeldOut)
}

func TestAFleeingPartyCarriesWhomItCan(t *testing.T) {
	s := withHabits(t, plain("Ann", "Bob", "Cat"), func(h *combat.Habits) {
		h.PartyFleesBelow, h.FoesKill, h.HelpChance, h.StrikeUnconscious = 0.4, true, 0, 0
	})
	s.Use("ogre", "Crush", "Bob")
	s.Use("ogre", "Crush", "Cat")
	s.D20s(2, 10, 10, 2).D20s(10, 10, 2).Do(s.Play)
	s.Said("turns to flee", "Runs", "a retreat", "Bob is carried off", "That is the end of Cat (defeat)")
	want(t, "the outcome", s.Outcome, combat.Retreat)
}

func TestAFoeOpensWithWhatMakesItSpecialButNeverWithHalfAMultiattack(t *testing.T) {
	const numb = `{"name": "Numb", "attack": {"bonus": 5}, "damage": [{"dice": "4"}], 
		"lasting": [{"conditions": "poisoned", "until": "bearer_turn_ends"}]}`
	s := duel(t, numb)
	s.D20s(2).Turn("ogre")
	s.Said("Numb misses")
	s.D20s(2).Turn("ogre")
	s.Said("Claw misses")

	s = duel(t, numb, `{"name": "Twice", "routine": [{"count": 2, "of": ["Numb"]}]}`)
	s.D20s(2, 2).Turn("ogre")
}

func TestAPartyThatCannotHarmItsFoeFleesAfterFiveRounds(t *testing.T) {
	s := withHabits(t, plain("Ann"), func(h *combat.Habits) { h.PartyFleesBelow = 0.1 })
	s.D20s(slices.Repeat([]int{2}, 11)...).Do(s.Play)
	want(t, "the outcome", s.Outcome, combat.Retreat)
	want(t, "the rounds", s.Rounds, 6)
}

func TestAFoeDoesNotRunOffWithSomeoneInside(t *testing.T) {
	s := scene.Setup{
		Ruleset: "5e", Party: plain("Ann", "Bob"), Foes: []sheets.Creature{scene.Foe("toad", curse(`{"swallowed": true}`))},
		Encounter: combat.Encounter{Rounds: 2}, Habits: func(h *combat.Habits) { h.FoesFleeBelow = 0.9 },
	}.Begin(t)
	s.Use("toad", "Curse", "Ann")
	s.D20s(15, 2, 2, 2, 2, 2).Do(s.Play)
	s.NeverSaid("flee")
}
