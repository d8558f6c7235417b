package analysis_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"strconv"
	"testing"

	"deathsdoor/analysis"
	"deathsdoor/analysis/analysistest"
	"deathsdoor/play/measure"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// errorsAllowed is how many standard errors an estimate may be off. Of the 50,000 or so comparisons
// here, a right program would fail one at about one seed in a thousand.
const errorsAllowed = 5.6

func run(tb testing.TB, s *scenarios.Scenario, o analysis.Options) *analysis.Results {
	tb.Helper()
	r, err := analysis.Run(tb.Context(), s, o)
	if err != nil {
		tb.Fatal(s.Arguments(), err)
	}
	return r
}

// agrees holds an estimate to an exact value. A share's bound is Bernstein's, from the exact chance,
// so it is sound for rare events too. A mean's is from its sampled error, with room for a few
// sequences of a kind too rare to have shown up in that.
func agrees(v analysis.Value, unit measure.Unit, exact analysis.Number) bool {
	n, off := float64(v.N), math.Abs(v.Estimate.Value-exact.Value)
	switch {
	case !exact.Known || !v.Estimate.Known:
		return exact.Known == v.Estimate.Known
	case unit == measure.Share && (exact.Value == 0 || exact.Value == 1):
		return off == 0
	case unit == measure.Share:
		return off <= errorsAllowed*math.Sqrt(exact.Value*(1-exact.Value)/n)+errorsAllowed*errorsAllowed/3/n
	default:
		return off <= errorsAllowed*(v.High.Value-v.Estimate.Value)/1.96+errorsAllowed*(1+exact.Value)/n
	}
}

func holdTo(t *testing.T, way string, runs int64, got, exact *analysis.Answers) {
	t.Helper()
	survivors := int64(math.Round(got.Get(measure.Survival).Estimate.Value * float64(runs)))
	for i, m := range got.Measures {
		n := runs
		if measure.InDay(measure.OfDay.Find(m.Name)).SurvivorsOnly {
			n = survivors
		}
		// The spread of a mean among very few survivors says too little to hold it to.
		fewSurvive := n < runs && n < 30
		if want := exact.Measures[i].Exact; m.N != n || (!fewSurvive && !agrees(m.Value, m.Unit, want)) {
			t.Errorf("%s: %s = %+v, but is exactly %+v, among %d", way, m.Name, m.Value, want, n)
		}
	}
	for _, curve := range exact.Curves {
		rounds := got.Curve(curve.Name)
		for round, want := range curve.Rounds {
			if v := rounds[min(round, len(rounds)-1)]; v.N != runs || !agrees(v, measure.Share, want.Exact) {
				t.Errorf("%s: %s in round %d = %+v, but is exactly %v", way, curve.Name, round, v, want.Exact.Value)
			}
		}
	}
}

func TestPlaySamplingAndTheSolverAgree(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	mixes := 60
	if testing.Short() {
		mixes = 8
	}
	for range mixes {
		s := randomMix(t, random, rules.Family(), 20, false)
		// Few runs leave most sequences to walk on from a small tree of paths, and many leave few.
		solved := &run(t, with(t, s, scenarios.Options{Runs: "400k"}), analysis.Options{}).Cells[0]
		holdTo(t, "sampled", 400_000, solved, solved)
		brief := &run(t, with(t, s, scenarios.Options{Runs: "5k"}), analysis.Options{}).Cells[0]
		holdTo(t, "sampled briefly", 5000, brief, solved)
		if !solved.Chooses() { // best play is held to the solver below
			played := &run(t, with(t, s, scenarios.Options{Runs: "20k"}), analysis.Options{MaxStates: 1}).Cells[0]
			if played.Measures[0].Exact.Known {
				t.Error("a cell too big to solve has an exact value")
			}
			holdTo(t, "played", 20_000, played, solved)
		}
		if t.Failed() {
			t.Fatal(s.Arguments())
		}
	}
}

func TestKeptSequencesFollowBestPlayAndReplay(t *testing.T) {
	const n = 40_000
	s := analysistest.Parse(t, "rulesets: [severe-injury]", "overkill: 11", "medic: {bonus: 0, repair_at: best}")
	c := s.Cells()[0]
	newPlayer, err := analysis.Players(t.Context(), c, analysis.Options{})
	if err != nil {
		t.Fatal(err)
	}
	alive, seen := 0.0, 0
	for batch, err := range analysis.Play(t.Context(), s, c, n, analysis.Options{Workers: 3}) {
		if err != nil {
			t.Fatal(err)
		}
		for _, seq := range batch {
			seen++
			if seq.Alive {
				alive++
			}
		}
		last := batch[len(batch)-1]
		again, err := newPlayer().Narrate(t.Context(), uint64(last.Seed), nil)
		if err != nil || analysis.Summarize(c.Cell, again) != last {
			t.Errorf("seed %d replays as %+v (%v), want %+v", last.Seed, analysis.Summarize(c.Cell, again), err, last)
		}
	}
	share := analysis.Value{Estimate: analysis.Number{Value: alive / n, Known: true}, N: n}
	best := analysis.Number{Value: 0.8211384456295, Known: true} // the usual plan gives 0.799
	if seen != n || !agrees(share, measure.Share, best) {
		t.Errorf("%v of %d survive", alive, seen)
	}
}

func TestIntervalsCoverTheExactValue95TimesIn100(t *testing.T) {
	const seeds = 1500
	s := load(t, "", scenarios.Options{
		Rulesets: []string{"vf5e"}, Runs: "2000",
		Set: []string{"falls=2", "medic.bonus=2", "rules.exhaustion.per_failure=1"},
	})
	if testing.Short() {
		t.Skip("slow under the race detector")
	}
	covered := map[string]float64{}
	for seed := range seeds {
		seeded := with(t, s, scenarios.Options{Seed: strconv.Itoa(seed)})
		for _, m := range run(t, seeded, analysis.Options{Workers: 1}).Cells[0].Measures {
			if m.Low.Value <= m.Exact.Value && m.Exact.Value <= m.High.Value {
				covered[m.Name]++
			}
		}
	}
	for _, name := range []string{
		"survival", "fate.revived", "wound_rate", "death_saves", "turns_acted", "exhaustion", "downtime_hours",
	} {
		if rate := covered[name] / seeds; math.Abs(rate-0.95) > 4*math.Sqrt(0.95*0.05/seeds) {
			t.Errorf("the interval of %s covers it %.1f%% of the time", name, 100*rate)
		}
	}
}

func TestResultsDependOnlyOnTheSeedAndTheCell(t *testing.T) {
	grid := analysistest.Parse(t, "medic.bonus: [0, 4]", "runs: 50001")
	alone := analysistest.Parse(t, "rulesets: [{name: renamed, base: severe-injury}]",
		"medic.bonus: 4", "falls: 1", "runs: 50001")
	for _, maxStates := range []int{0, 1} { // from tables, and by play
		numbers := func(s *scenarios.Scenario, workers, cell int) analysis.Answers {
			c := run(t, s, analysis.Options{Workers: workers, MaxStates: maxStates}).Cells[cell]
			return analysis.Answers{Measures: c.Measures, Curves: c.Curves}
		}
		want := numbers(grid, 1, 3)
		if !reflect.DeepEqual(numbers(grid, 7, 3), want) {
			t.Error("the number of workers changed the results")
		}
		if !reflect.DeepEqual(numbers(alone, 3, 0), want) {
			t.Error("the name or the other cells changed the results")
		}
		if reflect.DeepEqual(numbers(with(t, alone, scenarios.Options{Seed: "2"}), 0, 0), want) {
			t.Error("another seed gave the same results")
		}
	}
}
