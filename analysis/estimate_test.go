package analysis

import (
	"math/rand/v2"
	"testing"

	"deathsdoor/analysis/tally"
	"deathsdoor/play/measure"
)

// turnsLost is how often, in 10,000 campaigns of two days under Severe Injury, so many turns were lost.
var turnsLost = [][2]int64{{0, 7334}, {1, 1434}, {2, 465}, {3, 433}, {6, 198}, {12, 90}, {22, 38}, {41, 8}}

const lumpyMean = (1434 + 2*465 + 3*433 + 6*198 + 12*90 + 22*38 + 41*8) / 10_000.0

func lumpy(random *rand.Rand) int64 {
	luck := random.Int64N(10_000)
	for _, row := range turnsLost {
		if luck -= row[1]; luck < 0 {
			return row[0]
		}
	}
	panic("the table does not add up")
}

func TestHeavyTailedCountsAndTheirDifferencesAreCovered(t *testing.T) {
	const samples, runs = 3000, 200
	random := rand.New(rand.NewPCG(1, 1))
	var missed, differenceMissed float64
	for range samples {
		own, base := tally.Count{N: runs, OutOf: 1}, tally.Count{N: runs, OutOf: 1}
		more := base
		for n := range int64(runs) {
			shared, extra := lumpy(random), lumpy(random)
			own.AddInBatch(n, extra)
			base.AddInBatch(n, shared)
			more.AddInBatch(n, shared+extra)
		}
		value := func(c tally.Count) Value { return estimateOf(c, measure.Count, quantile(runs)) }
		if v := value(own); lumpyMean < v.Low.Value || lumpyMean > v.High.Value {
			missed += 1.0 / samples
		}
		d := sum([]operand{{Value: value(more), weight: 1, count: more}, {Value: value(base), weight: -1, count: base}})
		if lumpyMean < d.Low.Value || lumpyMean > d.High.Value {
			differenceMissed += 1.0 / samples
		}
	}
	if missed > 0.06 || missed < 0.02 || differenceMissed > 0.08 {
		t.Errorf("%.1f%% of counts and %.1f%% of differences were missed", 100*missed, 100*differenceMissed)
	}
}
