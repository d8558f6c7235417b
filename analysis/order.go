package analysis

import (
	"cmp"
	"slices"

	"deathsdoor/internal/group"
	"deathsdoor/internal/keys"
	"deathsdoor/rules"
)

// Order says whether the rulesets stand in one order on a measure for all the values of an axis.
type Order struct {
	Cell     *Answers         // the first of its cells, which gives the values of any other axes
	Values   []keys.Value     // of the axis
	Rulesets []*rules.Ruleset // lowest first, by their mean over the values
	Pairs    []Pair           // every two of them
}

// Pair is two rulesets, and the values of the axis at which each is the higher, beyond luck.
type Pair struct {
	Lower, Higher *rules.Ruleset // as in the order
	// Agree holds the values at which Higher is the higher, Reversed those at which Lower is, and Level
	// those at which they cannot be told apart.
	Agree, Reversed, Level []keys.Value
}

// Turns reports whether each of the two is the higher at some value.
func (p Pair) Turns() bool { return len(p.Agree) > 0 && len(p.Reversed) > 0 }

// Holds reports whether one of the two is the higher at every value.
func (p Pair) Holds() bool { return len(p.Level) == 0 && !p.Turns() }

// Tied reports whether the two cannot be told apart at any value.
func (p Pair) Tied() bool { return len(p.Agree)+len(p.Reversed) == 0 }

// Holds reports whether the whole order is clear at every value.
func (o Order) Holds() bool {
	return !slices.ContainsFunc(o.Pairs, func(p Pair) bool { return !p.Holds() })
}

// Turns returns the pairs that change places. With none, an order that does not hold has only ties against it.
func (o Order) Turns() []Pair {
	return slices.DeleteFunc(slices.Clone(o.Pairs), func(p Pair) bool { return !p.Turns() })
}

// Orders compares the rulesets along an axis, once for each place on the other axes. It returns nothing unless
// two rulesets have the measure at two values or more.
func (r *Results) Orders(axis, measure string) []Order {
	var cells []*Answers
	for i := range r.Cells {
		if _, onAxis := r.Cells[i].At(axis); onAxis && r.Cells[i].Amount(measure).Best().Known {
			cells = append(cells, &r.Cells[i])
		}
	}
	others := slices.DeleteFunc(r.Varying(), func(k *keys.Key) bool { return k.Name == axis })
	if len(others) == len(r.Varying()) {
		return nil
	}
	var orders []Order
	for _, place := range group.By(cells, func(c *Answers) string { return placeOn(others, c) }) {
		if o := orderOf(place, axis, measure); len(o.Values) > 1 && len(o.Pairs) > 0 {
			orders = append(orders, o)
		}
	}
	return orders
}

func orderOf(cells []*Answers, axis, measure string) Order {
	o := Order{Cell: cells[0]}
	lines := group.By(cells, func(c *Answers) string { return c.Ruleset.Name })
	for _, c := range lines[0] {
		o.Values = append(o.Values, c.Value(axis))
	}
	lines = slices.DeleteFunc(lines, func(line []*Answers) bool {
		return !slices.EqualFunc(line, o.Values, func(c *Answers, v keys.Value) bool {
			return c.Value(axis).String() == v.String()
		})
	})
	total := func(line []*Answers) (sum float64) {
		for _, c := range line {
			sum += c.Amount(measure).Best().Value
		}
		return sum
	}
	slices.SortStableFunc(lines, func(a, b []*Answers) int { return cmp.Compare(total(a), total(b)) })

	comparisons := len(o.Values) * len(lines) * (len(lines) - 1) / 2
	for i, lower := range lines {
		o.Rulesets = append(o.Rulesets, lower[0].Ruleset)
		for _, higher := range lines[i+1:] {
			p := Pair{Lower: lower[0].Ruleset, Higher: higher[0].Ruleset}
			for j, v := range o.Values {
				switch d := Compare(higher[j], lower[j], measure).Among(comparisons); {
				case !d.Clear():
					p.Level = append(p.Level, v)
				case d.Change.Value > 0:
					p.Agree = append(p.Agree, v)
				default:
					p.Reversed = append(p.Reversed, v)
				}
			}
			o.Pairs = append(o.Pairs, p)
		}
	}
	return o
}
