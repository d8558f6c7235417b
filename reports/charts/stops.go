package charts

import (
	"cmp"
	"slices"
	"strconv"

	"deathsdoor/internal/keys"
	"deathsdoor/reports/charts/drawing"
	"deathsdoor/scenarios"
)

func numeric(k *keys.Key) bool { return k.Kind == keys.Integer || k.Kind == keys.Chance }

// sorted puts an axis's numbers in order, and its dice by their mean. Its words go after them, unless they
// were listed first.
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

// stopsOf spaces a sorted axis's numbers in proportion, and anything else evenly.
func stopsOf(a scenarios.Axis) []drawing.Stop {
	stops := make([]drawing.Stop, len(a.Values))
	spaced := numeric(a.Key) && !keys.AnyRolled(a.Values)
	var numbers []float64
	for i, v := range a.Values {
		stops[i] = drawing.Stop{Label: showValue(a.Key, v), Apart: numeric(a.Key) && v.Word() != ""}
		if spaced && v.Word() == "" {
			numbers = append(numbers, v.Magnitude())
		}
	}
	gap := 1.0
	n := len(numbers)
	if n > 1 {
		gap = (numbers[n-1] - numbers[0]) / float64(min(8, n-1))
	}
	for i := 1; i < len(stops); i++ {
		step := gap
		if spaced && !stops[i].Apart && !stops[i-1].Apart {
			step = a.Values[i].Magnitude() - a.Values[i-1].Magnitude()
		}
		stops[i].At = stops[i-1].At + step
	}
	return stops
}

// counting returns stops from 0 to the last.
func counting(last int) []drawing.Stop {
	stops := make([]drawing.Stop, last+1)
	for i := range stops {
		stops[i] = drawing.Stop{Label: strconv.Itoa(i), At: float64(i)}
	}
	return stops
}

func showValues(a scenarios.Axis) (labels []string) {
	for _, v := range a.Values {
		labels = append(labels, showValue(a.Key, v))
	}
	return labels
}
