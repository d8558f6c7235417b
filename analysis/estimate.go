package analysis

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"deathsdoor/analysis/tally"
	"deathsdoor/play/day"
	"deathsdoor/play/measure"
	"deathsdoor/sim/chain"
	"deathsdoor/sim/sample"
)

// Level is the confidence of every interval in results.
const Level = 0.95

const upperTail = (1 + Level) / 2

var z = distuv.UnitNormal.Quantile(upperTail)

// estimate fills in a cell's estimates from its tally.
func (c *Answers) estimate(t *sample.Tally, runs int64) {
	for i, m := range measure.OfDay.For(c) {
		if !m.Unmodelled(c) {
			c.Measures[i].estimate(measure.InDay(m), t)
		}
	}
	if c.Curves == nil {
		c.Curves = blankCurves(measure.CurvesOfDay, t.Rounds())
	}
	for round, views := range t.Curves(len(c.Curves[0].Rounds)) {
		for i, curve := range measure.CurvesOfDay {
			var hits uint64
			for _, view := range measure.InDay(curve).Views {
				hits += views[view]
			}
			c.Curves[i].Rounds[round].setShare(hits, uint64(runs))
		}
	}
}

func (v *Measure) estimate(m *measure.FromDay, t *sample.Tally) {
	counts := func(e chain.Ending) bool { return e.Alive || !m.SurvivorsOnly }
	if m.Outcome == nil {
		v.setMean(t.Mean(m.Counter, counts))
		return
	}
	var n, sum, squares uint64
	for e, s := range t.Endings {
		if counts(e) {
			x := uint64(m.Outcome(day.OutcomeOf(e), m.Part))
			n, sum, squares = n+s.N, sum+x*s.N, squares+x*x*s.N
		}
	}
	if v.Unit == measure.Share {
		v.setShare(sum, n)
		return
	}
	mean := float64(sum) / float64(n)
	variance := max(0, float64(squares)-float64(float64(sum)*mean)) / float64(n-1)
	v.setMean(mean, math.Sqrt(variance/float64(n)), n)
}

func (v *Value) setShare(hits, sequences uint64) {
	v.N = int64(sequences)
	if sequences > 0 {
		v.setWilson(float64(hits)/float64(sequences), float64(sequences), z)
	}
}

// setWilson uses Wilson's score interval, which stays honest at and near 0 and 1:
// (p + z²/2n ± z√(p(1-p)/n + z²/4n²)) / (1 + z²/n).
func (v *Value) setWilson(p, n, z float64) {
	centre, half, scale := p+z*z/(2*n), float64(z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))), 1+z*z/n
	v.Estimate = known(p)
	v.Low, v.High = known(min(p, max(0, (centre-half)/scale))), known(max(p, min(1, (centre+half)/scale)))
}

// setMean gives the mean of some sequences an interval, which needs two of them.
func (v *Value) setMean(mean, standardError float64, n uint64) {
	v.N = int64(n)
	if n > 0 {
		v.Estimate = known(mean)
	}
	switch {
	case n > 1 && standardError > 0 && mean > 0:
		v.Low, v.High = spread{mean, standardError, v.N, 0}.ofCount(quantile(n))
	case n > 1:
		v.Low, v.High = v.Estimate, v.Estimate
	}
}

// quantile returns how many standard errors a 95% interval reaches, for a mean of n values.
func quantile(n uint64) float64 {
	if n < 2 || n >= 10_000 { // past this, Student's curve is the normal one to four figures
		return z
	}
	return distuv.StudentsT{Sigma: 1, Nu: float64(n - 1)}.Quantile(upperTail)
}

// spread is what is known of a mean of several runs.
type spread struct {
	mean, standardError float64
	runs                int64
	tail                float64 // as [tally.Tail] gives it; 0 if not known
}

// estimateOf gives a campaign's measure an interval of about t standard errors.
func estimateOf(count tally.Count, unit measure.Unit, t float64) Value {
	tail := tally.Tail([]tally.Term{{Count: count, Weight: 1}})
	return spread{count.Mean(), count.Error(), count.N, tail}.value(unit, t)
}

// Estimate gives an interval to a mean of campaigns of which only the standard error was kept.
func Estimate(mean, standardError float64, runs int64, unit measure.Unit) Value {
	return spread{mean, standardError, runs, 0}.value(unit, quantile(uint64(runs)))
}

// value leans away from 0 as a rare count's interval should, and has a width even if nothing was seen.
func (s spread) value(unit measure.Unit, t float64) Value {
	n, variance := float64(s.runs), float64(s.standardError*s.standardError)
	v := Value{Estimate: known(s.mean), N: s.runs}
	switch {
	case unit == measure.Share && variance > 0 && s.mean < 1:
		// Members share their luck, so the share is worth as many trials as would give its spread.
		v.setWilson(s.mean, s.mean*(1-s.mean)/variance, t)
	case unit == measure.Share:
		v.setWilson(s.mean, n, t)
	case variance > 0 && s.mean > 0:
		v.Low, v.High = s.ofCount(t)
	case s.runs > 1:
		v.Low, v.High = known(max(0, s.mean-t*t/n)), known(s.mean+t*t/n)
	}
	return v
}

// unseenTail allows for events larger than any in the sample, which is how a heavy-tailed count comes out too
// low. It was chosen so that such counts are covered 95 times in 100 at 200 runs.
const unseenTail = 3

// ofCount returns the score interval of a count whose variance grows with its mean. Above the mean it reaches
// further, the more of the count comes in lumps.
func (s spread) ofCount(t float64) (low, high Number) {
	n := float64(s.runs)
	lump := s.standardError * s.standardError * n / s.mean
	tail := max(lump, s.tail)
	down, up := leanOf(lump, n, t), leanOf(tail+float64(unseenTail*max(0, tail-1)), n, t)
	reach := float64(t * s.standardError)
	return known(max(0, s.mean+down-math.Hypot(reach, down))), known(s.mean + up + math.Hypot(reach, up))
}

// leanOf returns how far the centre of a score interval lies from the mean of n runs, if events have that size.
func leanOf(size, n, t float64) float64 { return t * t * size / (2 * n) }
