package combat_test

import (
	"testing"

	"deathsdoor/combat"
	"deathsdoor/combat/scene"
	"deathsdoor/sheets"
)

func TestResistances(t *testing.T) {
	slashing := sheets.Slashing.Set()
	for name, c := range map[string]struct {
		change  func(c *sheets.Creature)
		magical bool
		taken   int
	}{
		"resistant":              {func(c *sheets.Creature) { c.Resists = slashing }, false, 3},
		"to something else":      {func(c *sheets.Creature) { c.Resists = sheets.Fire.Set() }, false, 7},
		"immune":                 {func(c *sheets.Creature) { c.Immune = slashing }, true, 0},
		"vulnerable":             {func(c *sheets.Creature) { c.Vulnerable = slashing }, false, 14},
		"both":                   {func(c *sheets.Creature) { c.Resists, c.Vulnerable = slashing, slashing }, false, 6},
		"immune but to magic":    {func(c *sheets.Creature) { c.ImmuneMundane = slashing }, false, 0},
		"resistant but to magic": {func(c *sheets.Creature) { c.ResistsMundane = slashing }, false, 3},
		"and the blade is magic": {func(c *sheets.Creature) { c.ResistsMundane = slashing }, true, 7},
	} {
		t.Run(name, func(t *testing.T) {
			ann, ogre := scene.Member("Ann"), scene.Foe("ogre")
			ann.Actions[0].Magical = c.magical
			c.change(&ogre)
			s := scene.New(t, "5e", party(ann), ogre)
			s.D20s(15).Turn("Ann")
			s.HasHP("ogre", 50-c.taken)
			want(t, "the damage dealt", s.DamageDealt, c.taken)
		})
	}
}

func TestAHitDoesAtLeastOneAndAFoesIsScaled(t *testing.T) {
	s := withHabits(t, plain("Ann"), func(h *combat.Habits) { h.DamagePercent, h.HPPercent = 150, 25 })
	s.HasHP("ogre", 13)
	s.D20s(15).Totals(5).Turn("ogre")
	s.HasHP("Ann", 22)
	s.D20s(15).Totals(-2).Turn("Ann")
	s.HasHP("ogre", 12)
}

func TestTemporaryHPGoFirstAndDoNotAddUp(t *testing.T) {
	ann := scene.Member("Ann", `{"name": "Brace", "cost": "free", "targets": "self", "temp_hp": "1d8"}`)
	s := scene.New(t, "5e", party(ann), scene.Foe("ogre"))
	s.Totals(6).Use("Ann", "Brace", "")
	s.Totals(4).Use("Ann", "Brace", "")
	s.D20s(15).Turn("ogre")
	s.HasHP("Ann", 26)
	want(t, "the damage taken", s.Members[0].Tally.DamageTaken, 10)
}

func TestAnAreaAndItsSaves(t *testing.T) {
	const breath = `{"name": "Breath", "recharge": 5, "targets": "area",
		"save": {"ability": "dex", "dc": 12, "half": true}, "damage": [{"dice": "9", "type": "fire"}]}`
	ogre := scene.Foe("ogre", breath, curse(`{"conditions": "stunned"}`))
	s := scene.Setup{
		Ruleset: "5e", Party: plain("Ann", "Bob", "Cat", "Dan"), Foes: []sheets.Creature{ogre},
		Habits: func(h *combat.Habits) { h.FoesBlastCatches = 0.5 },
	}.Begin(t)
	s.Use("ogre", "Curse", "Dan")
	s.Lots(0, 0.4, 0.4, 0.6, 0.4).D20s(12, 11).Turn("ogre")
	for name, hp := range map[string]int{"Ann": 26, "Bob": 21, "Cat": 30, "Dan": 21} {
		s.HasHP(name, hp)
	}

	s.Totals(4).D20s(2).Turn("ogre")
	s.Said("Claw misses")
	s.Totals(5).Lots(0, 1, 1, 1, 1).Turn("ogre")
	s.Said("Breath ready again", "out of its way")
}

func TestWhatBearsOnASave(t *testing.T) {
	const blast = `{"name": "Blast", "cost": "free", "save": {"ability": "dex", "dc": 12}, "damage": [{"dice": "1"}]}`
	for lasting, c := range map[string]struct {
		d20s []int
		said string
	}{
		`"conditions": "restrained"`: {[]int{15, 3}, "(3 + 0 against DC 12, with disadvantage)"},
		`"saves_well": true`:         {[]int{3, 15}, "makes the DEX save against Blast (15 + 0"},
		`"saves_badly": true`:        {[]int{15, 3}, "fails"},
		`"save_dice": "1d4"`:         {[]int{10}, "makes the DEX save against Blast (10 + 2"},
		`"inspiration": "1d6"`:       {[]int{9}, "makes the DEX save against Blast (9 + 3"},
		`"conditions": "paralyzed"`:  {nil, "fails the DEX save against Blast (it cannot move)"},
	} {
		t.Run(lasting, func(t *testing.T) {
			s := duel(t, curse("{"+lasting+"}"), blast)
			s.Use("ogre", "Curse", "Ann")
			s.D20s(c.d20s...).Use("ogre", "Blast", "Ann")
			s.Said(c.said)
		})
	}
}

func TestConcentrationIsTestedByDamageAndEndedByAFall(t *testing.T) {
	ann := scene.Member("Ann",
		`{"name": "Hold", "cost": "free", "concentration": true, "lasting": [{"conditions": "frightened"}]}`)
	ann.HP = 100
	s := scene.New(t, "5e", party(ann, scene.Member("Bob")), crusher()...)
	s.Use("Ann", "Hold", "ogre")
	s.D20s(15, 15, 10).Use("ogre", "Claw", "Ann")
	s.Is("ogre", sheets.Frightened)
	s.D20s(15, 15, 12).Totals(26).Use("ogre", "Claw", "Ann")
	s.Said("(12 + 0 against DC 13)")
	s.Is("ogre", 0)

	s.Use("Ann", "Hold", "ogre")
	s.Use("ogre", "Crush", "Ann")
	s.Is("ogre", 0)
}

func TestADrainLowersTheMaximumUntilALongRestAndSlaysAtZero(t *testing.T) {
	s := duel(t, `{"name": "Bite", "cost": "free", "drains": "necrotic", "feeds": "necrotic",
		"damage": [{"dice": "2", "type": "piercing"}, {"dice": "1d20", "type": "necrotic"}]}`)
	s.D20s(15).Turn("Ann")
	s.Totals(2, 5).Use("ogre", "Bite", "Ann")
	s.HasHP("Ann", 23)
	s.HasHP("ogre", 48)
	want(t, "the maximum", s.Get("Ann").MaxHP, 25)
	s.Do(func() { s.LongRest(true) })
	want(t, "the maximum after a rest", s.Get("Ann").MaxHP, 30)

	s.Totals(2, 30).Use("ogre", "Bite", "Ann")
	s.Said("That is the end of Ann (slain)")
}

func TestADrainOfStrengthWeakensAndThenSlays(t *testing.T) {
	s := duel(t, `{"name": "Touch", "cost": "free", "drains_score": {"ability": "str", "dice": "1d6"}}`)
	s.Totals(4).Use("ogre", "Touch", "Ann")
	s.D20s(8).Turn("Ann")
	s.Said("misses ogre (8 + 3")
	s.Totals(6).Use("ogre", "Touch", "Ann")
	s.Said("is down to STR 0", "(slain)")
}

func TestWhatKillsAtZeroDoesSoUnderAnyRuleset(t *testing.T) {
	for _, ruleset := range []string{"5e", "severe-injury", "shadowdark"} {
		s := scene.New(t, ruleset, plain("Ann"), scene.Foe("ogre",
			`{"name": "Ray", "cost": "free", "damage": [{"dice": "15"}], "riders": [{"if": {"dropped": true}, "slays": true}]}`))
		s.Use("ogre", "Ray", "Ann")
		s.HasHP("Ann", 15)
		s.Use("ogre", "Ray", "Ann")
		want(t, "the cause under "+ruleset, s.Members[0].Tally.Cause, combat.Slain)
	}
}

func TestAWardSavesOnce(t *testing.T) {
	s := duel(t, curse(`{"wards": true}`), crush)
	s.Use("ogre", "Curse", "Ann")
	s.Use("ogre", "Crush", "Ann")
	s.HasHP("Ann", 1)
	s.Use("ogre", "Crush", "Ann")
	s.Said("Down goes Ann")
}

func TestADeathBurstAndAnAura(t *testing.T) {
	s := duel(t,
		`{"name": "Heat", "cost": "free", "when": "turn_end", "targets": "area", "damage": [{"dice": "3"}]}`,
		`{"name": "Burst", "cost": "free", "when": "death", "targets": "area", "damage": [{"dice": "8"}]}`)
	s.D20s(2).Turn("ogre")
	s.HasHP("Ann", 27)
	s.D20s(15).Totals(50).Turn("Ann")
	s.HasHP("Ann", 19)
}
