package rules_test

import (
	"context"
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"deathsdoor/play"
	"deathsdoor/play/day"
	"deathsdoor/sim"
	"deathsdoor/sim/chain"
	"deathsdoor/sim/sample"
)

// percent words an exact chance as a figure to ten decimals.
func percent(chance float64) string { return fmt.Sprintf("%.10f", 100*chance) }

func TestFiguresOfOtherGamesAndExamples(t *testing.T) {
	const fromDying1, fromDying2 = 1586. / 5143, 3054. / 5143
	const noHero = "character.hero_dice=0 "
	const threeFailures = 0.404875 // the chance of death in 5e
	for _, c := range []struct{ ruleset, set, death string }{
		{"pf2e", "", percent(0)},
		{"pf2e", noHero, percent(fromDying1)},
		{"pf2e", noHero + "rules.critical_chance=100%", percent(fromDying2)},
		{"pf2e", noHero + "rules.wounded=1", percent(fromDying2)},
		{"pf2e", noHero + "rules.wounded=1 falls=2", percent(1 - (1-fromDying2)*(1-fromDying1))},
		{"pf2e", noHero + "falls=2 rules.wounded_stays=true", percent(1 - (1-fromDying1)*(1-fromDying2))},
		{"pf2e", noHero + "falls=4 healer.arrives=1", percent(0)},
		{"pf2e", noHero + "falls=4 healer.arrives=1 rules.wounded_stays=true", percent(1)},
		{"pf2e", noHero + "rules.toughness=true", "23.810"},
		{"pf2e", noHero + "character.death_save.roll=advantage", "4.3012"},
		{"pf2e", noHero + "character.death_save.roll=disadvantage", "70.4034"},
		{"pf2e", noHero + "character.death_save.bonus=5", percent(fromDying1)},
		{"pf1e", "character.con=0 overkill=1 rules.tended=true", "3.446"},
		{"pf1e", "character.con=0 overkill=5 rules.tended=true", "32.13"},
		{"pf1e", "character.con=0 overkill=9", percent(1 - 0.1*0.1)}, // a 19 or 20 to stabilize, and again to wake
		{"3.5e", "overkill=1 rules.tended=true", "38.742"},
		{"3.5e", "overkill=5 rules.tended=true", "59.049"},
		{"3.5e", "overkill=5", percent(math.Pow(0.9, 5) * (1 + 5*0.1))}, // five failures before two successes
		{"3.5e", "overkill=5 healer.arrives=99", "59.049"},
		{"3.5e", "overkill=5 healer.arrives=99 healer.chance=0%", percent(math.Pow(0.9, 5) * (1 + 5*0.1))},
		{"3.5e", "character.max_hp=50 fight.damage=50", percent(0.6)},
		{"3.5e", "character.max_hp=98 fight.damage=49", percent(0)},
		{"3.5e", "character.max_hp=50 fight.damage=50 rules.massive_damage=false", percent(0)},
		{"4e", "", "72.900"},
		{"4e", "character.death_save.bonus=1", "51.200"},
		{"4e", "character.death_save.bonus=2", "34.300"},
		{"4e", "falls=2", percent(1 - 0.271*0.271)},
		{"13th-age", "", "31.641"},
		{"13th-age", "falls=2", percent(1 - math.Pow(1-math.Pow(0.75, 4), 2))},
		{"shadowdark", "character.con=0", "88.110"},
		{"shadowdark", "character.con=0 rules.last_turn_rolls=false", "92.747"},
		{"5e-2024", "", percent(threeFailures)},
		{"daggerheart", "", percent(66. / 144)},
		{"daggerheart", "rules.move=avoid_death fight.hit_chance=100%", percent(0)},
		{"daggerheart", "rules.move=blaze_of_glory healer.arrives=0 medic.bonus=9 medic.arrives=0", percent(1)},
		{"dragonbane", "rules.con_score=10", percent(0.5)},
		{"dragonbane", "", "34.267"},
		{"dragonbane", "rules.con_score=15", "15.122"},
		{"draw-steel", "", percent(0)},
		{"draw-steel", "rules.acts=always overkill=10 fight.rounds_left=1", percent(0.5)},
		{"draw-steel", "rules.acts=always overkill=10 fight.rounds_left=1 rules.action_cost=-1d6", percent(0.5)},
		{"draw-steel", "rules.acts=always overkill=10 fight.rounds_left=1 character.level=3", percent(5. / 6)},
		{"draw-steel", "rules.acts=always overkill=10 fight.rounds_left=1 rules.level=3", percent(5. / 6)},
		{"savage-worlds", "", percent(283. / 468)},
		{"savage-worlds", "rules.wound_penalty=-3", percent(283. / 468)},
		{"3.5e", "overkill=-5 rules.tended=true", "59.049"},
		{"5e+negative-hp+exhaustion-not-saves", "rules.when.turn.damage=-30 healer.arrives=1", percent(1)},

		{"5e.star", "", percent(threeFailures)},
		{"5e.star", "character.max_hp=12 overkill=0 fight.damage=1d8+3 fight.hit_chance=100% fight.rounds_left=1",
			"87.8906"},
		{"lucky.star", "", "23.03"},
		{"acting-costs-a-failure.star", "", "62.69"},
		{"rising-dc.star", "", "44.79"},
		{"last-action.star", "", percent(threeFailures)},
		{"save-at-end-of-turn.star", "", percent(threeFailures)},
		{"stunned-then-unconscious.star", "", percent(threeFailures)},
		{"roll-on-when-stable.star", "", percent(threeFailures)},
		{"first-success-stabilizes.star", "", percent(threeFailures - 0.5*0.265)}, // 26.5% die after one success
		{"stable-after-the-fight.star", "fight.rounds_left=2", percent(0.05*0.05 + 2*0.05*0.4)},
	} {
		_, decimals, _ := strings.Cut(c.death, ".")
		got := 100 * death(t, cellOf(t, load(t, c.ruleset), c.set))
		if fmt.Sprintf("%.*f", len(decimals), got) != c.death {
			t.Errorf("%s %s: death is %v%%, want %s%%", c.ruleset, c.set, got, c.death)
		}
	}
}

var busyDays = []string{
	"",
	"medic.bonus=1 medic.arrives=0",
	"fight.hit_chance=30% character.max_hp=12 falls=3 medic.bonus=1d4-1",
	"fight.hit_chance=25% fight.hit=ranged medic.bonus=3 medic.arrives=2 healer.arrives=3 healer.chance=40% falls=4",
	"fight.hit_chance=60% fight.hit=area healer.arrives=9 overkill=3d20-5 falls=2 fight.rounds_left=7",
	"character.death_save.bonus=1d4 character.death_save.roll=disadvantage character.death_save.reroll_ones=yes " +
		"character.death_save.crit_on=18 falls=2",
}

func TestExamplesEqualTheirKeys(t *testing.T) {
	for _, c := range []struct{ script, parameters, keys string }{
		{"5e.star", "", ""},
		{"5e.star", "rules.dc=13", "rules.death_save.dc=13"},
		{"lucky.star", "rules.points=0", ""},
		{"rising-dc.star", "", "rules.negative_hp.tracked=true rules.negative_hp.dc_every=5"},
		{"acting-costs-a-failure.star", "",
			"rules.awake.rule=always rules.when.act.failures=1 character.holds_back_at=2"},
	} {
		script := load(t, c.script)
		for _, day := range busyDays {
			got, want := cellOf(t, script, day+" "+c.parameters), cellOf(t, load(t, "5e"), day+" "+c.keys)
			if d := difference(compile(t, got).Solution, compile(t, want).Solution); d != "" {
				t.Errorf("%s %s %s: %s", c.script, c.parameters, day, d)
			}
		}
	}
}

func TestScriptsWithScriptedDice(t *testing.T) {
	const hits = "fight.hit_chance=100% "
	for name, scenes := range map[string][]scene{
		"pf2e": {
			{"a success ends dying 1", "", d20s(11), "stabilized saves=1"},
			{"a natural 1 adds two, and dying 4 kills", "", d20s(1, 12), "bled_out saves=2|A natural 1: dying 1 → 3."},
			{"Diehard lasts to dying 5", "rules.dies_at=5", d20s(1, 12, 20, 20), "stabilized saves=4"},
			{"first aid comes before the first check", "medic.bonus=0", d20s(16), "stabilized"},
			{"first aid can fumble", "medic.bonus=0 rules.doomed=2", d20s(6), "medic_error"},
			{"wounded 3 makes a fall deadly", "rules.wounded=3", nil, "struck_down"},
			{"hero points are spent at the brink", "character.hero_dice=1", d20s(10, 10, 10),
				"stabilized saves=3|best play is to spend"},
			{"a spare hero point rerolls", "character.hero_dice=2 falls=2", d20s(1, 11, 11),
				"stabilized saves=2|best play is to reroll"},
			{"a check with fortune is not rerolled", "character.hero_dice=2 falls=2 character.death_save.roll=advantage",
				d20s(2, 2, 20, 20, 20, 20), "stabilized saves=3"},
			{"twice the maximum kills", "overkill=60", nil, "massive_damage"},
		},
		"pf1e": {
			{"0 HP is disabled", "overkill=0", nil, "never_dying acted=5"},
			{"the HP below 0 weigh on the check", "rules.tended=true", d20s(12, 14), "stabilized saves=2"},
			{"minus the CON score kills", "overkill=13", d20s(19), "bled_out saves=1"},
			{"the untended bleed by the hour", "", d20s(13, 12, 14), "stabilized saves=3|hourly check|HP -5 → -6"},
			{"a medic who fails still tends", "medic.bonus=0", d20s(12, 1, 14), "stabilized saves=2"},
		},
		"4e": {
			{"10 to 19 does nothing", "", d20s(10, 19, 10, 19, 20), "revived saves=5"},
			{"minus half the maximum kills", hits + "fight.damage=10", d20s(10), "struck_down saves=1"},
			{"a Heal check needs 15", "medic.bonus=0", d20s(10, 14, 10, 15), "stabilized saves=2"},
			{"a second wind needs 10", "medic.bonus=0 rules.second_wind=true", d20s(10, 10), "healed saves=1"},
		},
		"13th-age": {
			{"the stable roll on, and cannot fail", "medic.bonus=0", d20s(1, 10, 1, 1, 1, 16), "revived saves=5"},
		},
		"shadowdark": {{"the timer's last turn has a roll", "rules.timer=0", d20s(19, 20), "revived saves=2"}},
		"daggerheart": {
			{"a blaze of glory is one action", "rules.move=blaze_of_glory", nil, "last_stand acted=1"},
			{"a low roll scars", "rules.move=avoid_death rules.scar_die=d20 rules.level=4", d20s(4),
				"never_dying scar"},
			{"by the character's level", "rules.move=avoid_death rules.scar_die=d20 character.level=7", d20s(7),
				"never_dying scar"},
		},
		"dragonbane": {
			{"a 1 is two successes", "", d20s(1, 12), "revived saves=2"},
			{"a 20 is two failures, and a blow one", hits, d20s(20), "struck_down saves=1"},
			{"an ally rolls under the skill", "medic.bonus=1", d20s(13, 12, 13, 11), "healed saves=2"},
		},
		"draw-steel": {
			{"actions cost Stamina while it is safe", "rules.action_cost=1", nil, "revived acted=2|Holds back"},
			{"heals count up from below 0", "overkill=12 medic.bonus=0 rules.acts=never", nil,
				"healed|Stamina -12 → -2"},
		},
		"lucky.star": {
			{"the point is spent on a deadly save", "", d20s(9, 9, 9, 20), "revived saves=3"},
			{"there is only one", "", d20s(1, 1, 9), "bled_out saves=2"},
		},
		"acting-costs-a-failure.star": {
			{"each turn taken costs a failure", "", d20s(10, 10, 9), "bled_out saves=3 acted=2"},
			{"being awake is not acting", "rules.acts_below=0", d20s(10, 10, 20), "revived saves=3"},
		},
		"rising-dc.star": {
			{"blows raise the DC", hits + "fight.hit=area fight.damage=5 fight.rounds_left=1", d20s(11, 11, 11),
				"bled_out saves=3|against 11|against 12"},
		},
		"last-action.star": {
			{"the final failure buys an action", "healer.arrives=2", d20s(1, 9), "last_stand saves=2 acted=1"},
		},
		"save-at-end-of-turn.star": {{"the deadly turn is played", "", d20s(1, 9), "bled_out saves=2 acted=2"}},
		"stunned-then-unconscious.star": {
			{"each failure is a step", "", d20s(10, 9, 9, 9), "bled_out saves=4 acted=1|Stunned|Is now unconscious"},
		},
		"roll-on-when-stable.star": {{"a later 20 counts", "", d20s(10, 10, 10, 1, 20), "revived saves=3"}},
		"first-success-stabilizes.star": {
			{"at once", "fight.rounds_left=0 healer.arrives=9", d20s(10), "healed saves=1|Stable"},
			{"but not after a failure", "", d20s(9, 10, 10, 20), "revived saves=4"},
		},
		"stable-after-the-fight.star": {
			{"no save after it", "fight.rounds_left=1 healer.arrives=9", d20s(1), "healed saves=1|Stable"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			playScenes(t, load(t, name), "overkill=5 fight.damage=3 character.hero_dice=0", scenes)
		})
	}
}

// builtinScripts returns the names of the built-in rulesets that are scripts.
func builtinScripts() []string {
	paths, _ := filepath.Glob("builtin/*.star")
	for i, path := range paths {
		paths[i] = strings.TrimSuffix(filepath.Base(path), ".star")
	}
	return paths
}

// allScripts adds the examples.
func allScripts() []string {
	names := builtinScripts()
	paths, _ := filepath.Glob(filepath.Join(examples, "*.star"))
	for _, path := range paths {
		names = append(names, filepath.Base(path))
	}
	return names
}

func TestOtherGamesSayThatRecoveryIsNotModelled(t *testing.T) {
	for _, name := range allScripts() {
		models := play.Day.Cell(load(t, name), nil).ModelsRecovery()
		if isExample := strings.HasSuffix(name, ".star"); models != isExample {
			t.Errorf("%s: ModelsRecovery is %t", name, models)
		}
	}
}

func TestEarlierBuiltinsKeepTheirRulesAndTheirCredit(t *testing.T) {
	for _, c := range []struct{ release, name, label, oldRules string }{
		{"2d0e2f7", "3.5e", "D&D 3.5 (earlier rules)", "rules.tended=true rules.massive_damage=false"},
		{"2d0e2f7", "shadowdark", "Shadowdark", ""},
		{"6d96b66", "pf2e", "Pathfinder 2e (earlier rules)", "character.hero_dice=0"},
		{"6d96b66", "daggerheart", "Daggerheart (earlier rules)", ""},
		{"6d96b66", "draw-steel", "Draw Steel (earlier rules)", ""},
		{"6d96b66", "savage-worlds", "Savage Worlds", ""},
	} {
		stored, now := loadFrom(t, "testdata/"+c.release, c.name+".star"), load(t, c.name)
		about := play.Day.Cell(stored, nil).About(nil)
		if about.Label != c.label || about.Credit != now.Source {
			t.Errorf("%s is shown as %+v", c.name, about)
		}
		for _, day := range busyDays {
			then, today := compile(t, cellOf(t, stored, day)), compile(t, cellOf(t, now, day+" "+c.oldRules))
			if d := difference(then.Solution, today.Solution); d != "" {
				t.Errorf("%s %s: %s", c.name, day, d)
			}
		}
	}
}

func TestPlaySamplingAndSolverAgreeOnScripts(t *testing.T) {
	for _, name := range allScripts() {
		t.Run(name, func(t *testing.T) {
			c := cellOf(t, load(t, name), "falls=2 fight.hit_chance=20% medic.bonus=1 medic.arrives=2 "+
				"healer.arrives=3 healer.chance=30% character.hero_dice=1")
			compiled := compile(t, c)
			const sampled, played = 200_000, 3000
			job := sim.Job{
				Model: c.Model(), Stream: sim.NewStream(1, c.Identity()),
				Compiled: func(context.Context) (*sim.Compiled, error) { return compiled, nil },
				Done: func(tally *sample.Tally, err error) error {
					if err == nil {
						checkTally(t, "sampled", tally, sampled, compiled.Solution)
					}
					return err
				},
			}
			if err := sim.Sample(t.Context(), []sim.Job{job}, sampled, 2, func(int) {}); err != nil {
				t.Fatal(err)
			}
			var tally sample.Tally
			player := compiled.Player()
			for seed := range uint64(played) {
				seq, err := player.Play(t.Context(), seed)
				if err != nil {
					t.Fatal(err)
				}
				tally.End(seq.Ending, seq.Counts)
			}
			checkTally(t, "played", &tally, played, compiled.Solution)
		})
	}
}

// checkTally allows 4.5 standard errors, and a share two sequences more, since rare endings are not normal.
func checkTally(t *testing.T, how string, tally *sample.Tally, runs float64, exact *chain.Solution) {
	var means [3]float64
	seen := 0.0
	for _, e := range exact.Endings {
		_, _, n := tally.Mean(0, func(other chain.Ending) bool { return other == e.Ending })
		if want := e.Chance * runs; math.Abs(float64(n)-want) > 4.5*math.Sqrt(want*(1-e.Chance))+2 {
			t.Errorf("%s %+v %d times, want about %.1f", how, day.OutcomeOf(e.Ending), n, want)
		}
		seen += float64(n)
		for k, count := range e.Counts {
			means[k] += count
		}
	}
	if seen != runs {
		t.Errorf("%s %v sequences with endings that the solver knows, of %v", how, seen, runs)
	}
	for k, want := range means {
		got, se, _ := tally.Mean(k, func(chain.Ending) bool { return true })
		if math.Abs(got-want) > 4.5*se+1e-12 {
			t.Errorf("%s counter %d is %v ± %v, want %v", how, k, got, se, want)
		}
	}
}

func BenchmarkScriptedCell(b *testing.B) {
	for _, name := range append(builtinScripts(), "5e.star") {
		c := cellOf(b, load(b, name), "medic.bonus=2")
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				compile(b, c)
			}
		})
	}
}
