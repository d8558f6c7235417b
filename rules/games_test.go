package rules_test

import (
	"context"
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"deathsdoor/rules"
	"deathsdoor/sim"
)

func TestFiguresOfOtherGamesAndExamples(t *testing.T) {
	for _, c := range [][3]string{
		{"pf2e", "", fmt.Sprintf("%.10f", 100*1586./5143)},
		{"pf2e", "rules.critical_chance=100%", fmt.Sprintf("%.10f", 100*3054./5143)},
		{"pf2e", "falls=2", fmt.Sprintf("%.10f", 100*(1-(1-1586./5143)*(1-3054./5143)))},
		{"pf2e", "rules.toughness=true", "23.810"},
		{"pf1e", "character.con=0 overkill=1", "3.446"},
		{"pf1e", "character.con=0 overkill=5", "32.13"},
		{"3.5e", "overkill=1", "38.742"},
		{"3.5e", "overkill=5", "59.049"},
		{"4e", "", "72.900"},
		{"4e", "character.death_save.bonus=1", "51.200"},
		{"4e", "character.death_save.bonus=2", "34.300"},
		{"13th-age", "", "31.641"},
		{"shadowdark", "character.con=0", "88.110"},
		{"shadowdark", "character.con=0 rules.last_turn_rolls=false", "92.747"},
		{"5e.star", "", "40.4875"},
		{"lucky.star", "", "23.03"},
		{"acting-costs-a-failure.star", "", "62.69"},
		{"rising-dc.star", "", "44.79"},
	} {
		_, decimals, _ := strings.Cut(c[2], ".")
		if got := 100 * death(t, cellOf(t, load(t, c[0]), c[1])); fmt.Sprintf("%.*f", len(decimals), got) != c[2] {
			t.Errorf("%s %s: death is %v%%, want %s%%", c[0], c[1], got, c[2])
		}
	}
}

var busyDays = []string{
	"",
	"medic.bonus=1 medic.arrives=0",
	"fight.hit_chance=30% character.max_hp=12 falls=3",
	"fight.hit_chance=25% fight.hit=ranged medic.bonus=3 medic.arrives=2 healer.arrives=3 healer.chance=40% falls=4",
	"fight.hit_chance=60% fight.hit=area healer.arrives=9 overkill=3d20-5 falls=2 fight.rounds_left=7",
	"character.death_save.bonus=1d4 character.death_save.roll=disadvantage character.death_save.reroll_ones=yes character.death_save.crit_on=18 falls=2",
}

func TestExamplesReduceTo5e(t *testing.T) {
	for _, c := range [][3]string{
		{"5e.star", "", ""},
		{"5e.star", "rules.dc=13", "rules.death_save.dc=13"},
		{"lucky.star", "rules.points=0", ""},
		{"rising-dc.star", "rules.hp_per_step=100 fight.damage=1d4 overkill=7", "fight.damage=1d4 overkill=7"},
		{"rising-dc.star", "overkill=11 fight.hit_chance=0", "overkill=11 fight.hit_chance=0 rules.death_save.dc=12"},
	} {
		script := load(t, c[0])
		for _, day := range busyDays {
			got, want := cellOf(t, script, day+" "+c[1]), cellOf(t, load(t, "5e"), day+" "+c[2])
			if d := difference(compile(t, got).Solution, compile(t, want).Solution); d != "" {
				t.Errorf("%s %s %s: %s", c[0], c[1], day, d)
			}
		}
	}
}

func TestScriptsWithScriptedDice(t *testing.T) {
	const hits = "fight.hit_chance=100% "
	for name, scenes := range map[string][]scene{
		"pf2e": {
			{"a success ends dying 1", "", d20s(11), "stabilized saves=1"},
			{"a natural 1 adds two, and dying 4 kills", "", d20s(1, 12), "bled_out saves=2"},
			{"Diehard lasts to dying 5", "rules.dies_at=5", d20s(1, 12, 20, 20), "stabilized saves=4"},
			{"first aid comes before the first check", "medic.bonus=0", d20s(16), "stabilized"},
			{"first aid can fumble", "medic.bonus=0 rules.doomed=2", d20s(6), "medic_error"},
			{"wounded 3 makes the next fall deadly", "falls=4 healer.arrives=1", nil, "struck_down"},
			{"hero points are spent at the brink", "character.hero_dice=1", d20s(10, 10, 10), "stabilized saves=3|best play is to spend"},
			{"twice the maximum kills", "overkill=60", nil, "massive_damage"},
		},
		"pf1e": {
			{"0 HP is disabled", "overkill=0", nil, "never_dying acted=5"},
			{"the HP below 0 weigh on the check", "", d20s(12, 14), "stabilized saves=2"},
			{"minus the CON score kills", "overkill=13", d20s(19), "bled_out saves=1"},
		},
		"4e": {
			{"10 to 19 does nothing", "", d20s(10, 19, 10, 19, 20), "revived saves=5"},
			{"minus half the maximum kills", hits + "fight.damage=10", d20s(10), "struck_down saves=1"},
		},
		"13th-age":   {{"the stable roll on, and cannot fail", "medic.bonus=0", d20s(1, 10, 1, 1, 1, 16), "revived saves=5"}},
		"shadowdark": {{"the timer's last turn has a roll", "rules.timer=0", d20s(19, 20), "revived saves=2"}},
		"lucky.star": {
			{"the point is spent on a deadly save", "", d20s(9, 9, 9, 20), "revived saves=3"},
			{"there is only one", "", d20s(1, 1, 9), "bled_out saves=2"},
		},
		"acting-costs-a-failure.star": {
			{"each turn taken costs a failure", "", d20s(10, 10, 9), "bled_out saves=3 acted=2"},
			{"being awake is not acting", "rules.acts_below=0", d20s(10, 10, 20), "revived saves=3"},
		},
		"rising-dc.star": {{"blows raise the DC", hits + "fight.hit=area fight.damage=5 fight.rounds_left=1", d20s(11, 11, 11), "bled_out saves=3|against 11|against 12"}},
	} {
		t.Run(name, func(t *testing.T) { playScenes(t, load(t, name), "overkill=5 fight.damage=3", scenes) })
	}
}

func TestPlaySamplingAndSolverAgreeOnScripts(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(examples, "*.star"))
	names := rules.Builtins()[3:]
	for _, path := range paths {
		names = append(names, filepath.Base(path))
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			c := cellOf(t, load(t, name), "falls=2 fight.hit_chance=20% medic.bonus=1 medic.arrives=2 healer.arrives=3 healer.chance=30% character.hero_dice=1")
			compiled := compile(t, c)
			const sampled, played = 200_000, 3000
			job := sim.Job{
				Model: c.Model(), Stream: sim.NewStream(1, c.Identity()),
				Compiled: func(context.Context) (*sim.Compiled, error) { return compiled, nil },
				Done: func(tally *sim.Tally, err error) error {
					if err == nil {
						checkTally(t, "sampled", tally, sampled, compiled.Solution)
					}
					return err
				},
			}
			if err := sim.Sample(t.Context(), []sim.Job{job}, sampled, 2, func(int) {}); err != nil {
				t.Fatal(err)
			}
			var tally sim.Tally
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
func checkTally(t *testing.T, how string, tally *sim.Tally, runs float64, exact *sim.Solution) {
	var means [3]float64
	seen := 0.0
	for _, e := range exact.Endings {
		_, _, n := tally.Mean(0, func(other sim.Ending) bool { return other == e.Ending })
		if want := e.Chance * runs; math.Abs(float64(n)-want) > 4.5*math.Sqrt(want*(1-e.Chance))+2 {
			t.Errorf("%s %+v %d times, want about %.1f", how, rules.OutcomeOf(e.Ending), n, want)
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
		if got, se, _ := tally.Mean(k, func(sim.Ending) bool { return true }); math.Abs(got-want) > 4.5*se+1e-12 {
			t.Errorf("%s counter %d is %v ± %v, want %v", how, k, got, se, want)
		}
	}
}

func BenchmarkScriptedCell(b *testing.B) {
	for _, name := range append(rules.Builtins()[3:], "5e.star") {
		c := cellOf(b, load(b, name), "medic.bonus=2")
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				compile(b, c)
			}
		})
	}
}
