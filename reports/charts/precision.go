package charts

import (
	"fmt"

	"deathsdoor/analysis"
	"deathsdoor/internal/measure"
	"deathsdoor/internal/phrase"
	"deathsdoor/reports/charts/internal/drawing"
)

// precision gathers how well a chart's values are known.
type precision struct {
	exact, estimated bool
	worst            float64 // the furthest that an interval reaches from an estimate with no exact value
}

// datum returns a value to draw, with its interval if it is an estimate, and takes note of it.
func (p *precision) datum(v analysis.Value, unit analysis.Unit) drawing.Datum {
	if !v.Best().Known {
		return drawing.Datum{}
	}
	d := certain(v.Best().Value, unit)
	if v.Exact.Known {
		p.exact = true
	} else if v.Low.Known {
		d.Low, d.High = v.Low.Value, v.High.Value
		p.estimated, p.worst = true, max(p.worst, d.High-d.Value, d.Value-d.Low)
	}
	return d
}

// of returns a cell's measure to draw, or why there is none.
func (p *precision) of(c *analysis.Cell, m *measure.Measure) drawing.Datum {
	value, lack := valueOf(c, m)
	if lack != "" {
		return drawing.Datum{Label: lack}
	}
	return p.datum(value, m.Unit)
}

// words says where the numbers come from. Marks names what shows the intervals, if they are drawn.
func (p precision) words(r *analysis.Results, marks string) string {
	sample := phrase.Count(r.Scenario.Runs, "sequence") + " a cell"
	estimates := "Estimates from " + sample
	if p.exact {
		estimates = "Exact values or, where a cell is too big to solve, estimates from " + sample
	}
	switch {
	case !p.estimated:
		return "Exact values."
	case marks != "":
		return fmt.Sprintf("%s; %s are 95%% intervals.", estimates, marks)
	default:
		return fmt.Sprintf("%s, with 95%% intervals within ±%.2f points.", estimates, max(0.01, 100*p.worst))
	}
}
