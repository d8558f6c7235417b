package gate

import (
	"errors"
	"fmt"
	"math"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/scenarios"
)

// A claim on a ratio has one bound, k, and a divisor, b. It is judged as a - k·b against 0, which is a paired sum
// like any other, and needs no division by a count that may be 0.

// divisor is what a claim's value is divided by: another measure of its cell, or its measure in another cell.
type divisor struct {
	cell    int
	measure string
}

// oneSided returns a claim on a ratio as one for each of its bounds.
func oneSided(c claim, by divisor) (claims []claim) {
	c.divisor = &by
	atLeast, atMost := c, c
	atLeast.max, atMost.min = math.Inf(1), math.Inf(-1)
	if !math.IsInf(c.min, 0) {
		claims = append(claims, atLeast)
	}
	if !math.IsInf(c.max, 0) {
		claims = append(claims, atMost)
	}
	return claims
}

// factor returns the one bound of a claim on a ratio.
func (c claim) factor() float64 {
	if math.IsInf(c.max, 0) {
		return c.min
	}
	return c.max
}

// sumBounds returns the bounds of the sum that [claim.allTerms] gives.
func (c claim) sumBounds() (low, high float64) {
	if c.divisor == nil {
		return c.min, c.max
	}
	return c.min - c.factor(), c.max - c.factor()
}

// ratio returns a claim's ratio, with an interval if it is an estimate. It is unknown if the divisor is 0.
func (c claim) ratio(r *analysis.Results) analysis.Value {
	own, by := &r.Cells[c.cell], &r.Cells[c.divisor.cell]
	a, b := own.Amount(c.Measure).Best(), by.Amount(c.divisor.measure).Best()
	if !a.Known || b.Value == 0 {
		return analysis.Value{}
	}
	number := func(x float64) analysis.Number { return analysis.Number{Value: x, Known: true} }
	k := a.Value / b.Value
	d := analysis.Sum(analysis.Term{Cell: own, Measure: c.Measure, Weight: 1},
		analysis.Term{Cell: by, Measure: c.divisor.measure, Weight: -k})
	if !d.HasInterval() {
		return analysis.Value{Exact: number(k)}
	}
	return analysis.Value{
		Estimate: number(k), Low: number(max(0, k+d.Low.Value/b.Value)), High: number(k + d.High.Value/b.Value), N: d.N,
	}
}

func checkRatioBound(name string, bound *keys.Amount) error {
	if bound.Unit == "pp" || bound.Number < 0 {
		return fmt.Errorf("%s: a ratio is 0 or more, as a plain number (1.5) or in percent (16%%)", name)
	}
	return nil
}

// smooth returns the claims that each value along an axis is within so many times the one before.
func smooth(e scenarios.Expectation, subjects []subject, r *analysis.Results) ([]claim, error) {
	if e.SmoothOver == "" {
		return nil, nil
	}
	if e.Within.Unit != "" || e.Within.Number < 1 {
		return nil, errors.New("within is how many times one value may be the next: give 1 or more, as in 2.5")
	}
	c := claim{Expectation: e, min: 1 / e.Within.Number, max: e.Within.Number}
	steps, err := trend(c, e.SmoothOver, "jumps", subjects, r)
	var claims []claim
	for _, step := range steps {
		by := divisor{step.earlier.cell, e.Measure}
		step.earlier = nil
		step.limit = fmt.Sprintf("within %s times that at %s", trimmed(c.max), r.Cells[by.cell].Value(step.axis))
		claims = append(claims, oneSided(step, by)...)
	}
	return claims, err
}
