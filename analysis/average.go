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
	first := cells[0]
	if len(cells) == 1 {
		return *first
	}
	c := Answers{Cell: first.Cell, Measures: measuresOfAll(cells)}
	for _, other := range cells {
		if len(other.Measures) == len(c.Measures) { // its rules explain every measure, as one that rolls wounds does
			c.Cell = other.Cell
			break
		}
	}
	if first.tallies != nil {
		c.estimateFrom(meanTallies(c.Measures, cells, weights))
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
	for _, curve := range first.Curves {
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

// measuresOfAll returns, with nothing computed, each measure that any of the cells has.
func measuresOfAll(cells []*Answers) []Measure {
	fullest := slices.MaxFunc(cells, func(a, b *Answers) int { return len(a.Measures) - len(b.Measures) })
	var all []Measure
	seen := map[string]bool{}
	for _, c := range append([]*Answers{fullest}, cells...) {
		for _, m := range c.Measures {
			if !seen[m.Name] {
				seen[m.Name], all = true, append(all, Measure{Name: m.Name, Unit: m.Unit})
			}
		}
	}
	return all
}

func meanTallies(measures []Measure, cells []*Answers, weights []int64) *tallies {
	first := cells[0].tallies
	t := &tallies{Seed: first.Seed, Runs: first.Runs}
	t.Measures, t.curves = map[string]tally.Packed{}, map[string][]tally.Count{}
	for _, c := range cells {
		t.Stalemates += c.tallies.Stalemates
	}
	for _, m := range measures {
		if slices.ContainsFunc(cells, func(c *Answers) bool { return !c.Amount(m.Name).Estimate.Known }) {
			continue
		}
		t.Measures[m.Name] = mix(cells, weights, func(own *tallies) tally.Count {
			count := own.Measures[m.Name].Unpack()
			count.N, count.OutOf = own.Runs, max(1, count.OutOf) // a wound that the cell lacks is 0
			return count
		}).Pack()
	}
	for name, days := range first.curves {
		// Campaigns of different lengths have a mean only as far as the shortest.
		for _, c := range cells {
			days = days[:min(len(days), len(c.tallies.curves[name]))]
		}
		for day := range days {
			t.curves[name] = append(t.curves[name],
				mix(cells, weights, func(own *tallies) tally.Count { return own.curves[name][day] }))
		}
	}
	return t
}

// mix returns the weighted mean of one count from each cell. Counts out of different numbers, as of parties of
// different sizes, are first put out of the same one, or the larger party would weigh more.
func mix(cells []*Answers, weights []int64, of func(own *tallies) tally.Count) tally.Count {
	const common = 720_720 // every number up to 16 divides it
	counts := make([]tally.Count, len(cells))
	for i, c := range cells {
		counts[i] = of(c.tallies)
	}
	differ := slices.ContainsFunc(counts, func(c tally.Count) bool { return c.OutOf != counts[0].OutOf })
	var mixed tally.Count
	for i, count := range counts {
		if differ {
			count = count.Rescaled(common)
		}
		mixed.Mix(count, weights[i])
	}
	return mixed
}
