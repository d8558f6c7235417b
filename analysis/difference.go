package analysis

import (
	"maps"
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"deathsdoor/analysis/tally"
)

// Rounding is the size of a difference between exact values that is no difference.
const Rounding = 1e-12

// Difference is how far one value lies above another.
type Difference struct {
	Change Number
	// Low and High bound its 95% interval, and Error is its standard error, from N runs. None is known
	// for a difference of exact values.
	Low, High, Error Number
	N                int64
}

// Clear reports whether there is a difference, as against none or what may be only luck.
func (d Difference) Clear() bool {
	if d.N == 0 {
		return math.Abs(d.Change.Value) > Rounding
	}
	return d.Low.Value > 0 || d.High.Value < 0
}

// HasInterval reports whether the difference is an estimate with an interval.
func (d Difference) HasInterval() bool { return d.High.Known }

// Among widens the interval of a difference that was picked for its size from so many. The largest of many
// differences that are only luck would otherwise pass for a real one. This is Bonferroni's correction.
func (d Difference) Among(many int) Difference {
	if !d.HasInterval() || many < 2 {
		return d
	}
	wider := -distuv.UnitNormal.Quantile((1-Level)/2/float64(many)) / z
	d.Low.Value = d.Change.Value - float64(wider*(d.Change.Value-d.Low.Value))
	d.High.Value = d.Change.Value + float64(wider*(d.High.Value-d.Change.Value))
	return d
}

// RunsToSettle returns about how many runs would make clear a difference of the size seen, four times
// in five. It returns 0 if that is clear already, or if none was seen.
func (d Difference) RunsToSettle() int64 {
	if d.Clear() || !d.High.Known || d.Change.Value == 0 {
		return 0
	}
	short := (d.High.Value - d.Change.Value) / d.Change.Value
	runs := min(2*short*short*float64(d.N), 1e18)
	step := math.Pow10(int(math.Log10(runs)))
	return int64(math.Ceil(runs/step) * step)
}

// Compare returns a measure of one cell less that of another. Campaigns from one seed are paired, so
// the interval leaves out the luck that the cells shared. A fate or a wound that a cell lacks is 0.
func Compare(a, b *Answers, measure string) Difference {
	return unlessSame(a, b, Sum(Term{a, measure, 1}, Term{b, measure, -1}))
}

// CompareCurves is [Compare] for a curve at one round or day. A curve that has settled keeps its last
// value. Campaigns are paired only under [Options.PairedCurves].
func CompareCurves(a, b *Answers, curve string, step int) Difference {
	return unlessSame(a, b, sum([]operand{a.point(curve, step, 1), b.point(curve, step, -1)}))
}

// unlessSame leaves no doubt where two cells have the same rules, and played the same.
func unlessSame(a, b *Answers, d Difference) Difference {
	if d.N > 0 && d.Change.Value == 0 && PlayedAlike(a, b) && a.Identity() == b.Identity() {
		d.Low, d.High, d.Error = known(0), known(0), known(0)
	}
	return d
}

// PlayedAlike reports whether two cells played the same campaigns, and no measure tells them apart.
func PlayedAlike(a, b *Answers) bool {
	return a.tallies != nil && b.tallies != nil && a.tallies.Seed == b.tallies.Seed &&
		maps.EqualFunc(a.tallies.Measures, b.tallies.Measures, tally.Packed.Equal)
}

// Term is a cell's measure times a weight.
type Term struct {
	Cell    *Answers
	Measure string
	Weight  float64
}

// Sum adds up terms, and pairs them as [Compare] does.
func Sum(terms ...Term) Difference {
	operands := make([]operand, len(terms))
	for i, t := range terms {
		operands[i] = operand{Value: t.Cell.Amount(t.Measure), weight: t.Weight}
		if tallied := t.Cell.tallies; tallied != nil {
			operands[i].seed, operands[i].count = tallied.Seed, tallied.Measures[t.Measure].Unpack()
		}
	}
	return sum(operands)
}

type operand struct {
	Value
	weight float64
	seed   int64
	count  tally.Count // with an N of 0 if there is none
}

func (c *Answers) point(curve string, step int, weight float64) operand {
	points := c.Curve(curve)
	if points == nil {
		return operand{}
	}
	step = min(step, len(points)-1)
	o := operand{Value: points[step], weight: weight}
	if c.tallies != nil && c.tallies.curves != nil {
		o.seed, o.count = c.tallies.Seed, c.tallies.curves[curve][step]
	}
	return o
}

func sum(operands []operand) Difference {
	var d Difference
	var paired []tally.Term
	var change, variance, heaviest float64
	for _, o := range operands {
		if !o.Best().Known {
			return Difference{}
		}
		change += float64(o.weight * o.Best().Value)
		if o.Exact.Known {
			continue
		}
		if d.N == 0 || o.N < d.N {
			d.N = o.N
		}
		heaviest = max(heaviest, math.Abs(o.weight))
		if o.count.N > 0 && o.seed == operands[0].seed {
			paired = append(paired, tally.Term{Count: o.count, Weight: o.weight})
		} else {
			alone := o.weight * o.standardError()
			variance += float64(alone * alone)
		}
	}
	d.Change = known(change)
	if d.N < 2 {
		return d
	}
	d.Error = known(math.Hypot(tally.Error(paired), math.Sqrt(variance)))
	t := quantile(uint64(min(d.N, tally.Batches)))
	// The second part allows for a kind of campaign too rare to have shown the difference yet.
	reach := math.Hypot(t*d.Error.Value, heaviest*z*z/float64(d.N))
	lean := leanOf(math.Abs(tally.Tail(paired)), float64(d.N), t)
	reach = max(reach, lean+math.Hypot(t*d.Error.Value, lean))
	d.Low, d.High = known(change-reach), known(change+reach)
	return d
}

// standardError reads an estimate's standard error back from its interval.
func (v Value) standardError() float64 { return (v.High.Value - v.Low.Value) / (2 * z) }

// StandardError returns that of a measure's estimate. In a campaign, it is 0 if all counted the same.
func (c *Answers) StandardError(measure string) Number {
	v := c.Amount(measure)
	if c.tallies == nil {
		return Number{v.standardError(), v.High.Known}
	}
	return Number{c.tallies.Measures[measure].Unpack().Error(), v.High.Known}
}

// Stalemates returns how many of the fights played were cut short for going on too long.
func (c *Answers) Stalemates() int64 {
	if c.tallies == nil {
		return 0
	}
	return c.tallies.Stalemates
}

// Alike reports whether two exact numbers differ by rounding at most.
func Alike(a, b Number) bool {
	return a.Known == b.Known && math.Abs(a.Value-b.Value) <= Rounding*max(1, math.Abs(a.Value))
}
