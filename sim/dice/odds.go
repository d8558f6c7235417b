package dice

// Odds holds the chance of each total: Chances[i] is that of Min+i. Callers must not change it.
type Odds struct {
	Min     int
	Chances []float64
}

// Odds returns the chance of each total.
func (d *Dice) Odds() Odds {
	d.once.Do(func() {
		chances := []float64{1}
		for _, g := range d.groups {
			// A die is symmetric, so subtracting one only shifts the totals.
			for range g.count {
				chances = addDie(chances, g.sides)
			}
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

// Overshoot returns the odds of how far a running sum of rolls passes target (at least 1) when it
// first reaches it. Each roll counts for at least 1.
func (d *Dice) Overshoot(target int) Odds {
	odds := d.Odds()
	reached := make([]float64, target+max(1, d.Max()))
	reached[0] = 1
	for sum := range target {
		for i, p := range odds.Chances {
			reached[sum+max(1, odds.Min+i)] += reached[sum] * p
		}
	}
	return Odds{Chances: reached[target:]}
}
