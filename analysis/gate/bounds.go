package gate

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/play/measure"
	"deathsdoor/scenarios"
)

// bounded returns the claim of an expectation's min and max, for no cell as yet.
func bounded(e scenarios.Expectation) (claim, error) {
	c := claim{Expectation: e, min: math.Inf(-1), max: math.Inf(1)}
	var words []string
	var mistake error
	if e.Min != nil {
		c.min, words, mistake = e.Min.Number, append(words, "min "+bound(e, e.Min.Number)), checkBound(e, "min", e.Min)
	}
	if e.Max != nil {
		c.max, words = e.Max.Number, append(words, "max "+bound(e, e.Max.Number))
		mistake = cmp.Or(mistake, checkBound(e, "max", e.Max))
	}
	if mistake == nil && c.min > c.max {
		mistake = errors.New("min is above max, so nothing could pass: swap them")
	}
	c.limit = strings.Join(words, ", ")
	if e.Against != "" {
		c.limit += " against " + e.Against
	}
	if e.Per != "" {
		c.limit += " per " + e.Per
	}
	return c, mistake
}

// unitOf returns the unit that an expectation's bounds are written in.
func unitOf(e scenarios.Expectation) string {
	switch {
	case e.Per != "" && cmp.Or(e.Min, e.Max).Unit == "%":
		return "%"
	case e.Per != "", analysis.UnitOf(e.Measure) != measure.Share:
		return ""
	case e.Against != "":
		return "pp"
	default:
		return "%"
	}
}

func bound(e scenarios.Expectation, x float64) string {
	if unitOf(e) == "" {
		return trimmed(x)
	}
	return trimmed(100*x) + unitOf(e)
}

func checkBound(e scenarios.Expectation, name string, bound *keys.Amount) error {
	unit := unitOf(e)
	fraction := unit == "%" && bound.Unit == "" && bound.Number < 1
	switch {
	case e.Per != "":
		return checkRatioBound(name, bound)
	case unit == "" && bound.Unit != "":
		return fmt.Errorf("%s: %s is a mean, not a share: give a plain number", name, e.Measure)
	case unit == "":
		return nil
	case bound.Unit != unit && !fraction && bound.Number != 0:
		return fmt.Errorf("%s is ambiguous: a share is in percent (55%%), "+
			"and a difference against a ruleset in percentage points (-15pp)", name)
	case math.Abs(bound.Number) > 1, unit == "%" && bound.Number < 0:
		return fmt.Errorf("%s is out of range: a share is 0%% to 100%%", name)
	}
	return nil
}
