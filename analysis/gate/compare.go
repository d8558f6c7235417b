package gate

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/scenarios"
)

// noise is the size of a difference that is only rounding.
const noise = 1e-12

// trimmed prints a limit without the dust of binary fractions.
func trimmed(x float64) string {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', 11, 64), 64)
	return strconv.FormatFloat(x, 'f', -1, 64)
}

func (v *Verdict) compare(old, now *baseline, check *scenarios.Check) {
	// A measure that the baseline has for no cell at all is one that this program has added since.
	recorded, unrecorded := map[string]bool{}, map[string]bool{}
	for _, name := range old.names() {
		for measure := range old.cells[name].measures {
			recorded[measure] = true
		}
		if now.cells[name] == nil {
			v.Findings = append(v.Findings, Finding{Kind: Vanished, Cell: name})
		}
	}
	for _, name := range now.names() {
		before, after := old.cells[name], now.cells[name]
		if before == nil {
			v.Findings = append(v.Findings, Finding{Kind: Appeared, Cell: name})
			continue
		}
		both := maps.Clone(before.measures)
		maps.Copy(both, after.measures)
		// Survival leads those that moved as far, such as death.
		for _, measure := range slices.Backward(slices.Sorted(maps.Keys(both))) {
			f := Finding{Kind: Moved, Cell: name, Measure: measure}
			var was, is bool
			f.Old, was = before.measures[measure]
			f.New, is = after.measures[measure]
			switch {
			case !recorded[measure]:
				unrecorded[measure] = true
				continue
			case !was:
				f.Kind = Appeared
			case !is:
				f.Kind = Vanished
			default:
				if v.Values++; !f.weigh(check) {
					continue
				}
			}
			v.Findings = append(v.Findings, f)
		}
	}
	if len(unrecorded) > 0 {
		v.Notes = append(v.Notes, "Not in the baseline, and so not compared: "+phrase.And(slices.Sorted(maps.Keys(unrecorded)))+".")
	}
}

// weigh gives a change its limit and size, and reports whether it is past the limit.
func (f *Finding) weigh(check *scenarios.Check) bool {
	change, allowed := math.Abs(f.New.Value-f.Old.Value), check.Tolerance
	f.Limit = "±" + trimmed(100*check.Tolerance) + "pp"
	if analysis.UnitOf(f.Measure) != analysis.Share {
		allowed, f.Limit = check.MeanTolerance*math.Abs(f.Old.Value), "±"+trimmed(100*check.MeanTolerance)+"%"
		// A mean that leaves 0 has moved infinitely far, but should not bury the rest.
		f.size = change / max(f.Old.Value, f.New.Value, noise) / max(check.MeanTolerance, 1e-7)
	} else {
		f.size = change / max(check.Tolerance, 1e-8)
	}
	if f.size = math.Round(f.size * 1e3); f.Old.Known != f.New.Known {
		f.size = math.Inf(1)
		return true
	}
	return change > allowed+noise
}
