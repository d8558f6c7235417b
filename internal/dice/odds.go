package dice

import "slices"

// Each product below is wrapped in float64(), which makes Go round it before it is added. Otherwise
// some processors do both in one step, and a seed would give other samples on them.

// Odds holds the chance of each total: Chances[i] is that of Min+i. Callers must not change it.
type Odds struct {
	Min     int
	Chances []float64
}

// Odds returns the chance of each total. Some between the lowest and the highest may be 0.
func (d *Dice) Odds() Odds {
	d.once.Do(func() {
		chances := []float64{1}
		for _, t := range d.terms {
			if t.isPlain() {
				// An ordinary die is symmetric, so subtracting one only shifts the totals.
				for range t.pool.count {
					chances = addDie(chances, t.pool.sides)
				}
				continue
			}
			own := t.chances()
			if t.sign < 0 {
				slices.Reverse(own)
			}
			chances = sumOf(chances, own)
		}
		d.odds = Odds{Min: d.Min(), Chances: chances}
	})
	return d.odds
}

func addDie(before []float64, sides int) []float64 {
	after := make([]float64, len(before)+sides-1)
	for i, p := range before {
		p /= float64(sides)
		for face := range sides {
			after[i+face] += p
		}
	}
	return after
}

// sumOf returns the chances of the sum of two results. All three count from their lowest.
func sumOf(a, b []float64) []float64 {
	sum := make([]float64, len(a)+len(b)-1)
	for i, p := range a {
		addScaled(sum[i:], p, b)
	}
	return sum
}

func addScaled(to []float64, scale float64, from []float64) {
	for i, p := range from {
		to[i] += float64(scale * p)
	}
}

// chances returns the chance of each of a term's results, from the lowest.
func (t *term) chances() []float64 {
	if t.inner == nil {
		return t.pool.chances()
	}
	low, high := t.bounds()
	inner, scaled := t.inner.Odds(), make([]float64, high-low+1)
	for i, p := range inner.Chances {
		scaled[t.scale(inner.Min+i)-low] += p
	}
	return scaled
}

func (p *pool) chances() []float64 {
	one := p.chancesOfOne()
	switch {
	case p.keep > 0 && p.lowest:
		return sumOfLowest(one, p.count, p.keep)
	case p.keep > 0: // the same, seen from the other end
		slices.Reverse(one)
		sum := sumOfLowest(one, p.count, p.keep)
		slices.Reverse(sum)
		return sum
	}
	sum := []float64{1}
	for range p.count {
		sum = sumOf(sum, one)
	}
	return sum
}

// chancesOfOne returns the chance of each score of one die, from the lowest.
func (p *pool) chancesOfOne() []float64 {
	sides := float64(p.sides)
	one := make([]float64, p.sides)
	for i := range one {
		ways := len(p.rerolled) // to come to this face by a reroll
		if !slices.Contains(p.rerolled, i+1) {
			ways += p.sides
		}
		one[i] = float64(ways) / sides / sides
	}
	for range p.rolls - 1 {
		highest := one[len(one)-1]
		one[len(one)-1] = 0
		one = append(one, slices.Repeat([]float64{highest / sides}, p.sides)...)
	}
	if p.hitsOn == 0 {
		return one
	}
	missOrHit := make([]float64, 2)
	for i, chance := range one {
		missOrHit[p.score(i+1)] += chance
	}
	return missOrHit
}

// sumOfLowest returns the chances of the sum of the lowest keep of count dice, each with the chances
// in one. It goes up through the faces, and asks at each how many of the dice not yet placed show it.
// So its work grows with the totals, and not with the ways that the dice can fall.
func sumOfLowest(one []float64, count, keep int) []float64 {
	// placed[n][sum] is the chance that n dice are below the face at hand and have that sum.
	// placed[keep] collects the answer, since further dice no longer matter.
	placed := make([][]float64, keep+1)
	for n := range placed {
		placed[n] = make([]float64, n*(len(one)-1)+1)
	}
	placed[0][0] = 1
	atLeast := make([]float64, len(one)+1)
	for face, p := range slices.Backward(one) {
		atLeast[face] = atLeast[face+1] + p
	}
	for face, p := range one {
		showing := binomials(count, p/atLeast[face], atLeast[face+1]/atLeast[face])
		for n := keep - 1; n >= 0; n-- {
			sums, more := placed[n][:n*face+1], showing[count-n]
			enough := 0.0
			for _, chance := range more[keep-n:] {
				enough += chance
			}
			addScaled(placed[keep][(keep-n)*face:], enough, sums)
			for k := 1; n+k < keep; k++ {
				addScaled(placed[n+k][k*face:], more[k], sums)
			}
			for i := range sums {
				sums[i] *= more[0]
			}
		}
	}
	return placed[keep]
}

// binomials returns, for each number of tries up to most, the chance of each number of successes.
func binomials(most int, success, failure float64) [][]float64 {
	rows := [][]float64{{1}}
	for tries := range most {
		rows = append(rows, sumOf([]float64{failure, success}, rows[tries]))
	}
	return rows
}

// Overshoot returns the odds of how far a running sum of rolls passes target (at least 1) when it
// first reaches it. Each roll counts for at least 1.
func (d *Dice) Overshoot(target int) Odds {
	odds := d.Odds()
	reached := make([]float64, target+max(1, d.Max()))
	reached[0] = 1
	for sum := range target {
		for i, p := range odds.Chances {
			reached[sum+max(1, odds.Min+i)] += float64(reached[sum] * p)
		}
	}
	return Odds{Chances: reached[target:]}
}
