package analysis_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/analysis/analysistest"
	"deathsdoor/play/measure"
	"deathsdoor/scenarios"
)

// skirmish is quick to play, and deadly enough for the rules of dying to show.
const skirmish = "party: {level: 1, members: {Brann: fighter, Sela: rogue}}\nday: [3 wolves]"

func TestACampaignsCurvesEndAtItsMeasures(t *testing.T) {
	const runs = 400
	s := analysistest.Parse(t, "rulesets: [5e]", skirmish, "runs: "+strconv.Itoa(runs))
	c := &run(t, s, analysis.Options{}).Cells[0]
	alive, noDeath := c.Curve("alive"), c.Curve("no_death")
	if len(alive) != 21 || alive[0].Estimate.Value != 1 || alive[20] != c.Get(measure.PartySurvival) ||
		math.Abs(noDeath[20].Estimate.Value+c.Get(measure.AnyDeath).Estimate.Value-1) > 1e-12 {
		t.Errorf("the curves end at %+v and %+v", alive[len(alive)-1], noDeath[len(noDeath)-1])
	}
	if never := c.Amount("deaths.last_stand"); never.Estimate.Value != 0 || never.High.Value < 3.0/runs {
		t.Errorf("a count never seen is %+v", never)
	}
}

func TestACampaignsFamiliesAreNamedAsItCountsThem(t *testing.T) {
	s := analysistest.Parse(t, "rulesets: [vf5e, pf1e]", "party.members: {Brann: fighter, Sela: cleric}", "runs: 1")
	for _, c := range run(t, s, analysis.Options{}).Cells {
		campaign, err := c.Campaign(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		for family, want := range map[*measure.Measure][]string{
			measure.DeathsBy: campaign.Causes, measure.WoundsBy: campaign.Wounds, measure.MemberFalls: campaign.Members,
		} {
			if !slices.EqualFunc(c.Parts(family), want, func(m *measure.Measure, part string) bool { return m.Part == part }) {
				t.Errorf("%s has %v, want %v", c.Ruleset.Name, c.Parts(family).Names(), want)
			}
		}
	}
}

func TestCampaignsDependOnlyOnTheSeedAndTheCell(t *testing.T) {
	grid := analysistest.Parse(t, "rulesets: [5e, vf5e]", skirmish,
		"foes.hp: [50%, 100%]", "campaign.days: 4", "runs: 777")
	want := run(t, grid, analysis.Options{Workers: 1})
	got := run(t, grid, analysis.Options{Workers: 7})
	if got.Tallies() != want.Tallies() || !reflect.DeepEqual(got.Cells[3].Curves, want.Cells[3].Curves) {
		t.Error("the number of workers changed the results")
	}
	alone := analysistest.Parse(t, "rulesets: [{name: renamed, base: vf5e}]", skirmish, "campaign.days: 4")
	c := &analysis.Blank(alone).Cells[0]
	for _, runs := range []int64{100, 777} {
		err := analysis.WorkOut(t.Context(), []*analysis.Answers{c}, 1, runs, analysis.Options{NoCurves: true})
		if err != nil {
			t.Fatal(err)
		}
	}
	if !reflect.DeepEqual(c.Measures, want.Cells[3].Measures) || !analysis.PlayedAlike(c, &want.Cells[3]) {
		t.Error("the name, the other cells or playing in two parts changed the results")
	}
	other := run(t, with(t, grid, scenarios.Options{Seed: "2"}), analysis.Options{})
	if other.Tallies() == want.Tallies() {
		t.Error("another seed gave the same results")
	}
}

func TestIntervalsOfCampaignsAndOfTheirDifferencesCover95TimesIn100(t *testing.T) {
	if testing.Short() {
		t.Skip("slow under the race detector")
	}
	const seeds = 300
	s := analysistest.Parse(t, "rulesets: [5e]", skirmish, "foes.hindered: [5%, 40%]", "campaign.days: 1", "runs: 200")
	// From 300 times the runs, the truth is known to 6% of the error being tested.
	truth := run(t, with(t, s, scenarios.Options{Runs: "60k", Seed: "1M"}), analysis.Options{}).Cells
	names := []string{"deaths", "any_death", "survival", "defeats", "falls", "turns_lost", "downtime_hours"}
	const rare = "deaths.massive_damage"
	covered := map[string]float64{}
	count := func(what string, low, truth, high analysis.Number) {
		if low.Value <= truth.Value && truth.Value <= high.Value {
			covered[what] += 1.0 / seeds
		}
	}
	for seed := range seeds {
		cells := run(t, with(t, s, scenarios.Options{Seed: strconv.Itoa(seed)}), analysis.Options{Workers: 1}).Cells
		for _, name := range append(names, rare) {
			v, d := cells[0].Amount(name), analysis.Compare(&cells[1], &cells[0], name)
			count(name, v.Low, truth[0].Amount(name).Estimate, v.High)
			count("the change in "+name, d.Low, analysis.Compare(&truth[1], &truth[0], name).Change, d.High)
		}
	}
	slack := 3.5 * math.Sqrt(0.95*0.05/seeds)
	for _, name := range append(names, rare) {
		// What is seen only a few times may be covered more often, but not less.
		own, change := covered[name], covered["the change in "+name]
		if own < 0.95-slack || (own > 0.95+slack && name != rare) || change < 0.95-slack {
			t.Errorf("%s is covered %.1f%% of the time, and its change %.1f%%", name, 100*own, 100*change)
		}
	}
	if change := covered["the change in turns_lost"]; change > 0.95+slack {
		t.Errorf("a common difference is covered %.1f%% of the time", 100*change)
	}
}

func TestPairingNarrowsADifference(t *testing.T) {
	s := analysistest.Parse(t, "rulesets: [5e, {name: twin, base: 5e}, {name: harder, base: 5e, death_save.dc: 11}]",
		skirmish, "campaign.days: 2", "runs: 2000")
	cells := run(t, s, analysis.Options{}).Cells
	for _, m := range cells[0].Measures {
		d := analysis.Compare(&cells[1], &cells[0], m.Name)
		if !d.High.Known || d.Change.Value != 0 || d.Low.Value != 0 || d.High.Value != 0 {
			t.Errorf("the same rules differ in %s by %+v", m.Name, d)
		}
	}
	d := analysis.Compare(&cells[2], &cells[0], "deaths")
	apart := 1.96 * math.Hypot(cells[2].StandardError("deaths").Value, cells[0].StandardError("deaths").Value)
	if ratio := (d.High.Value - d.Change.Value) / apart; !d.Clear() || ratio > 1.0/3 {
		t.Errorf("%+v is %.2f as wide as two runs apart", d, ratio)
	}
	if never := analysis.Compare(&cells[2], &cells[0], "deaths.last_stand"); never.Clear() || never.High.Value == 0 {
		t.Errorf("other rules differ by %+v in what was never seen", never)
	}
}

func TestAnAverageWeighsARepeatedValueMore(t *testing.T) {
	for _, line := range []string{"falls: 1", "campaign.days: 3"} {
		s := analysistest.Parse(t, "rulesets: [vf5e]", "runs: 500", "rules.wounds.at_failures: [none, none, 1]", line)
		r, err := analysis.Odds(t.Context(), s, analysis.Options{PairedCurves: true})
		if err != nil {
			t.Fatal(err)
		}
		mean := r.Average([]string{"rules.wounds.at_failures"}).Cells
		if len(mean) != 1 || len(mean[0].Measures) != len(r.Cells[1].Measures) || mean[0].Curve("alive") == nil {
			t.Fatalf("got %+v", mean)
		}
		for _, m := range mean[0].Measures {
			want := (2*r.Cells[0].Amount(m.Name).Best().Value + r.Cells[1].Amount(m.Name).Best().Value) / 3
			if math.Abs(m.Best().Value-want) > 1e-12 || m.High.Known == s.Kind().Exact {
				t.Errorf("%s = %+v, want %v", m.Name, m.Value, want)
			}
		}
	}
}

func TestCancellingStopsSamplingThatIsUnderWay(t *testing.T) {
	for _, line := range []string{"falls: 1", "campaign.days: 20"} {
		ctx, cancel := context.WithCancel(t.Context())
		var chunks atomic.Int64
		progress := func(int) {
			chunks.Add(1)
			cancel()
		}
		s := analysistest.Parse(t, line, "runs: 10M")
		_, err := analysis.Run(ctx, s, analysis.Options{Workers: 2, Progress: progress})
		if n := chunks.Load(); !errors.Is(err, context.Canceled) || n == 0 || n > 4 {
			t.Errorf("%s: %v after %d chunks", line, err, n)
		}
	}
}

func TestWhatIsNotKnownIsNeverZero(t *testing.T) {
	for _, line := range []string{"falls: 1", "campaign.days: 1"} {
		c := run(t, analysistest.Parse(t, "rulesets: [pf2e]", "runs: 50", line), analysis.Options{}).Cells[0]
		for _, name := range []string{"downtime_hours", "survivl"} {
			if v := c.Amount(name); v.Exact.Known || v.Estimate.Known || v.High.Known {
				t.Errorf("%s: %s = %+v", line, name, v)
			}
		}
	}
}

func TestCellsOfOneScenarioMayBeOutOfDifferentNumbers(t *testing.T) {
	r := &analysis.Results{}
	for _, members := range []string{"{Ann: fighter}", "{Ann: fighter, Bob: rogue, Cat: cleric}"} {
		r.Scenario = analysistest.Parse(t, "rulesets: [5e]", "party.members: "+members, "campaign.days: 3", "runs: 300")
		r.Cells = append(r.Cells, run(t, r.Scenario, analysis.Options{}).Cells...)
	}
	mean := r.Average(nil).Cells[0]
	want := (r.Cells[0].Amount("death").Estimate.Value + r.Cells[1].Amount("death").Estimate.Value) / 2
	if got := mean.Amount("death").Estimate.Value; math.Abs(got-want) > 1e-9 {
		t.Errorf("the mean share is %v, want %v", got, want)
	}
	if r.Cells[0].Amount("member.Bob.falls").Best().Known || mean.Amount("member.Bob.falls").Best().Known {
		t.Error("someone who is not in the party has a figure")
	}
}

func TestAFightGoesByItsNumberOrItsName(t *testing.T) {
	s := analysistest.Parse(t,
		"adventure: [{name: Wolves, foes: wolf}, short rest, {name: Dr. Bones's Lair, foes: 2 skeletons},",
		"  {name: Wolves, foes: 2 wolves}]")
	for typed, want := range map[string]string{
		"fight.2.any_death": "fight.2.any_death", "Fight.dr. bones's lair.HP_left": "fight.2.hp_left",
		"fight.wolves.deaths": "both named", "fight.Ambush.deaths": "no fight here is named",
		"fight.4.deaths": "there is no measure",
	} {
		if name, err := analysis.FindMeasure(s, typed); !strings.Contains(fmt.Sprint(name, err), want) {
			t.Errorf("%s: %q, %v", typed, name, err)
		}
	}
}
