package combat_test

import (
	"testing"

	"deathsdoor/combat/scene"
	"deathsdoor/sheets"
)

func TestAnAttackRoll(t *testing.T) {
	for name, c := range map[string]struct{ ac, d20, hpLeft int }{
		"meets the AC":                           {15, 10, 20},
		"falls short":                            {15, 9, 30},
		"a natural 1 misses":                     {2, 1, 30},
		"a natural 20 hits, with its dice twice": {40, 20, 13},
	} {
		t.Run(name, func(t *testing.T) {
			ann := scene.Member("Ann")
			ann.AC = c.ac
			s := scene.New(t, "5e", party(ann), scene.Foe("ogre"))
			s.D20s(c.d20).Turn("ogre")
			s.HasHP("Ann", c.hpLeft)
		})
	}
}

func TestAnAttacksOwnRules(t *testing.T) {
	s := duel(t,
		`{"name": "Keen", "cost": "free", "attack": {"bonus": 0, "crit_on": 19}, "damage": [{"dice": "1d6+1"}]}`,
		`{"name": "Sweep", "cost": "free", "attack": {"bonus": 0, "graze": 3}, "damage": [{"dice": "5"}]}`,
		`{"name": "Frenzy", "cost": "free", "attack": {"bonus": 0, "advantage_if": {"hurt": true}},
			"damage": [{"dice": "1"}]}`)
	s.D20s(2).Use("ogre", "Frenzy", "Ann")
	s.D20s(19).Use("ogre", "Keen", "Ann")
	s.HasHP("Ann", 22)
	s.D20s(2).Use("ogre", "Sweep", "Ann")
	s.HasHP("Ann", 19)
	s.D20s(2, 15).Use("ogre", "Frenzy", "Ann")
	s.HasHP("Ann", 18)
}

func TestWhatEachConditionDoesToAttacks(t *testing.T) {
	const (
		even   = ")"
		better = ", with advantage)"
		worse  = ", with disadvantage)"
	)
	const bow = `{"name": "Bow", "cost": "free", "attack": {"bonus": 5, "ranged": true}, "damage": [{"dice": "1"}]}`
	for lasting, c := range map[string]struct{ own, melee, ranged string }{
		`"conditions": "blinded"`:                     {worse, better, better},
		`"conditions": "charmed"`:                     {even, even, even},
		`"conditions": "frightened"`:                  {worse, even, even},
		`"conditions": "grappled"`:                    {even, even, even},
		`"conditions": "incapacitated"`:               {even, even, even},
		`"conditions": "invisible"`:                   {better, worse, worse},
		`"conditions": "paralyzed"`:                   {even, better, better},
		`"conditions": "petrified"`:                   {even, better, better},
		`"conditions": "poisoned"`:                    {worse, even, even},
		`"conditions": "prone"`:                       {worse, better, worse},
		`"conditions": "restrained"`:                  {worse, better, better},
		`"conditions": "stunned"`:                     {even, better, better},
		`"conditions": "unconscious"`:                 {worse, better, even},
		`"advantage": true, "guarded": true`:          {better, worse, worse},
		`"disadvantage": true, "exposed": true`:       {worse, better, better},
		`"advantage": true, "conditions": "poisoned"`: {even, even, even},
	} {
		t.Run(lasting, func(t *testing.T) {
			s := duel(t, curse("{"+lasting+"}"), bow)
			s.Use("ogre", "Curse", "Ann")
			attack := func(by, action, on, ac, edge string) {
				if s.D20s(2); edge != even {
					s.D20s(2)
				}
				s.Use(by, action, on)
				s.Said("against AC " + ac + edge)
			}
			attack("Ann", "Sword", "ogre", "12", c.own)
			attack("ogre", "Claw", "Ann", "15", c.melee)
			attack("ogre", "Bow", "Ann", "15", c.ranged)
		})
	}
}

func TestAMeleeHitOnTheParalyzedIsCritical(t *testing.T) {
	s := duel(t, curse(`{"conditions": "paralyzed"}`))
	s.Use("ogre", "Curse", "Ann")
	s.D20s(10, 3).Turn("ogre")
	s.HasHP("Ann", 13)
}

func TestDiceThatAnEffectAddsToAttacksAndHits(t *testing.T) {
	s := duel(t, curse(`{"attack_dice": "1d4", "hit_damage": [{"dice": "1d6", "type": "fire"}], "damage_dice": "-1d4"}`))
	s.Use("ogre", "Curse", "Ann")
	s.D20s(4).Totals(3, 8, -2, 5).Turn("Ann")
	s.Said("(4 + 8 against AC 12)")
	s.HasHP("ogre", 39)
}

func TestAParryIsUsedOnlyWhereItTurnsTheHit(t *testing.T) {
	s := duel(t, `{"name": "Parry", "cost": "reaction", "when": "attacked", "targets": "self", "if": {"melee": true},
		"lasting": [{"ac": 2, "until": "next_attack_on"}]}`)
	s.D20s(9).Turn("Ann")
	s.HasHP("ogre", 43)
	s.D20s(8).Turn("Ann")
	s.Said("uses Parry", "misses after all (8 + 5 against AC 14)")
	s.D20s(8).Turn("Ann") // its reaction is gone
	s.HasHP("ogre", 36)
}

func TestRetaliationFollowsAHit(t *testing.T) {
	s := duel(t, `{"name": "Spines", "cost": "free", "when": "when_hit", "if": {"melee": true},
		"damage": [{"dice": "4"}]}`)
	s.D20s(2).Turn("Ann")
	s.HasHP("Ann", 30)
	s.D20s(15).Turn("Ann")
	s.HasHP("Ann", 26)
}

func TestRiders(t *testing.T) {
	s := duel(t, `{"name": "Gore", "cost": "free", "attack": {"bonus": 5}, "damage": [{"dice": "2"}], "riders": [
		{"if": {"charging": true}, "damage": [{"dice": "1d6"}]},
		{"save": {"ability": "con", "dc": 12}, "lasting": [{"conditions": "poisoned"}]},
		{"if": {"fails_by": 5}, "lasting": [{"name": "Venom", "conditions": "stunned"}]},
		{"if": {"size": "small"}, "slays": true}]}`)
	s.D20s(20, 12).Use("ogre", "Gore", "Ann")
	s.HasHP("Ann", 21) // the charge's die is rolled twice too
	s.Is("Ann", 0)
	s.D20s(10, 8).Use("ogre", "Gore", "Ann")
	s.HasHP("Ann", 19)
	s.Is("Ann", sheets.Poisoned)

	s.Do(func() { s.Get("Ann").End("Gore") })
	s.D20s(10, 7).Use("ogre", "Gore", "Ann")
	s.Is("Ann", sheets.Poisoned|sheets.Stunned)
}

func TestWhatIsSpentOnAHit(t *testing.T) {
	ann := scene.Member("Ann",
		`{"name": "Sneak", "cost": "free", "when": "hit", "once_a_round": true, "if": {"flanked": true},
			"damage": [{"dice": "10"}]}`,
		`{"name": "Twice", "routine": [{"count": 2, "of": ["Sword"]}]}`)
	s := scene.New(t, "5e", party(ann, scene.Member("Bob")), crusher()...)
	s.D20s(15, 15).Turn("Ann")
	s.HasHP("ogre", 26)
	s.Use("ogre", "Crush", "Bob")
	s.D20s(2).Do(func() { s.Get("Ann").Attack(nil) })
	s.D20s(15, 2).Lots(0, 0.999).Do(func() {
		s.HelpChance = 0
		s.PlayTurn(s.Get("Ann"))
	})
	s.HasHP("ogre", 19) // with no ally on their feet
}
