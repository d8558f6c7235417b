package gate

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

// CheckInWords says what a scenario's check rested on, as in ", with its baseline", or returns "".
func CheckInWords(s *scenarios.Scenario, hasBaseline bool) string {
	var parts []string
	if hasBaseline {
		parts = append(parts, "its baseline")
	}
	if n := len(checkOf(s).Expect); n > 0 {
		parts = append(parts, phrase.Count(n, "expectation"))
	}
	if parts == nil {
		return ""
	}
	return ", with " + phrase.And(parts)
}

// Edit is a scenario before and after a change.
type Edit struct {
	Old, Now                 *scenarios.Scenario
	HadBaseline, HasBaseline bool
	Renamed                  map[*rules.Ruleset]*rules.Ruleset // each old ruleset that is still there, as it is now
}

// Loosenings words each way in which a scenario's check would let more pass than it did.
func Loosenings(p Edit) (texts []string) {
	old, now := checkOf(p.Old), checkOf(p.Now)
	add := func(loosened bool, format string, args ...any) {
		if loosened {
			texts = append(texts, fmt.Sprintf(format, args...))
		}
	}
	add(now.Tolerance > old.Tolerance, "Tolerance: %spp → %spp", trimmed(100*old.Tolerance), trimmed(100*now.Tolerance))
	add(now.MeanTolerance > old.MeanTolerance, "Tolerance of means: %s%% → %s%%",
		trimmed(100*old.MeanTolerance), trimmed(100*now.MeanTolerance))
	add(p.HadBaseline && !p.HasBaseline, "The baseline was deleted")
	add(old.RequireBaseline && !now.RequireBaseline, "The baseline is no longer required")
	add(!p.Now.Kind().Exact && p.Now.Runs < p.Old.Runs && p.Old.Kind() == p.Now.Kind(),
		"Runs: %s → %s, so larger changes pass for luck", phrase.Number(p.Old.Runs), phrase.Number(p.Now.Runs))
	dropped := droppedMeasures(p)
	if len(dropped) > len(now.Measures) {
		add(len(now.Measures) > 0, "The baseline now holds only %s", phrase.And(now.Measures))
	} else {
		add(len(dropped) > 0, "The baseline no longer holds %s", phrase.And(dropped))
	}

	r := analysis.Blank(p.Now)
	held := strictest(now.Expect, r)
	for _, e := range old.Expect {
		if how := weakening(renamed(e, p), r, held); how != "" {
			texts = append(texts, describe(e)+": "+how)
		}
	}
	return texts
}

// droppedMeasures returns the measures that the scenario still has, and that its baseline no longer holds.
func droppedMeasures(p Edit) []string {
	// A misspelt measure holds nothing, and is for the check to refuse.
	old, _ := chosenMeasures(p.Old)
	now, _ := chosenMeasures(p.Now)
	return slices.DeleteFunc(measureOrder(p.Now), func(name string) bool {
		return !old[name] || now[name] || !slices.Contains(analysis.MeasureNames(p.Now), name)
	})
}

// renamed returns an old expectation with the names that its rulesets have now.
func renamed(e scenarios.Expectation, p Edit) scenarios.Expectation {
	was := e
	for old, now := range p.Renamed {
		if rules.SameName(was.Ruleset, old.Name) {
			e.Ruleset = now.Name
		}
		if rules.SameName(was.Against, old.Name) {
			e.Against = now.Name
		}
	}
	return e
}

// point is what a claim is about. Comparing claims by it sees through expectations that were only
// reworded, reordered, split or merged.
type point struct {
	subject
	measure, per, trend string
}

type limits struct{ min, max float64 }

// strictest returns the narrowest limits that any of the expectations puts on each point.
func strictest(expectations []scenarios.Expectation, r *analysis.Results) map[point]limits {
	held := map[point]limits{}
	for _, e := range expectations {
		claims, _, _ := claimsOf(e, r) // one that is in error holds nothing
		for _, c := range claims {
			at := point{c.subject, c.Measure, c.Per, c.trend}
			if other, ok := held[at]; ok {
				c.min, c.max = max(c.min, other.min), min(c.max, other.max)
			}
			held[at] = limits{c.min, c.max}
		}
	}
	return held
}

// weakening says what is left of an old expectation among today's cells, or returns "" if all of it is.
func weakening(e scenarios.Expectation, r *analysis.Results, held map[point]limits) string {
	claims, _, err := claimsOf(e, r)
	if err != nil {
		return "removed, with the cells that it spoke of"
	}
	widest := limits{math.Inf(1), math.Inf(-1)}
	var lostTrends []string
	kept, lost := map[int]bool{}, map[int]bool{}
	for _, c := range claims {
		now, ok := held[point{c.subject, c.Measure, c.Per, c.trend}]
		switch {
		case ok && c.trend == "":
			widest = limits{min(widest.min, now.min), max(widest.max, now.max)}
		case ok && now.min >= c.min && now.max <= c.max:
		case c.trend == "":
			lost[c.cell] = true
		case !slices.Contains(lostTrends, c.trend):
			lostTrends = append(lostTrends, c.trend)
		}
		if ok {
			kept[c.cell] = true
		}
	}
	if len(kept) == 0 {
		return "removed"
	}
	e.Measure = claims[0].Measure
	var how []string
	if e.Min != nil && widest.min < e.Min.Number {
		how = append(how, "min "+bound(e, e.Min.Number)+" → "+boundOrNone(e, widest.min))
	}
	if e.Max != nil && widest.max > e.Max.Number {
		how = append(how, "max "+bound(e, e.Max.Number)+" → "+boundOrNone(e, widest.max))
	}
	if len(lost) > 0 {
		how = append(how, "its bounds are gone from "+phrase.Count(len(lost), "cell"))
	}
	for _, trend := range lostTrends {
		how = append(how, "“"+trend+"” is no longer held everywhere")
	}
	return strings.Join(how, "; ")
}

func boundOrNone(e scenarios.Expectation, x float64) string {
	if math.IsInf(x, 0) {
		return "none"
	}
	return bound(e, x)
}

// describe words an expectation, as in `The expectation “Even odds” (survival of house, min 50%)`.
func describe(e scenarios.Expectation) string {
	parts := []string{e.Measure}
	if e.Ruleset != "" {
		parts[0] += " of " + e.Ruleset
	}
	if c, _ := bounded(e); e.Min != nil || e.Max != nil {
		parts = append(parts, c.limit)
	}
	if e.RisesWith != "" {
		parts = append(parts, "rises with "+e.RisesWith)
	}
	if e.FallsWith != "" {
		parts = append(parts, "falls with "+e.FallsWith)
	}
	if e.SmoothOver != "" {
		parts = append(parts, "within "+trimmed(e.Within.Number)+" times along "+e.SmoothOver)
	}
	title := fmt.Sprintf("on line %d", e.Place.Line)
	if e.Name != "" {
		title = "“" + e.Name + "”"
	}
	return "The expectation " + title + " (" + strings.Join(parts, ", ") + ")"
}
