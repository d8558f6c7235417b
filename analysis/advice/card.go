package advice

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/stat/combin"

	"deathsdoor/analysis"
	"deathsdoor/internal/group"
	"deathsdoor/sim"
)

type decision = sim.Decision

// absent stands for a fact that a decision lacks, such as a roll not made.
const absent = math.MinInt

func fact(d decision, name string) sim.Fact {
	if i := slices.IndexFunc(d.Facts, func(f sim.Fact) bool { return f.Name == name }); i >= 0 {
		return d.Facts[i]
	}
	return sim.Fact{Value: absent}
}

// byFacts parts decisions by the values of some facts, in rising order.
func byFacts(decisions []decision, names []string) [][]decision {
	groups := group.By(decisions, func(d decision) string { return fmt.Sprint(values(d, names)) })
	slices.SortFunc(groups, func(a, b []decision) int { return slices.Compare(values(a[0], names), values(b[0], names)) })
	return groups
}

func values(d decision, names []string) []int {
	list := make([]int, len(names))
	for i, name := range names {
		list[i] = fact(d, name).Value
	}
	return list
}

// answer returns the earliest option that is best in all of some decisions, if there is one.
func answer(decisions []decision) (string, bool) {
	for _, option := range decisions[0].Options {
		if !slices.ContainsFunc(decisions, func(d decision) bool {
			i := slices.Index(d.Options, option)
			return i < 0 || d.Survival[i] < slices.Max(d.Survival)-analysis.Rounding
		}) {
			return option, true
		}
	}
	return "", false
}

func undecided(decisions []decision) bool { _, ok := answer(decisions); return !ok }

func card(decisions []decision) Card {
	c := Card{Choice: decisions[0].Name}
	var others []string
	for _, d := range decisions {
		for _, f := range d.Facts {
			if f.Tally && !slices.Contains(c.Tally, f.Name) {
				c.Tally = append(c.Tally, f.Name)
			} else if !f.Tally && !slices.Contains(others, f.Name) {
				others = append(others, f.Name)
			}
		}
		for i, option := range d.Options {
			if !slices.Contains(c.Options, option) {
				c.Options = slices.Insert(c.Options, min(i, len(c.Options)), option)
			}
		}
	}
	for _, tally := range byFacts(decisions, c.Tally) {
		c.split(tally, others, map[string]string{})
	}
	c.Extra = slices.DeleteFunc(others, func(name string) bool {
		return !slices.ContainsFunc(c.Rows, func(r Row) bool { return r.When[name] != "" })
	})
	return c
}

// split adds one row if the decisions share an answer. Otherwise it parts them by a fact that matters.
func (c *Card) split(decisions []decision, facts []string, when map[string]string) {
	facts = slices.DeleteFunc(slices.Clone(facts), func(name string) bool {
		differs := func(d decision) bool { return fact(d, name).Value != fact(decisions[0], name).Value }
		return !slices.ContainsFunc(decisions, differs)
	})
	if do, ok := answer(decisions); ok {
		c.Rows = append(c.Rows, row(decisions, do, values(decisions[0], c.Tally), when))
		return
	}
	if len(facts) == 0 { // they differ in something that a script did not put in a counter
		for _, same := range group.By(decisions, func(d decision) string { do, _ := answer([]decision{d}); return do }) {
			c.split(same, nil, when)
		}
		return
	}
	name := decisive(decisions, facts)
	groups := byFacts(decisions, []string{name})
	for len(groups) > 0 {
		joined, n := groups[0], 1
		for ; n < len(groups) && fact(joined[0], name).Value != absent && !undecided(slices.Concat(joined, groups[n])); n++ {
			joined = slices.Concat(joined, groups[n])
		}
		narrower := maps.Clone(when)
		narrower[name] = between(fact(groups[0][0], name), fact(groups[n-1][0], name))
		c.split(joined, slices.DeleteFunc(slices.Clone(facts), func(other string) bool { return other == name }), narrower)
		groups = groups[n:]
	}
}

// decisive returns the first of the fewest facts that settle the answer between them.
func decisive(decisions []decision, facts []string) string {
	for size := 1; size <= min(3, len(facts)); size++ {
		for _, picks := range combin.Combinations(len(facts), size) {
			var names []string
			for _, i := range picks {
				names = append(names, facts[i])
			}
			if !slices.ContainsFunc(byFacts(decisions, names), undecided) {
				return names[0]
			}
		}
	}
	return facts[0]
}

func between(low, high sim.Fact) string {
	word := func(f sim.Fact) string {
		if f.Words != nil {
			return f.Words[f.Value]
		}
		return strconv.Itoa(f.Value)
	}
	switch {
	case low.Value == absent:
		return "none"
	case high.OrMore:
		return word(low) + " or more"
	case low.Value == high.Value:
		return word(low)
	default:
		return word(low) + " to " + word(high)
	}
}

func row(decisions []decision, do string, tally []int, when map[string]string) Row {
	r := Row{Tally: tally, When: when, Do: do, Survival: map[string]Span{}, Cost: map[string]Span{}}
	widen := func(spans map[string]Span, option string, x float64) {
		s, ok := spans[option]
		if !ok {
			s = Span{x, x}
		}
		spans[option] = Span{min(s.Low, x), max(s.High, x)}
	}
	for _, d := range decisions {
		for i, option := range d.Options {
			cost := slices.Max(d.Survival) - d.Survival[i]
			if cost <= analysis.Rounding {
				cost = 0
			}
			widen(r.Survival, option, min(1, d.Survival[i]))
			widen(r.Cost, option, cost)
		}
	}
	return r
}
