package features_test

import (
	"testing"

	"deathsdoor/combat/scene"
	"deathsdoor/internal/dice"
	"deathsdoor/sheets"
	"deathsdoor/sheets/classes"
)

// These are the features and spells that keep a member up or end a fight and are data, with no code of their own.

func TestWhatOneTurnDeals(t *testing.T) {
	for _, c := range []struct {
		what, build string
		spells      []string
		d20s        []int
		damage      int
	}{
		{"Graze", "fighter 1", nil, []int{2}, 3},
		{"Improved Critical", "fighter 3", nil, []int{19, 10}, 17 + 10},
		{"Extra Attack", "fighter 5", nil, []int{10, 10, 10, 10}, 4 * 11},
		{"Heroic Warrior", "fighter 10", nil, []int{2, 10, 10, 10, 10}, 4 * 12},
		{"Rage", "barbarian 1", nil, []int{10}, 9 + 2},
		{"Reckless Attack and Frenzy, once", "barbarian 5", nil, []int{2, 10, 10, 2}, 2*(10+2) + 7},
		{"Sneak Attack, once; Vex and Nick", "rogue 1", nil, []int{10, 2, 10}, 6 + 3 + 2},
		{"Steady Aim", "rogue 3", nil, []int{2, 10, 2, 2}, 6 + 7},
		{"Martial Arts", "monk 1", nil, []int{10, 10}, 7 + 6},
		{"Flurry of Blows", "monk 2", nil, []int{10, 10, 10}, 7 + 2*6},
		{"Divine Smite, once; Sacred Weapon", "paladin 5", []string{}, []int{3, 10}, 2*8 + 13},
		{"Radiant Strikes", "paladin 11", []string{}, []int{10, 1}, 9 + 4 + 18},
		{"Hunter's Mark, Archery and Colossus Slayer", "ranger 5", nil, []int{3, 3}, 2*(8+3) + 4},
		{"Hex and Agonizing Blast", "warlock 5", []string{"Hex", "Eldritch Blast"}, []int{10, 10}, 2 * (9 + 3)},
		{"Innate Sorcery and Elemental Affinity", "sorcerer 6", []string{"Fire Bolt"}, []int{2, 10}, 11 + 4},
		{"Potent Cantrip", "wizard 5", []string{"Fire Bolt"}, []int{2}, 5},
		{"Empowered Evocation", "wizard 10", []string{"Fire Bolt"}, []int{10}, 11 + 5},
		{"Potent Spellcasting", "cleric 7", []string{"Sacred Flame"}, []int{2}, 9 + 4},
	} {
		t.Run(c.what, func(t *testing.T) {
			hero := member(t, c.build, func(choice *classes.Choice) { choice.Spells = c.spells })
			s := begin(t, hero, scene.Member("Ann"))
			s.D20s(c.d20s...).Turn(hero.Name)
			s.HasHP("ogre", 500-c.damage)
		})
	}
}

func TestRageHalvesWeaponsAndRecklessnessInvitesThem(t *testing.T) {
	s := begin(t, member(t, "barbarian 2"), scene.Member("Ann"))
	s.D20s(2, 2).Turn("barbarian")
	s.D20s(2, 15).Turn("ogre")
	s.HasHP("barbarian", 23-5)
	drop(s, "barbarian")
	if s.Get("barbarian").Under("Rage") {
		t.Error("the rage outlasts a fall")
	}
}

func TestRetaliationAnswersAHit(t *testing.T) {
	s := begin(t, member(t, "barbarian 10"))
	s.D20s(15, 10).Turn("ogre")
	s.HasHP("ogre", 500-11)
}

func TestSecondWindComesWhenBloodied(t *testing.T) {
	s := begin(t, member(t, "fighter 1"))
	s.Totals(5).Use("ogre", "Rock", "fighter")
	s.D20s(2).Turn("fighter")
	s.HasHP("fighter", 7)
	s.Totals(5).Use("ogre", "Rock", "fighter")
	s.D20s(2).Turn("fighter")
	s.HasHP("fighter", 2+6)
}

func TestShieldTurnsAHitAndLastsTheRound(t *testing.T) {
	s := begin(t, member(t, "wizard 2"))
	s.D20s(13).Turn("ogre")
	s.D20s(13).Turn("ogre")
	s.HasHP("wizard", 14)
	s.D20s(14).Turn("ogre")
	s.HasHP("wizard", 4)
}

func TestMageArmorAddsToASheetsBareAC(t *testing.T) {
	s := begin(t, member(t, "wizard 2", knowing("Mage Armor"), func(c *classes.Choice) { c.AC, c.Unarmored = 12, true }))
	s.D20s(9).Turn("ogre")
	s.HasHP("wizard", 14)
}

func TestEvasionAvoidsABreath(t *testing.T) {
	s := begin(t, member(t, "rogue 7"))
	s.D20s(15).Use("ogre", "Breath", "rogue")
	s.D20s(2).Use("ogre", "Breath", "rogue")
	s.HasHP("rogue", 52-10)
}

func TestSapSpoilsTheNextAttack(t *testing.T) {
	s := begin(t, member(t, "paladin 1", knowing()))
	s.D20s(10).Turn("paladin")
	s.D20s(19, 2).Turn("ogre")
	s.D20s(2).Turn("ogre")
	s.HasHP("paladin", 11)
}

func TestStunningStrikeCostsATurn(t *testing.T) {
	s := begin(t, member(t, "monk 5"))
	s.D20s(10, 2).Use("monk", "Quarterstaff", "ogre")
	s.Is("ogre", sheets.Stunned)
	s.Turn("ogre")
}

func TestSuperiorDefenseHalvesFire(t *testing.T) {
	s := begin(t, member(t, "monk 18"))
	s.D20s(1, 1, 1, 1, 1).Turn("monk")
	s.D20s(1).Use("ogre", "Breath", "monk") // and Evasion halves it too
	s.HasHP("monk", 129-5)
}

func TestTirelessGivesTemporaryHP(t *testing.T) {
	s := begin(t, member(t, "ranger 10", knowing()))
	s.Totals(10).Use("ogre", "Rock", "ranger")
	s.HasHP("ranger", 84+6-10)
}

func TestSpiritGuardiansStrikeEachTurnUntilConcentrationBreaks(t *testing.T) {
	s := begin(t, member(t, "cleric 5", knowing("Spirit Guardians")))
	s.D20s(2).Turn("cleric")
	s.HasHP("ogre", 500-13)
	s.D20s(19, 2).Turn("cleric") // a save, and the mace
	s.HasHP("ogre", 500-13-6)
	s.D20s(2).Use("ogre", "Rock", "cleric")
	s.D20s(2).Turn("cleric")
	s.HasHP("ogre", 500-2*13-6) // cast anew
}

func TestTurnUndeadHoldsUntilDamage(t *testing.T) {
	ghoul := scene.Foe("ghoul")
	ghoul.Type = sheets.Undead
	s := scene.New(t, "5e", []sheets.Character{member(t, "cleric 5")}, ghoul, ogre())
	s.D20s(2).Use("cleric", "Turn Undead", "")
	s.HasHP("ghoul", 50-18)
	s.Is("ghoul", sheets.Frightened|sheets.Incapacitated)
	s.Use("ogre", "Rock", "ghoul")
	s.Is("ghoul", 0)
}

func TestHurlThroughHell(t *testing.T) {
	s := begin(t, member(t, "warlock 14"))
	s.D20s(10, 2, 1, 1).Use("warlock", "Eldritch Blast", "ogre")
	s.HasHP("ogre", 500-10-44)
	s.Is("ogre", sheets.Incapacitated)
}

func TestHolyNimbusBurnsEachTurn(t *testing.T) {
	s := begin(t, member(t, "paladin 20", knowing()))
	s.Use("paladin", "Holy Nimbus", "")
	s.Spent("paladin") // no smites
	s.D20s(1, 10).Turn("paladin")
	s.HasHP("ogre", 500-2*13-11)
}

func TestCounterspellStopsAFoesSpell(t *testing.T) {
	mage := scene.Foe("mage", `{"name": "Blast", "spell": true, "level": 3, "damage": [{"dice": "20"}]}`)
	s := scene.New(t, "5e", []sheets.Character{member(t, "wizard 6")}, mage)
	s.D20s(2).Use("mage", "Blast", "wizard")
	s.HasHP("wizard", 38)
}

func TestWholenessOfBodyHeals(t *testing.T) {
	s := begin(t, member(t, "monk 6"))
	s.Totals(30).Use("ogre", "Rock", "monk")
	s.Use("monk", "Wholeness of Body", "")
	s.HasHP("monk", 45-30+6)
}

func TestIntimidatingPresenceFrightens(t *testing.T) {
	s := begin(t, member(t, "barbarian 14"))
	s.D20s(17).Use("barbarian", "Intimidating Presence", "")
	s.Is("ogre", sheets.Frightened)
}

func TestRestoringTouchEndsParalysis(t *testing.T) {
	s := begin(t, scene.Member("Ann"), member(t, "paladin 14", knowing()))
	s.D20s(2).Use("ogre", "Gaze", "Ann")
	s.Use("paladin", "Restoring Touch", "Ann")
	s.Is("Ann", 0)
}

func TestNaturesVeilAndPreciseHunterGiveAdvantage(t *testing.T) {
	for _, boon := range []string{"Nature's Veil", "Hunter's Mark"} {
		s := begin(t, member(t, "ranger 17"))
		s.Use("ranger", boon, "")
		s.D20s(1, 10).Use("ranger", "Longbow", "ogre")
		s.Said("hits", "with advantage")
	}
}

func TestToppleKnocksProne(t *testing.T) {
	maul := classes.Weapon{Name: "Maul", Dice: dice.Die(12), Mastery: "topple"}
	s := begin(t, member(t, "fighter 1", func(c *classes.Choice) { c.Weapons = []classes.Weapon{maul} }))
	s.D20s(10, 12).Turn("fighter")
	s.Is("ogre", sheets.Prone)
}
