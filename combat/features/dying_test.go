package features_test

import (
	"testing"

	"deathsdoor/combat/scene"
	"deathsdoor/sheets"
	"deathsdoor/sheets/classes"
)

// These are the features and spells that bear on dying and are data, with no code of their own.

func TestHealsGetTheFallenUp(t *testing.T) {
	for _, c := range []struct {
		build, heal string
		hp          int
	}{
		{"bard 1", "Healing Word", 5 + 3},
		{"ranger 1", "Cure Wounds", 9 + 2},
		{"paladin 1", "Lay On Hands", 5},
		{"paladin 6", "Lay On Hands (more)", 15},
		{"cleric 2", "Divine Spark", 4 + 3},
		{"cleric 3", "Healing Word", 5 + 3 + 3}, // with Disciple of Life
		{"cleric 4", "Preserve Life", 10},
		{"cleric 17", "Healing Word", 8 + 5 + 3}, // and Supreme Healing
	} {
		healer := member(t, c.build, knowing("Healing Word", "Cure Wounds"))
		underEachRuleset(t, func(s *scene.Scene) {
			drop(s, "Ann")
			s.Use(healer.Name, c.heal, "Ann")
			s.HasHP("Ann", c.hp)
		}, scene.Member("Ann"), healer)
	}
}

func TestMassHealingWordGetsTwoUp(t *testing.T) {
	underEachRuleset(t, func(s *scene.Scene) {
		drop(s, "Ann")
		drop(s, "Bo")
		s.Use("bard", "Mass Healing Word", "Ann")
		s.HasHP("Ann", 9)
		s.HasHP("Bo", 9)
	}, scene.Member("Ann"), scene.Member("Bo"), member(t, "bard 6"))
}

func TestSpareTheDyingStabilizes(t *testing.T) {
	underEachRuleset(t, func(s *scene.Scene) {
		drop(s, "Ann")
		s.D20s(2).Turn("cleric") // the ruleset rolls for any treatment, and this one cannot fail
		s.Said("Spare the Dying")
		s.Turn("Ann") // no death save
	}, scene.Member("Ann"), member(t, "cleric 1", knowing("Spare the Dying")))
}

func TestBlessReachesDeathSavesUntilItsCasterFalls(t *testing.T) {
	underEachRuleset(t, func(s *scene.Scene) {
		s.Use("cleric", "Bless", "Ann")
		s.D20s(4).Totals(3).Turn("Ann")
		s.HasHP("ogre", 493)
		drop(s, "Ann")
		s.D20s(7).Totals(3).Turn("Ann")
		s.Said("7 + 3 = 10")
		drop(s, "cleric")
		s.D20s(7).Turn("Ann")
		s.Said("7 + 0 = 7")
	}, scene.Member("Ann"), member(t, "cleric 1"))
}

func TestBardicInspirationReachesOneDeathSave(t *testing.T) {
	underEachRuleset(t, func(s *scene.Scene) {
		s.Use("bard", "Bardic Inspiration", "Ann")
		drop(s, "Ann")
		s.D20s(6).Totals(4).Turn("Ann")
		s.Said("6 + 4 = 10")
		s.D20s(6).Turn("Ann")
		s.Said("6 + 0 = 6")
	}, scene.Member("Ann"), member(t, "bard 1"))
}

func TestBeaconOfHopeGivesAdvantageOnDeathSaves(t *testing.T) {
	underEachRuleset(t, func(s *scene.Scene) {
		s.Use("cleric", "Beacon of Hope", "")
		drop(s, "Ann")
		s.D20s(3, 12).Turn("Ann")
		s.Said("12 + 0 = 12")
	}, scene.Member("Ann"), member(t, "cleric 5", knowing("Beacon of Hope")))
}

func TestSurvivorDefiesDeathAndRallies(t *testing.T) {
	underEachRuleset(t, func(s *scene.Scene) {
		drop(s, "fighter")
		s.Spent("fighter") // no Second Wind
		s.D20s(2, 18).Turn("fighter")
		s.HasHP("fighter", 1)
		s.Turn("fighter")
		s.HasHP("fighter", 1+10)
	}, member(t, "fighter 18", func(c *classes.Choice) { c.Attacks = []classes.Attack{} }), scene.Member("Ann"))
}

func TestAidAndDeathWardAreCastAtDawn(t *testing.T) {
	underEachRuleset(t, func(s *scene.Scene) {
		s.HasHP("Ann", 40)
		drop(s, "Ann")
		s.HasHP("Ann", 1)
		drop(s, "Ann")
		s.HasHP("Ann", 0)
	}, scene.Member("Ann"), member(t, "cleric 9"))
}

func TestRevivifyTakesASlotAndTheDiamond(t *testing.T) {
	underEachRuleset(t, func(s *scene.Scene) {
		s.Totals(100).Use("ogre", "Rock", "Ann")
		s.Totals(100).Use("ogre", "Rock", "Bo")
		s.Totals(500).Use("ogre", "Rock", "ogre")
		s.Do(func() { s.End(); s.Aftermath() })
		s.HasHP("Ann", 1)
		if !s.Get("Bo").Dead() || left(s, "cleric", "slot 3") != 1 {
			t.Error("want one member raised, for one slot")
		}
	}, scene.Member("Ann"), scene.Member("Bo"), member(t, "cleric 5"))
}

func TestLesserRestorationFreesTheParalyzed(t *testing.T) {
	s := begin(t, scene.Member("Ann"), member(t, "ranger 5", knowing("Lesser Restoration")))
	s.D20s(2).Use("ogre", "Gaze", "Ann")
	s.D20s(2, 2).Turn("ranger")
	s.Is("Ann", 0)
}

func TestADyingDruidTakesAWildShapeWhereTheRulesetAllows(t *testing.T) {
	druid := member(t, "druid 2", knowing(), func(c *classes.Choice) { c.Attacks = []classes.Attack{} })
	party := []sheets.Character{druid, scene.Member("Ann")}
	s := scene.New(t, "5e+awake-at-zero", party, ogre())
	drop(s, "druid")
	s.D20s(12).Turn("druid")
	s.Said("Takes a wild shape")

	s = scene.New(t, "testdata/wild-shape.star", party, ogre())
	for _, hp := range []int{1, 1, 0} {
		drop(s, "druid")
		s.Turn("druid")
		s.HasHP("druid", hp)
	}
}

func TestACloakOfProtectionReachesDeathSaves(t *testing.T) {
	underEachRuleset(t, func(s *scene.Scene) {
		drop(s, "rogue")
		s.D20s(9).Turn("rogue")
		s.Said("9 + 1 = 10")
	}, member(t, "rogue 7", func(c *classes.Choice) { c.OwnItemsAt = 0 }), scene.Member("Ann"))
}
