package analysis

import (
	"deathsdoor/play/day"
	"deathsdoor/play/measure"
	"deathsdoor/sim"
	"deathsdoor/sim/chain"
)

// blankMeasures returns a cell's measures with nothing computed.
func blankMeasures(list measure.Table) []Measure {
	measures := make([]Measure, len(list))
	for i, m := range list {
		measures[i] = Measure{Name: m.Name, Unit: m.Unit}
	}
	return measures
}

func exact(m *measure.FromDay, s *chain.Solution) Number {
	var sum, among float64
	for _, e := range s.Endings {
		if m.SurvivorsOnly && !e.Alive {
			continue
		}
		among += e.Chance
		if m.Outcome != nil {
			sum += float64(e.Chance * float64(m.Outcome(day.OutcomeOf(e.Ending), m.Part)))
		} else {
			sum += e.Counts[m.Counter]
		}
	}
	if among == 0 {
		return Number{}
	}
	// Among all sequences this divides by 1 but for rounding, which keeps a share from passing 1.
	return known(sum / among)
}

func blankCurves(list measure.Table, rounds int) []Curve {
	curves := make([]Curve, len(list))
	for i, c := range list {
		curves[i] = Curve{c.Name, make([]Value, rounds)}
	}
	return curves
}

func exactCurves(c *sim.Compiled) []Curve {
	rounds := c.Curves()
	curves := blankCurves(measure.CurvesOfDay, len(rounds))
	for i, curve := range measure.CurvesOfDay {
		ceiling := 1.0
		for round, views := range rounds {
			sum := 0.0
			for _, view := range measure.InDay(curve).Views {
				sum += views[view]
			}
			// Rounding must not lift a share past 1, nor seem to raise the dead.
			sum = min(sum, ceiling)
			if curve == measure.Alive {
				ceiling = sum
			}
			curves[i].Rounds[round].Exact = known(sum)
		}
	}
	return curves
}
