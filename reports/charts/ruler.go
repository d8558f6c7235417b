package charts

import (
	"cmp"
	"slices"
	"strconv"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/scenarios"
)

// ruler is a horizontal axis of a key's values, or of rounds.
type ruler struct {
	title  string
	labels []string
	at     []float64 // rising, in any unit
	apart  []bool    // the stop is a word among numbers
}

func numeric(k *keys.Key) bool { return k.Kind == keys.Integer || k.Kind == keys.Chance }

// sorted puts an axis's numbers in order, and its dice by their mean. Its words go after them, unless they were listed first.
func sorted(a scenarios.Axis) scenarios.Axis {
	a.Values = slices.Clone(a.Values)
	first := slices.IndexFunc(a.Values, func(v keys.Value) bool { return v.Word() == "" })
	if (numeric(a.Key) || a.Key.Kind == keys.Dice) && first >= 0 {
		slices.SortStableFunc(a.Values[first:], func(v, w keys.Value) int {
			return cmp.Or(cmp.Compare(v.Word(), w.Word()), cmp.Compare(v.Magnitude(), w.Magnitude()))
		})
	}
	return a
}

// rulerOf spaces a sorted axis's numbers in proportion, and anything else evenly.
func rulerOf(a scenarios.Axis) ruler {
	r := ruler{title: phrase.Capital(label(a.Key))}
	var numbers extent
	steps := -1.0
	for _, v := range a.Values {
		if numeric(a.Key) && v.Word() == "" {
			numbers.add(number(v.Magnitude()))
			steps++
		}
	}
	gap := cmp.Or((numbers.high-numbers.low)/min(8, max(1, steps)), 1)
	at := 0.0
	for i, v := range a.Values {
		apart := !numeric(a.Key) || v.Word() != ""
		if i > 0 && !apart && !r.apart[i-1] {
			at += v.Magnitude() - a.Values[i-1].Magnitude()
		} else {
			at += gap
		}
		r.labels, r.at, r.apart = append(r.labels, showValue(a.Key, v)), append(r.at, at), append(r.apart, apart)
	}
	if !numeric(a.Key) {
		clear(r.apart)
	}
	return r
}

func roundsRuler(last int) ruler {
	r := ruler{title: "Rounds after the first fall", apart: make([]bool, last+1)}
	for round := range last + 1 {
		r.labels, r.at = append(r.labels, strconv.Itoa(round)), append(r.at, float64(round))
	}
	return r
}

// places spreads two or more stops from left to right.
func (r ruler) places(left, right float64) []float64 {
	places := make([]float64, len(r.at))
	for i, at := range r.at {
		places[i] = left + (right-left)*(at-r.at[0])/(r.at[len(r.at)-1]-r.at[0])
	}
	return places
}
