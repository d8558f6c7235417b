package charts

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play"
	"deathsdoor/play/measure"
	"deathsdoor/reports/charts/drawing"
	"deathsdoor/rules/situation"
	"deathsdoor/scenarios"
)

// curves charts a lone day's first fall round by round, or a campaign day by day.
func (v view) curves(measures measure.Table, _, by scenarios.Axis) (*Chart, error) {
	m := measures[0]
	if slices.ContainsFunc(v.cells(), func(c *analysis.Answers) bool { return len(c.Curve(m.Name)) == 0 }) {
		return nil, errors.New("these results have no curves: make them with `simulate run`")
	}
	v.apart = v.tangled(by)
	d := v.draft(m, "bands")
	if v.kind == play.Day {
		return d.firstFall(by)
	}
	last := 0
	for _, c := range v.cells() {
		last = max(last, len(c.Curve(m.Name))-1)
	}
	d.shows += " at the end of each day"
	days := func(c *analysis.Answers) []analysis.Value { // a shorter campaign just stops
		return append(slices.Clone(c.Curve(m.Name)), make([]analysis.Value, last+1)...)[:last+1]
	}
	stop := func(i int) string { return fmt.Sprintf("on day %d", i) }
	return d.stepChart(&drawing.Lines{Caption: "Days of the campaign", Stops: counting(last)}, by, stop, days)
}

func (d *draft) stepChart(l *drawing.Lines, by scenarios.Axis, stop func(i int) string,
	steps func(c *analysis.Answers) []analysis.Value,
) (*Chart, error) {
	return d.lineChart(l, by, stop, func(cells []*analysis.Answers) []drawing.Datum {
		return d.readSteps(cells[0], steps)
	})
}

func fallsOf(c *analysis.Answers) int { return c.Value(situation.Falls.Name).Int() }

func (v view) mostFalls() (most int) {
	for _, c := range v.cells() {
		most = max(most, fallsOf(c))
	}
	return most
}

// firstFall charts the rounds until every curve has settled. Some deaths come later, in a long fall or
// a relapse, so the curve of the living ends on the day's own survival, or says why it does not.
func (d *draft) firstFall(by scenarios.Axis) (*Chart, error) {
	m, last := d.measure, d.settledBy()
	rounds := func(c *analysis.Answers) []analysis.Value {
		curve, values := c.Curve(m.Name), make([]analysis.Value, last+1)
		for i := range values {
			values[i] = curve[min(i, len(curve)-1)]
		}
		return values
	}
	endsHigh := m == measure.Alive && slices.ContainsFunc(d.cells(), func(c *analysis.Answers) bool {
		return show(rounds(c)[last].Best(), m.Unit) != show(c.Get(measure.Survival).Best(), m.Unit)
	})
	l := &drawing.Lines{Caption: "Rounds after the first fall", Stops: counting(last)}
	if m == measure.Alive && d.yardstick == nil {
		d.title = "Who is still alive?"
	}
	steps, question := rounds, strings.TrimSuffix(d.title, "?")
	mark := strings.TrimPrefix(d.title, question)
	d.title = question + ", round by round" + mark
	d.shows += " in the rounds after the first fall"
	switch {
	case d.mostFalls() > 1:
		d.title = question + " in the first fall" + mark
		if endsHigh {
			d.remark("Over the whole day, with its later falls, survival is " + d.span(d.cells(), measure.Survival) + ".")
		}
	case endsHigh:
		l.Stops = append(l.Stops, drawing.Stop{Label: "end", At: float64(last) + max(1, float64(last)/6), Apart: true})
		steps = func(c *analysis.Answers) []analysis.Value { return append(rounds(c), c.Get(measure.Survival)) }
		d.note("The end counts deaths in later rounds, and in relapses.")
	}
	stop := func(i int) string {
		if i > last {
			return "in the end"
		}
		return fmt.Sprintf("at round %d", i)
	}
	return d.stepChart(l, by, stop, steps)
}

// settledBy returns a round after which no curve changes enough to see.
func (d *draft) settledBy() int {
	const unseen = 0.002
	last := 3
	for _, c := range d.cells() {
		rounds := c.Curve(d.measure.Name)
		for i, value := range rounds {
			if math.Abs(value.Best().Value-rounds[len(rounds)-1].Best().Value) > unseen {
				last = max(last, i+2)
			}
		}
	}
	return last
}

// solved reports whether every cell has exact answers.
func (v view) solved() bool {
	return !slices.ContainsFunc(v.cells(), func(c *analysis.Answers) bool { return !c.Get(v.kind.Lead).Exact.Known })
}

// fallByFall charts the survival of a day that ends after each of its falls.
func (v view) fallByFall(_ measure.Table, _, by scenarios.Axis) (*Chart, error) {
	v.apart = v.tangled(by)
	d := v.draft(measure.Survival, "bands")
	if v.yardstick == nil {
		d.title = "Who is still alive, fall by fall?"
	}
	d.shows = "Chance of surviving the day so far, after each of its falls"
	most := v.mostFalls()
	survivals := map[*analysis.Answers][]analysis.Value{}
	for _, own := range v.cells() {
		for _, c := range []*analysis.Answers{own, v.counterparts[own]} {
			if c == nil || survivals[c] != nil {
				continue
			}
			values, err := shorterDays(v.results.Scenario, c)
			if err != nil {
				return nil, err
			}
			survivals[c] = append(values, make([]analysis.Value, most+1-len(values))...)
		}
	}
	stop := func(i int) string { return "after " + phrase.Count(i, "fall") }
	steps := func(c *analysis.Answers) []analysis.Value { return survivals[c] }
	return d.stepChart(&drawing.Lines{Caption: "Falls so far", Stops: counting(most)}, by, stop, steps)
}

// shorterDays returns a cell's survival after 0 falls, 1 fall and so on up to its own number. Saved results
// hold their whole scenario, so the shorter days can be solved from them at any time.
func shorterDays(s *scenarios.Scenario, c *analysis.Answers) ([]analysis.Value, error) {
	values := []analysis.Value{{Exact: number(1)}}
	if fallsOf(c) == 1 {
		return append(values, c.Get(measure.Survival)), nil
	}
	shorter, err := situation.Falls.ParseList(fmt.Sprintf("1..%d", fallsOf(c)-1))
	if err != nil {
		return nil, err
	}
	o := scenarios.Options{Rulesets: []string{c.Ruleset.Name}}
	for _, a := range s.Axes() {
		if value, ok := c.At(a.Key.Name); ok && a.Key != situation.Falls {
			change := scenarios.Change{Key: a.Key, Values: []keys.Value{value}}
			if a.Key.OfRuleset() {
				change.Ruleset = c.Ruleset.Name
			}
			o.Changes = append(o.Changes, change)
		}
	}
	o.Changes = append(o.Changes, scenarios.Change{Key: situation.Falls, Values: shorter})
	days, err := s.With(o)
	if err != nil {
		return nil, err
	}
	r, err := analysis.Odds(context.Background(), days, analysis.Options{NoCurves: true})
	if err != nil {
		return nil, fmt.Errorf("survival fall by fall cannot be solved (%w): run the scenario with `falls` as an axis", err)
	}
	for i := range r.Cells {
		values = append(values, r.Cells[i].Get(measure.Survival))
	}
	return append(values, c.Get(measure.Survival)), nil
}
