package tune

import (
	"cmp"
	"math"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/play/measure"
)

// NearEnough is how near to a value, as a part of it, a candidate must come before the next target counts.
const NearEnough = 0.1

// A candidate is judged by a list of scores, of which each only breaks the ties of those before it:
//
//  1. for each limit, how far it lies outside;
//  2. for each value aimed at, how far it lies beyond [NearEnough];
//  3. the sum of its misses of those values, each weighing half the one before. With only limits, it is instead
//     how near the candidate comes to breaking any.
//
// A score is the largest of some sums of measures. Each sum has a paired interval, which is how [behind] tells a
// real lead from luck.
type score struct {
	measure string // "" for the last score, which rests on several
	sums    []sum
}

// sum is a weighted sum of measures and a constant. Its value is infinite if a measure has none.
type sum struct {
	value float64
	terms []analysis.Term
}

func (s sum) plus(weight float64, other sum) sum {
	total := sum{s.value + float64(weight*other.value), slices.Clone(s.terms)}
	if math.IsInf(s.value, 0) || math.IsInf(other.value, 0) {
		total.value = math.Inf(1)
	}
	for _, term := range other.terms {
		term.Weight *= weight
		total.terms = append(total.terms, term)
	}
	return total
}

func (s sum) negated() sum { return sum{}.plus(-1, s) }

// interval returns the sum's value as a difference from 0.
func (s sum) interval() analysis.Difference { return centred(analysis.Sum(s.terms...), s.value) }

// centred moves a difference, with its interval, to another value.
func centred(d analysis.Difference, change float64) analysis.Difference {
	d.Low.Value += change - d.Change.Value
	d.High.Value += change - d.Change.Value
	d.Change.Value = change
	return d
}

func (s score) largest() sum {
	return slices.MaxFunc(s.sums, func(a, b sum) int { return cmp.Compare(a.value, b.value) })
}

// rounded returns the score without the last bits, which must not order candidates that are equal.
func (s score) rounded() float64 { return math.Round(s.largest().value / analysis.Rounding) }

// score works out a candidate's scores, and how it stands to each limit.
func (t *Tuning) score(c *Candidate) {
	var limits, values []score
	var margins, misses []sum
	c.Standings = make([]Standing, len(t.Targets))
	for j, target := range t.Targets {
		if target.Limit != NoLimit {
			outside := t.outside(c, j)
			limits, margins = append(limits, score{target.Measure, append(outside, sum{})}), append(margins, outside...)
			c.Standings[j] = standingOf(outside)
			continue
		}
		miss, slack := t.above(c, j, c.Wanted[j]), sum{value: -NearEnough}
		if sizeOf(c.Wanted[j], target.Measure) == 0 {
			slack.value = 0 // nothing is near to "never" but never
		}
		values = append(values, score{target.Measure, []sum{slack.plus(1, miss), slack.plus(-1, miss), {}}})
		misses = append(misses, miss)
	}
	switch len(misses) {
	case 0:
		c.scores = append(limits, score{sums: margins})
	case 1:
		c.scores = append(limits, totalOf(misses))
	default:
		c.scores = append(slices.Concat(limits, values), totalOf(misses))
	}
}

// sizeOf returns what a miss of a value is relative to. For a share that is the rarer side, so that a death
// of 10% and a survival of 90% are one target.
func sizeOf(value float64, name string) float64 {
	if analysis.UnitOf(name) == measure.Share {
		return max(0, min(value, 1-value))
	}
	return value
}

// above returns how far a candidate's measure lies above a bound of a target, relative to the target.
func (t *Tuning) above(c *Candidate, j int, bound float64) sum {
	target, middle := t.Targets[j], c.Wanted[j]
	if target.Limit == Between {
		middle = (target.Value + target.Upper) / 2
	}
	own, scale := c.Answers.Amount(target.Measure).Best(), 1/cmp.Or(sizeOf(middle, target.Measure), 1)
	if !own.Known {
		return sum{value: math.Inf(1)}
	}
	s := sum{(own.Value - bound) * scale, []analysis.Term{{Cell: c.Answers, Measure: target.Measure, Weight: scale}}}
	if y := c.Yardsticks[j]; y != nil {
		s.terms = append(s.terms, analysis.Term{Cell: y, Measure: target.Measure, Weight: -scale})
	}
	return s
}

// outside returns how far a candidate lies outside each bound of a limit, which is negative within it.
func (t *Tuning) outside(c *Candidate, j int) []sum {
	first := t.above(c, j, c.Wanted[j])
	switch target := t.Targets[j]; target.Limit {
	case AtMost:
		return []sum{first}
	case AtLeast:
		return []sum{first.negated()}
	default:
		return []sum{first.negated(), t.above(c, j, target.Upper)}
	}
}

func standingOf(outside []sum) Standing {
	var s Standing
	for _, bound := range outside {
		d := bound.interval()
		s.Missed = s.Missed || bound.value > analysis.Rounding
		s.Close = s.Close || d.N > 0 && !d.Clear()
		s.hopeless = s.hopeless || math.IsInf(bound.value, 1) || inReaches(d) > plainlyBehind
	}
	return s
}

// totalOf returns the weighted sum of the sizes of some misses. A candidate may truly lie on the other side of a
// target from its estimate, so the score also has the sum with each miss turned round.
func totalOf(misses []sum) score {
	var s score
	for turned := -1; turned < len(misses); turned++ {
		var total sum
		for j, miss := range misses {
			weight := math.Ldexp(1, -j)
			if (miss.value < 0) != (j == turned) {
				weight = -weight
			}
			total = total.plus(weight, miss)
		}
		s.sums = append(s.sums, total)
	}
	return s
}

// betterFirst puts first, of candidates that score alike, the one that changes least.
func betterFirst(a, b *Candidate) int {
	lower := func(x, y score) int { return cmp.Compare(x.rounded(), y.rounded()) }
	return cmp.Or(slices.CompareFunc(a.scores, b.scores, lower), a.changes-b.changes)
}

// behind returns the clearest lead that a better candidate has over another. A lead in a later score counts only
// if the better one is sure not to lose on the earlier ones.
func behind(c, better *Candidate) analysis.Difference {
	var clearest analysis.Difference
	for i, own := range c.scores {
		var gaps []analysis.Difference
		for _, theirs := range better.scores[i].sums {
			gaps = append(gaps, own.largest().plus(-1, theirs).interval())
		}
		if gap := slices.MinFunc(gaps, byClearness); gap.Change.Value > 0 && byClearness(gap, clearest) >= 0 {
			clearest = gap
		}
		mayMiss := slices.ContainsFunc(better.scores[i].sums, func(s sum) bool { return s.interval().High.Value > 0 })
		if mayMiss && !sameIn(c, better, own.measure) {
			break
		}
	}
	return clearest
}

// sameIn reports whether two candidates had the same value of a measure in every campaign.
func sameIn(a, b *Candidate, name string) bool {
	d := analysis.Compare(a.Answers, b.Answers, name)
	return d.Error.Known && d.Error.Value == 0 && d.Change.Value == 0
}

func byClearness(a, b analysis.Difference) int { return cmp.Compare(inReaches(a), inReaches(b)) }

// inReaches returns a difference as a multiple of how far its interval reaches, or 0 if it has none.
func inReaches(d analysis.Difference) float64 {
	if !d.HasInterval() || math.IsInf(d.Change.Value, 0) {
		return 0
	}
	return d.Change.Value / (d.High.Value - d.Change.Value)
}
