package analysis

import (
	"deathsdoor/rules"
	"deathsdoor/sim"
)

// blankMeasures returns a cell's measures with nothing computed.
func blankMeasures(list []definition) []Measure {
	measures := make([]Measure, len(list))
	for i, d := range list {
		measures[i] = Measure{Name: d.name, Unit: UnitOf(d.name)}
	}
	return measures
}

func (d definition) exact(s *sim.Solution) Number {
	var sum, among float64
	for _, e := range s.Endings {
		if d.survivorsOnly && !e.Alive {
			continue
		}
		among += e.Chance
		if d.of != nil {
			sum += e.Chance * float64(d.of(rules.OutcomeOf(e.Ending)))
		} else {
			sum += e.Counts[d.counter]
		}
	}
	if among == 0 {
		return Number{}
	}
	// Among all sequences this divides by 1 but for rounding, which keeps a share from passing 1.
	return known(sum / among)
}

func blankCurves(rounds int) []Curve {
	curves := make([]Curve, len(curveViews))
	for i, c := range curveViews {
		curves[i] = Curve{c.name, make([]Value, rounds)}
	}
	return curves
}

func exactCurves(c *sim.Compiled) []Curve {
	rounds := c.Curves()
	curves := blankCurves(len(rounds))
	for i, curve := range curveViews {
		ceiling := 1.0
		for round, views := range rounds {
			sum := 0.0
			for _, view := range curve.views {
				sum += views[view]
			}
			// Rounding must not lift a share past 1, nor seem to raise the dead.
			if sum = min(sum, ceiling); curve.name == "alive" {
				ceiling = sum
			}
			curves[i].Rounds[round].Exact = known(sum)
		}
	}
	return curves
}
