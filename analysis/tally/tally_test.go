package tally_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat"

	"deathsdoor/analysis/tally"
)

func count(xs []float64) tally.Count {
	c := tally.Count{N: int64(len(xs)), OutOf: 1}
	for i, x := range xs {
		c.AddInBatch(int64(i), int64(x))
	}
	return c
}

func standardError(xs []float64) float64 { return stat.StdErr(stat.StdDev(xs, nil), float64(len(xs))) }

func TestHugeCountsKeepTheirSpread(t *testing.T) {
	xs := []float64{5e12, 5e12 + 1, 5e12 + 5}
	if got, want := count(xs).Error(), standardError([]float64{0, 1, 5}); math.Abs(got-want) > 1e-12 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBatchesGiveTheErrorOfDifferencesTakenOneByOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	// With a campaign to a batch the two are one sum. Otherwise they differ by about 1/√(2·127), or 6%.
	for n, allowed := range map[int]float64{100: 1e-9, 200: 0.25, 10_000: 0.25} {
		a, b, differences := make([]float64, n), make([]float64, n), make([]float64, n)
		for i := range a {
			b[i], differences[i] = float64(random.IntN(100)), float64(random.IntN(3))
			a[i] = b[i] + differences[i]
		}
		got := tally.Error([]tally.Term{{Count: count(a), Weight: 1}, {Count: count(b), Weight: -1}})
		if want := standardError(differences); math.Abs(got/want-1) > allowed {
			t.Errorf("%d campaigns: got %v, want %v", n, got, want)
		}
	}
}

func TestAThousandDaysOfDamageDoNotOverflow(t *testing.T) {
	const damage, runs = 50_000_000, 1 << 30 // far more than a party can take, and than anyone would play
	c := count([]float64{0, 2 * damage})
	for c.N < runs {
		c.Merge(c)
	}
	if got, want := c.Error(), damage/math.Sqrt(runs); c.Mean() != damage || math.Abs(got/want-1) > 1e-6 {
		t.Errorf("got %v ±%v, want ±%v", c.Mean(), got, want)
	}
}
