package rules_test

import (
	"math"
	"testing"

	"deathsdoor/play/day"
	"deathsdoor/rules"
	"deathsdoor/rules/seam"
	"deathsdoor/sim"
	"deathsdoor/sim/chain"
)

// With these, a day needs no dice but its d20s. CON is +2, and the fight lasts 5 rounds.
const fixedDice = "overkill=5 fight.damage=3 rules.recovery.hours=2"

func Test5e(t *testing.T) {
	const hits = "fight.hit_chance=100% "
	playScenes(t, load(t, "5e"), fixedDice, []scene{
		{"three successes stabilize", "", d20s(10, 10, 10), "stabilized saves=3 hours=2"},
		{"three failures kill", "", d20s(9, 9, 9), "bled_out saves=3"},
		{"the three need not be in a row", "", d20s(10, 9, 10, 9, 10), "stabilized saves=5 hours=2"},
		{"a natural 20 revives", "", d20s(9, 20), "revived saves=2"},
		{"a natural 1 is critical hit: 2 failures", "", d20s(1, 9), "bled_out saves=2"},
		{"a natural 1 fails whatever the total", "character.death_save.bonus=20", d20s(1, 1), "bled_out saves=2"},
		{"a bonus counts", "character.death_save.bonus=1", d20s(9, 9, 19), "stabilized saves=3 hours=2"},
		{"CON does not count", "character.con=10", d20s(9, 9, 9), "bled_out saves=3"},
		{"advantage takes the higher", "character.death_save.roll=advantage", d20s(1, 20), "revived saves=1"},
		{"disadvantage takes the lower", "character.death_save.roll=disadvantage", d20s(20, 1, 2, 20),
			"bled_out saves=2"},
		{"a 1 is rerolled once", "character.death_save.reroll_ones=yes", d20s(1, 1, 1, 20),
			"revived saves=2|2 failures"},
		{"lower faces can count as a 20", "character.death_save.crit_on=18", d20s(17, 18), "revived saves=2"},
		{"an overkill of the maximum kills", "overkill=30", nil, "massive_damage"},
		{"a smaller overkill does not", "overkill=29", d20s(20), "revived saves=1"},
		{"a hit of the maximum kills", hits + "fight.damage=30", d20s(10), "massive_damage saves=1"},
		{"a melee hit on the unconscious is two failures", hits, d20s(9), "struck_down saves=1"},
		{"a ranged hit is one failure", hits + "fight.hit=ranged", d20s(9, 10), "struck_down saves=2"},
		{"a hit starts the stable dying, on a new tally", hits + "fight.hit=ranged fight.rounds_left=3",
			d20s(10, 10, 10, 9, 9), "bled_out saves=5"},
		{"nobody hits once the fight is over", hits + "fight.rounds_left=0", d20s(9, 20), "revived saves=2"},
		{"Medicine at DC 10 stabilizes", "medic.bonus=2", d20s(9, 7, 9, 8), "stabilized saves=2 hours=2"},
		{"the medic's naturals mean nothing", "medic.bonus=9 medic.arrives=0", d20s(1), "stabilized hours=2"},
		{"healing gets the character up", "healer.arrives=2", d20s(9, 9), "healed saves=2"},
		{"the healer acts before the medic", "healer.arrives=1 medic.bonus=0", d20s(9), "healed saves=1"},
		{"a late healer spares the rest", "healer.arrives=50", d20s(10, 10, 10), "healed saves=3"},
		{"each fall has a new tally", "falls=2", d20s(9, 9, 20, 9, 9, 20), "revived saves=6"},
	})
}

func TestSevereInjury(t *testing.T) {
	const (
		hits    = "fight.hit_chance=100% "
		oneTurn = "fight.rounds_left=1 "
		medic   = "fight.rounds_left=0 medic.arrives=0 medic.bonus=0 "
	)
	playScenes(t, load(t, "severe-injury"), fixedDice, []scene{
		{"hit points mean near misses, scuffs, then injury", "overkill=auto fight.damage=8", nil,
			"never_dying acted=5 hours=8|22 of 30 HP. Unharmed|14 of 30 HP. Scuffed|6 of 30 HP. Really hurt"},
		{"the Zero HP State is awake and not dying", "overkill=0", nil,
			"never_dying acted=5 hours=8|three levels of exhaustion|Hit Dice"},
		{"it holds down to minus CON", "overkill=2", nil, "never_dying acted=5 hours=8"},
		{"it holds at 0 whatever the CON", "overkill=0 character.con=-3", nil, "never_dying acted=5 hours=8"},
		{"death saves begin past it", "overkill=3", d20s(20), "revived saves=1 acted=5 hours=24"},
		{"healing in it waits for a short rest", "overkill=0 healer.arrives=1", nil, "never_dying acted=5 hours=1"},
		{"small blows stay within it", hits + "overkill=0 fight.damage=1 fight.rounds_left=2", nil,
			"never_dying acted=2 hours=8|At -2 HP"},
		{"a blow past it marks no failure", hits + oneTurn + "overkill=0", d20s(20),
			"revived saves=1 acted=1 hours=24"},
		{"its exhaustion does not weaken saves", "", d20s(10, 3, 10, 3, 10, 3), "stabilized saves=3 acted=5 hours=24"},

		{"three Death Marks kill the unconscious", "", d20s(9, 1, 9, 9), "bled_out saves=3"},
		{"but only at the start of the next turn", "healer.arrives=3", d20s(9, 1, 9, 9),
			"healed saves=3 acted=2 hours=168"},
		{"a blow at three Death Marks kills", hits + "character.failures=2", d20s(9, 1), "struck_down saves=1"},
		{"three Stabilization Marks take effect next turn", "", d20s(10, 1, 10, 10),
			"stabilized saves=3 acted=2 hours=24"},
		{"with three of each, death comes first", "character.successes=3 character.failures=3 fight.rounds_left=0",
			nil, "bled_out"},
		{"a last stand ends with the fight", "", d20s(9, 20, 9, 20, 9, 20), "last_stand saves=3 acted=5"},
		{"or when its minutes are up", "character.failures=3 rules.awake.last_stand=2 fight.rounds_left=50", nil,
			"last_stand acted=20"},
		{"nobody can help or harm in a last stand", hits + "character.failures=3 healer.arrives=1 medic.bonus=20",
			nil, "last_stand acted=5"},
		{"there is no last stand after the fight", "fight.rounds_left=3", d20s(9, 20, 9, 20, 9, 20),
			"bled_out saves=3 acted=3"},

		{"keep fighting at DC 5 with no mark", oneTurn, d20s(10, 3, 20), "revived saves=2 acted=1 hours=24"},
		{"pass out under DC 5", oneTurn, d20s(10, 2, 20), "revived saves=2 hours=24"},
		{"keep fighting at DC 10 with one mark", oneTurn, d20s(9, 8, 20), "revived saves=2 acted=1 hours=72"},
		{"pass out under DC 10", oneTurn, d20s(9, 7, 20), "revived saves=2 hours=72"},
		{"keep fighting at DC 15 with two marks", oneTurn, d20s(1, 13, 20), "revived saves=2 acted=1 hours=168"},
		{"pass out under DC 15", oneTurn, d20s(1, 12, 20), "revived saves=2 hours=168"},
		{"keep fighting at DC 20 with three marks", "character.failures=2", d20s(9, 18), "last_stand saves=1 acted=5"},
		{"pass out under DC 20", "character.failures=2", d20s(9, 17), "bled_out saves=1"},
		{"a retry may wake someone who passed out", "rules.awake.retry=yes fight.rounds_left=2",
			d20s(10, 1, 10, 3, 20), "revived saves=3 acted=1 hours=24|Wakes up"},

		{"the medic restores at DC 5", medic + "character.successes=2", d20s(5), "stabilized hours=8"},
		{"a miss does nothing", medic + "character.successes=2", d20s(4, 20), "revived saves=1 hours=24"},
		{"the medic repairs at DC 10 with one mark", medic + "character.failures=1", d20s(10, 20),
			"revived saves=1 hours=72|against 10|0 failures"},
		{"the medic repairs at DC 20 with three marks", medic + "character.failures=3 medic.bonus=1", d20s(19, 20),
			"revived saves=1 hours=168"},
		{"and under that DC the patient dies", medic + "character.failures=3 medic.bonus=1", d20s(18), "bled_out"},
		{"a 20 repairs two marks at any DC", medic + "character.failures=3 medic.bonus=-10", d20s(20, 20),
			"revived saves=1 hours=168|0 successes, 1 failure."},
		{"a 20 restores two marks", medic + "character.successes=1", d20s(20), "stabilized hours=8"},
		{"a 1 adds a Death Mark", medic + "character.failures=2 medic.bonus=50", d20s(1), "bled_out"},
		{"a 1 removes a Stabilization Mark", medic + "character.successes=2 medic.bonus=50", d20s(1, 20),
			"revived saves=1 hours=24|1 success, 0 failures"},
		{"a 1 at three Death Marks kills", medic + "character.failures=3", d20s(1), "medic_error"},
		{"the medic waits at three Stabilization Marks", medic + "character.successes=3", nil,
			"stabilized hours=8|waits"},
		{"the medic may restore despite a mark", medic +
			"character.successes=2 character.failures=1 medic.repair_at=2", d20s(10), "stabilized hours=8"},
	})
}

func TestVF5E(t *testing.T) {
	const (
		hits    = "fight.hit_chance=100% "
		resting = "fight.rounds_left=0 character.successes=2 "
		limb    = "character.failures=1 "
	)
	playScenes(t, load(t, "vf5e"), fixedDice, []scene{
		{"the dying are prone and dazed", "", d20s(10, 20), "revived saves=2 acted=1|Prone and dazed"},
		{"falling behind is unconscious, and catching up wakes", "", d20s(9, 10, 20),
			"revived saves=3 acted=1|Passes out|Wakes up"},
		{"the save is unmodified", "character.death_save.bonus=10", d20s(9, 9, 20, 9), "bled_out saves=3"},
		{"a natural 1 is two failures", "", d20s(1, 20, 9), "bled_out saves=2"},
		{"any attack is critical, even on the awake", hits + "fight.hit=ranged", d20s(10, 20, 20),
			"revived saves=2 acted=1|2 failures"},
		{"area damage is no attack", hits + "fight.hit=area", d20s(10, 20),
			"revived saves=2 acted=1|1 success, 1 failure."},
		{"enemies may single out the awake", "fight.hit_chance_awake=100%", d20s(10, 20, 10),
			"struck_down saves=2 acted=2"},

		{"a Hero Die turns a failure into a success", "character.hero_dice=1 character.hero_die_at=1", d20s(9, 9, 20),
			"revived saves=3 acted=2|1 success, 0 failures"},
		{"a Hero Die turns only one of a natural 1's", "character.hero_dice=2 character.hero_die_at=1", d20s(1, 20),
			"revived saves=2 acted=1|1 success, 1 failure."},
		{"a Hero Die is kept for the third failure", "character.hero_dice=1", d20s(9, 9, 20, 9, 9), "bled_out saves=4"},
		{"Hero Dice last the day", "character.hero_dice=1 character.hero_die_at=1 falls=2", d20s(9, 20, 9, 20),
			"revived saves=4 acted=1"},
		{"someone awake drinks a potion", "character.potions=1", d20s(9, 10), "healed saves=2 acted=1"},
		{"a wild shape holds off the saves for the fight", "character.wild_shapes=1", d20s(10, 20),
			"revived saves=2 acted=5"},
		{"a wild shape absorbs its hits", hits + "character.wild_shapes=1", d20s(10, 20),
			"revived saves=2 acted=2|The wild shape ends"},
		{"wild shapes can be barred", "character.wild_shapes=1 rules.awake.wild_shape=no", d20s(10, 20),
			"revived saves=2 acted=1"},

		{"stabilizing awake stays awake", "", d20s(10, 10, 10, 14), "stabilized saves=3 acted=5 hours=2"},
		{"stabilizing unconscious stays so", "medic.bonus=0", d20s(9, 10, 14), "stabilized saves=1 hours=2"},
		{"the recovery DC falls by 4 each 2 hours", resting, d20s(10, 13, 9, 5, 2), "stabilized saves=1 hours=8"},
		{"failing at DC 4 is a relapse", resting, d20s(10, 13, 9, 5, 1, 20), "revived saves=2 hours=8 relapsed"},
		{"failures last into a relapse", resting + "character.failures=2", d20s(10, 1, 1, 1, 1, 9),
			"bled_out saves=2 hours=8 relapsed"},
		{"a relapse restarts the whole process", resting, d20s(10, 1, 1, 1, 1, 10, 10, 10, 13, 10),
			"stabilized saves=4 hours=12 relapsed"},

		{"failures last from fall to fall", "falls=2", d20s(9, 20, 1), "bled_out saves=3"},
		{"Restoration removes them", "falls=2 rest.restoration=1", d20s(9, 20, 1, 20, 20), "revived saves=4"},

		{"the second failure calls for a wound roll", "", d20s(9, 9, 7, 20),
			"revived saves=3 scar|stand-in wound table"},
		{"a good CON save escapes a wound", "", d20s(9, 9, 8, 20), "revived saves=3"},
		{"a worse one is a worse wound", limb + "character.con=0", d20s(9, 1, 20),
			"revived saves=2 lost_limb|It strikes the"},
		{"the worst wound of the day is kept", limb + "falls=2 rest.restoration=1", d20s(9, 1, 20, 9, 7, 20),
			"revived saves=4 lost_extremity"},
		{"a failure that kills calls for no roll", limb, d20s(1), "bled_out saves=1"},
	})
}

func TestHouseRuleKeys(t *testing.T) {
	playScenes(t, load(t, "5e"), fixedDice, []scene{
		{"the DC rises with failures", "rules.death_save.dc_per_failure=2", d20s(9, 11, 13), "bled_out saves=3"},
		{"the DC rises with falls", "rules.death_save.dc_per_fall=5 falls=2", d20s(20, 14, 14, 14), "bled_out saves=4"},
		{"CON is added", "rules.death_save.add_con=yes", d20s(8, 8, 8), "stabilized saves=3 hours=2"},
		{"a 20 stabilizes", "rules.death_save.natural_20=stabilize", d20s(20), "stabilized saves=1 hours=2"},
		{"a 20 is two successes", "rules.death_save.natural_20=double", d20s(20, 10), "stabilized saves=2 hours=2"},
		{"a 20 is one success", "rules.death_save.natural_20=success", d20s(20, 20, 20), "stabilized saves=3 hours=2"},
		{"no massive damage", "rules.massive_damage=no overkill=99", d20s(20), "revived saves=1"},
		{"melee is not critical on the awake", "rules.awake.rule=always fight.hit_chance=100%", d20s(9, 20),
			"revived saves=2 acted=1"},
		{"three levels of exhaustion give disadvantage", "rules.exhaustion.per_fall=3", d20s(20, 10, 20, 20),
			"revived saves=2 exhaustion=3"},
		{"which cancels advantage", "rules.exhaustion.at_zero=3 character.death_save.roll=advantage", d20s(20),
			"revived saves=1"},
		{"the penalty is 2 a level", "rules.exhaustion.per_failure=1 rules.exhaustion.effect=penalty",
			d20s(9, 11, 14, 20), "revived saves=4 exhaustion=2"},
		{"six levels kill", "rules.exhaustion.per_fall=1 rules.exhaustion.at_zero=5", nil, "exhaustion"},
		{"a wound on starting to die", "rules.wounds.at_failures=0 rules.wounds.roll=d20 rules.wounds.modifier=-1",
			d20s(10, 20), "revived saves=1 scar"},
	})
}

// The rules here roll dice other than the d20, so they are checked by their exact odds.
func TestRulesWithOtherDice(t *testing.T) {
	const certainLostLimb = "character.failures=1 rules.death_save.dc=100 rules.death_save.natural_1=1 " +
		"rules.wounds.modifier=-100 healer.arrives=1 "
	hours := func(_ chain.Ending, _ float64, counts [3]float64) float64 { return counts[seam.Hours] }
	lostLimb := func(e chain.Ending, chance float64, _ [3]float64) float64 {
		if day.OutcomeOf(e).Wound == 1 {
			return chance
		}
		return 0
	}
	for _, c := range []struct {
		rule, ruleset, set string
		of                 func(e chain.Ending, chance float64, counts [3]float64) float64
		want               float64
	}{
		{"the stable wake in 1d4 hours", "5e", "medic.bonus=20 medic.arrives=0", hours, 2.5},
		{"a last stand lasts 1d3 minutes", "severe-injury", "overkill=9 character.failures=3 fight.rounds_left=100",
			func(_ chain.Ending, _ float64, counts [3]float64) float64 { return counts[seam.TurnsActed] }, 20},
		// The second try cannot fail, so recovery needs two unbroken blocks in a row: six on average.
		{"interrupted rest begins again", "vf5e",
			"medic.bonus=20 medic.arrives=0 rest.interrupted=50% rules.recovery.dc=50 rules.recovery.dc_step=-50",
			hours, 12},
		{"a mundane shield lessens no wound", "vf5e", certainLostLimb + "character.shield=mundane", lostLimb, 0.95},
		{"a magic shield lessens wounds to the arms", "vf5e", certainLostLimb + "character.shield=magic", lostLimb,
			0.95 / 2},
	} {
		t.Run(c.rule, func(t *testing.T) {
			got := 0.0
			for _, e := range compile(t, cellOf(t, load(t, c.ruleset), c.set)).Solution.Endings {
				got += c.of(e.Ending, e.Chance, e.Counts)
			}
			if math.Abs(got-c.want) > 1e-12 {
				t.Errorf("got %v, want %v", got, c.want)
			}
		})
	}
}

func TestShieldArmTakesOneArmWoundInFour(t *testing.T) {
	player := cellOf(t, load(t, "vf5e"), fixedDice+" character.shield=mundane character.failures=1").Model().Player()
	said := map[string]float64{}
	const days = 4000
	for seed := range uint64(days) {
		seq, err := player.Narrate(t.Context(), seed, d20s(9, 1, 20))
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range seq.Events {
			said[e.Text]++
		}
	}
	for text, p := range map[string]float64{
		"It strikes the shield arm.": 1. / 8, "The shield is destroyed.": 1. / 8, "It strikes the weapon arm.": 3. / 8,
		"It strikes the left leg.": 1. / 4, "It strikes the right leg.": 1. / 4,
	} {
		if got := said[text] / days; math.Abs(got-p) > 4*math.Sqrt(p*(1-p)/days) {
			t.Errorf("%q in %v of days, want %v", text, got, p)
		}
	}
}

func TestDaysThatNeverEndAreRefused(t *testing.T) {
	for name, c := range map[string]struct {
		ruleset   *rules.Ruleset
		set, loop string
	}{
		"a sure medic and no recovery": {load(t, "vf5e"), "medic.bonus=20 medic.arrives=0 rules.recovery.dc=100",
			"rests, relapses, is saved and rests again, for ever"},
		"a turn that does nothing": {mustScript(t, "def on_turn():\n    pass"), "",
			"stays dying, round after round, for ever. In "},
		"a rest that never finishes": {mustScript(t,
			"def on_turn():\n    stabilize()\ndef on_rest():\n    keep_resting()"), "", "rests, block after block"},
	} {
		t.Run(name, func(t *testing.T) {
			model := cellOf(t, c.ruleset, c.set).Model()
			_, err := model.Compile(t.Context(), sim.CompileOptions{})
			wantError(t, err, "the day never ends: in fall 1", c.loop)
			_, err = model.Player().Narrate(t.Context(), 1, nil)
			wantError(t, err, "never ends")
		})
	}
}
