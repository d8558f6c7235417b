package analysis

import (
	"slices"

	"deathsdoor/analysis/tally"
	"deathsdoor/internal/keys"
)

// Varying returns the keys of the axes that have several values, and were not averaged over.
func (r *Results) Varying() []*keys.Key {
	return slices.DeleteFunc(r.Scenario.Varying(), func(k *keys.Key) bool { return slices.Contains(r.Averaged, k.Name) })
}

// Average returns the means over some axes, in which a value weighs as often as it was given. Each
// cell then stands for several, and its own value on those axes means nothing.
func (r *Results) Average(axes []string) *Results {
	averaged := &Results{Scenario: r.Scenario, Sampled: r.Sampled, Yardstick: r.Yardstick}
	averaged.Averaged = slices.Concat(r.Averaged, axes)
	var places []string
	groups := map[string][]*Answers{}
	for i := range r.Cells {
		c := &r.Cells[i]
		place := c.Ruleset.Name + "\n" + placeOn(averaged.Varying(), c)
		if groups[place] == nil {
			places = append(places, place)
		}
		groups[place] = append(groups[place], c)
	}
	for _, place := range places {
		var weights []int64
		for _, c := range groups[place] {
			weights = append(weights, r.weight(c, axes))
		}
		averaged.Cells = append(averaged.Cells, mean(groups[place], weights))
	}
	return averaged
}

func (r *Results) weight(c *Answers, axes []string) int64 {
	weight := int64(1)
	for _, axis := range axes {
		var given int64
		for _, v := range r.Scenario.Values(c.Ruleset, axis) {
			if v.String() == c.Value(axis).String() {
				given++
			}
		}
		weight *= max(1, given)
	}
	return weight
}

func mean(cells []*Answers, weights []int64) Answers {
	// Where only some cells roll wounds, one of those has all the measures.
	fullest := slices.MaxFunc(cells, func(a, b *Answers) int { return len(a.Measures) - len(b.Measures) })
	if len(cells) == 1 {
		return *fullest
	}
	c := Answers{Cell: fullest.Cell, Measures: slices.Clone(fullest.Measures)}
	if fullest.tallies != nil {
		c.estimateFrom(meanTallies(fullest.tallies, cells, weights))
		return c
	}
	exact := func(of func(c *Answers) Value) Value {
		var sum, total float64
		for i, c := range cells {
			x := of(c).Exact
			if !x.Known {
				return Value{}
			}
			sum += float64(float64(weights[i]) * x.Value)
			total += float64(weights[i])
		}
		return Value{Exact: known(sum / total)}
	}
	for i, m := range c.Measures {
		c.Measures[i].Value = exact(func(c *Answers) Value { return c.Amount(m.Name) })
	}
	for _, curve := range fullest.Curves {
		longest := 0
		for _, c := range cells {
			longest = max(longest, len(c.Curve(curve.Name)))
		}
		rounds := make([]Value, longest)
		for round := range rounds {
			rounds[round] = exact(func(c *Answers) Value { return c.point(curve.Name, round, 1).Value })
		}
		c.Curves = append(c.Curves, Curve{curve.Name, rounds})
	}
	return c
}

func meanTallies(fullest *tallies, cells []*Answers, weights []int64) *tallies {
	t := &tallies{
		Seed: fullest.Seed, Runs: fullest.Runs,
		Measures: map[string]tally.Packed{}, curves: map[string][]tally.Count{},
	}
	for name, days := range fullest.curves {
		t.curves[name] = make([]tally.Count, len(days))
	}
	for i, c := range cells {
		t.Stalemates += c.tallies.Stalemates
		for name := range fullest.Measures {
			own, ok := c.tallies.Measures[name]
			if !ok {
				own.N, own.OutOf = t.Runs, 1
			}
			count := t.Measures[name].Unpack()
			count.Mix(own.Unpack(), weights[i])
			t.Measures[name] = count.Pack()
		}
		// Campaigns of different lengths have a mean only as far as the shortest.
		for name, days := range c.tallies.curves {
			t.curves[name] = t.curves[name][:min(len(days), len(t.curves[name]))]
			for day := range t.curves[name] {
				t.curves[name][day].Mix(days[day], weights[i])
			}
		}
	}
	return t
}
