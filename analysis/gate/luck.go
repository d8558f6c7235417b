package gate

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"deathsdoor/analysis"
	"deathsdoor/analysis/tally"
	"deathsdoor/play/measure"
)

const (
	// falseAlarms is the chance that we allow an unchanged scenario of failing. It is half of the 1 in
	// 1,000 that is promised, since the normal curve is only near the truth.
	falseAlarms = 0.0005
	fewestRuns  = 20
)

// luck is how far a scenario's estimates may stray by chance. It holds the chance that one value may
// have of straying further, on each side.
type luck struct{ tail float64 }

// luckOver shares the false alarms out among all the values that are judged.
func luckOver(values int) luck { return luck{falseAlarms / 2 / float64(max(values, 1))} }

// z returns the number of standard errors that a value may stray by.
func (l luck) z() float64 { return -distuv.UnitNormal.Quantile(l.tail) }

// t is z for a standard error that was itself estimated from only n figures.
func (l luck) t(n int64) float64 {
	return -distuv.StudentsT{Sigma: 1, Nu: float64(n - 1)}.Quantile(l.tail)
}

// between returns how far apart luck may put two estimates of one number.
//
// A sample that happens to hold few rare events also seems to have little spread. So the standard error
// is taken both ways, from each sample's own spread and from that of the two together, and the larger
// is used. Then 0 events against k is at most √k standard errors, however alike the other campaigns.
func (l luck) between(a, b entry) float64 {
	apart := math.Hypot(a.standardError, b.standardError)
	if a.n == 0 || b.n == 0 { // exact
		return float64(l.z() * apart)
	}
	na, nb := float64(a.n), float64(b.n)
	gap := a.Value - b.Value
	squares := a.squares() + b.squares() + gap*gap*na*nb/(na+nb)
	together := math.Sqrt(squares / (na + nb - 1) * (1/na + 1/nb))
	return float64(l.z() * max(apart, together))
}

// squares returns the sum, over the campaigns, of the squared distance from their mean.
func (e entry) squares() float64 {
	return float64(e.standardError * e.standardError * float64(e.n) * float64(e.n-1))
}

// interval is where a value lies, for all that luck can have done. An exact value's has no width.
type interval struct {
	analysis.Number
	low, high float64
}

// around returns the interval of a sum of terms: a cell's measure, less those it is compared with.
func (l luck) around(terms []analysis.Term) interval {
	sum := analysis.Sum(terms...)
	x := sum.Change.Value
	if !sum.Error.Known || alike(terms) {
		return interval{sum.Change, x, x}
	}
	first := terms[0]
	standardError, figures := sum.Error.Value, min(sum.N, tally.Batches)
	if len(terms) == 1 {
		standardError, figures = first.Cell.StandardError(first.Measure).Value, sum.N
	}
	// As in Wilson's interval, the rare term leaves room for events that were not seen, or seen too seldom.
	z, n := l.t(figures), float64(sum.N)
	rare := z * z * clump(terms) / (2 * n)
	reach := rare + math.Hypot(z*standardError, rare)
	low, high := x-reach, x+reach
	if len(terms) == 1 { // what was seen to happen can happen, and nothing happens less than never
		low = max(low, min(x, math.SmallestNonzeroFloat64))
	}
	if len(terms) == 1 && analysis.UnitOf(first.Measure) == measure.Share {
		high = min(high, max(x, math.Nextafter(1, 0)))
	}
	return interval{sum.Change, low, high}
}

// alike reports whether the terms are of cells with the same rules, which differ by exactly 0.
func alike(terms []analysis.Term) bool {
	if len(terms) != 2 || terms[0].Measure != terms[1].Measure || terms[0].Weight != -terms[1].Weight {
		return false
	}
	d := analysis.Compare(terms[0].Cell, terms[1].Cell, terms[0].Measure)
	return d.Low == d.High
}

// clump returns about how much of a measure comes at once, as deaths do in a defeat: at least 1.
func clump(terms []analysis.Term) float64 {
	largest := 1.0
	for _, term := range terms {
		v, standardError := term.Cell.Amount(term.Measure), term.Cell.StandardError(term.Measure).Value
		if v.Estimate.Value > 0 {
			largest = max(largest, math.Abs(term.Weight)*standardError*standardError*float64(v.N)/v.Estimate.Value)
		}
	}
	return largest
}

// runsToClear returns about how many runs would narrow an interval until it is clear of a bound, or 0
// if the estimate is on the bound.
func (i interval) runsToClear(bound float64, runs int64) int64 {
	if i.Value == bound {
		return 0
	}
	short := max(i.high-i.Value, i.Value-i.low) / math.Abs(i.Value-bound)
	// Half as many again leaves room for the estimate to shift.
	needed := min(1.5*short*short*float64(runs), 1e18)
	step := math.Pow10(int(math.Log10(needed)))
	return int64(math.Ceil(needed/step) * step)
}
