package analysis

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"deathsdoor/internal/measure"
	"deathsdoor/rules"
	"deathsdoor/sim"
)

const upperTail = 0.975 // of a 95% interval

var z = distuv.UnitNormal.Quantile(upperTail)

// estimate fills in a cell's estimates from its tally.
func (c *Cell) estimate(t *sim.Tally, runs int64) {
	for i, m := range measure.OfDay.For(c.Rules()) {
		c.Measures[i].estimate(m, t)
	}
	if c.Curves == nil {
		c.Curves = blankCurves(measure.CurvesOfDay, t.Rounds())
	}
	for round, views := range t.Curves(len(c.Curves[0].Rounds)) {
		for i, curve := range measure.CurvesOfDay {
			var hits uint64
			for _, view := range curve.Day.Views {
				hits += views[view]
			}
			c.Curves[i].Rounds[round].setShare(hits, uint64(runs))
		}
	}
}

func (v *Value) estimate(m *measure.Measure, t *sim.Tally) {
	counts := func(e sim.Ending) bool { return e.Alive || !m.Day.SurvivorsOnly }
	if m.Day.Outcome == nil {
		v.setMean(t.Mean(m.Day.Counter, counts))
		return
	}
	var n, sum, squares uint64
	for e, s := range t.Endings {
		if counts(e) {
			x := uint64(m.OfOutcome(rules.OutcomeOf(e)))
			n, sum, squares = n+s.N, sum+x*s.N, squares+x*x*s.N
		}
	}
	if m.Unit == Share {
		v.setShare(sum, n)
		return
	}
	mean := float64(sum) / float64(n)
	variance := max(0, float64(squares)-float64(sum)*mean) / float64(n-1)
	v.setMean(mean, math.Sqrt(variance/float64(n)), n)
}

// setShare uses Wilson's score interval, which stays honest at and near 0 and 1:
// (p + z²/2n ± z√(p(1-p)/n + z²/4n²)) / (1 + z²/n).
func (v *Value) setShare(hits, sequences uint64) {
	v.N = int64(sequences)
	if sequences == 0 {
		return
	}
	n := float64(sequences)
	p := float64(hits) / n
	centre, half, scale := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n)), 1+z*z/n
	v.Estimate = known(p)
	v.Low, v.High = known(min(p, max(0, (centre-half)/scale))), known(max(p, min(1, (centre+half)/scale)))
}

// setMean uses Student's interval, which needs two sequences. Nothing counted is below 0.
func (v *Value) setMean(mean, standardError float64, n uint64) {
	v.N = int64(n)
	if n > 0 {
		v.Estimate = known(mean)
	}
	if n < 2 {
		return
	}
	t := z
	if n < 10_000 { // past this, the two agree to four figures
		t = distuv.StudentsT{Sigma: 1, Nu: float64(n - 1)}.Quantile(upperTail)
	}
	v.Low, v.High = known(max(0, mean-t*standardError)), known(mean+t*standardError)
}
