package charts

import (
	"fmt"

	"deathsdoor/analysis"
	"deathsdoor/internal/phrase"
)

// precision gathers how well a chart's values are known.
type precision struct {
	exact, estimated bool
	worst            float64 // the furthest that an interval reaches from an estimate with no exact value
}

func (p *precision) add(values ...analysis.Value) {
	for _, v := range values {
		p.exact = p.exact || v.Exact.Known
		if !v.Exact.Known && v.Estimate.Known {
			p.estimated = true
			p.worst = max(p.worst, v.High.Value-v.Estimate.Value, v.Estimate.Value-v.Low.Value)
		}
	}
}

// words says where the numbers come from. Marks names what shows the intervals, if they are drawn.
func (p precision) words(r *analysis.Results, drawn bool, marks string) string {
	sample := phrase.Count(r.Scenario.Runs, "sequence") + " a cell"
	estimates := "Estimates from " + sample
	if p.exact {
		estimates = "Exact values or, where a cell is too big to solve, estimates from " + sample
	}
	switch {
	case !p.estimated:
		return "Exact values."
	case drawn:
		return fmt.Sprintf("%s; %s are 95%% intervals.", estimates, marks)
	default:
		return fmt.Sprintf("%s, with 95%% intervals within ±%.2f points.", estimates, max(0.01, 100*p.worst))
	}
}
