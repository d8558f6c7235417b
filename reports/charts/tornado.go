package charts

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/analysis/sensitivity"
	"deathsdoor/internal/keys"
	"deathsdoor/play/measure"
	"deathsdoor/reports/charts/drawing"
	"deathsdoor/reports/words"
	"deathsdoor/scenarios"
)

const mostTornadoes = 4

// Tornado charts what a step in each key does to a measure, in a panel for each of up to four cells.
func Tornado(s *scenarios.Scenario, list []sensitivity.Ranking) (*Chart, error) {
	if len(list) == 0 {
		return nil, errors.New("there are no cells to chart")
	} else if len(list) > mostTornadoes {
		return nil, fmt.Errorf("a tornado chart shows at most %d cells, and this has %d: "+
			"use fewer rulesets, or give each axis one value", mostTornadoes, len(list))
	}
	r := &analysis.Results{Scenario: s}
	for _, one := range list {
		r.Cells = append(r.Cells, *one.Answers)
	}
	v := viewOf(r)
	d := v.draft(v.kind.Measure(list[0].Measure), "whiskers")
	d.title, d.paired = "What moves "+noun(d.measure)+" most?", true
	d.shows += ", and its change as one key moves from the value in brackets"
	if d.measure.Unit == measure.Share {
		d.note("Changes are in percentage points (pp).")
	}
	estimated := words.Estimated(r)
	if estimated {
		d.note("A ? marks a step that we " + words.CannotTell + " from no change. " +
			"Steps that matter less got fewer campaigns, and the whiskers are widened to hold all at once.")
	}
	d.note("Keys that change nothing are left out.")
	body := &drawing.Tornado{}
	for i, one := range list {
		panel := d.swings(&r.Cells[i], one.Effects)
		finding := panel.Name + ", " + panel.Remark
		if len(panel.Rows) > 0 {
			top := panel.Rows[0]
			finding = fmt.Sprintf("%s, moved most by %s, by %s", panel.Name, top.Name, top.Words())
		}
		body.Panels, d.findings = append(body.Panels, panel), append(d.findings, strings.TrimSuffix(finding, "."))
	}
	c := d.chart(body)
	c.Name = "sensitivity"
	c.Style.Grow = estimated // an estimate's notes leave little room, and exact keys are many
	return c, nil
}

func (d *draft) swings(c *analysis.Answers, effects []sensitivity.Effect) drawing.TornadoPanel {
	s, m := d.results.Scenario, d.measure
	p := drawing.TornadoPanel{Name: d.name(c.Ruleset), Look: lookOf(c.Ruleset, s)}
	for _, k := range s.Varying() {
		if value, ok := c.At(k.Name); ok {
			p.Name += ", " + words.Setting(k, value)
		}
	}
	if c.Lack(m) != "" {
		p.Remark = c.Lack(m)
		return p
	}
	p.Name += " at " + cmp.Or(d.aside().value(c.Amount(m.Name), m).Label, "n/a")
	var unranked []string
	for _, e := range effects {
		row := drawing.Swing{Name: label(e.Key) + " (" + showValue(e.Key, e.From) + ")"}
		for _, move := range e.Moves {
			diff := move.Change
			if e.Size == 0 || !diff.Change.Known || math.Abs(diff.Change.Value) < 1e-9*e.Size {
				continue
			}
			step, to := d.difference(diff, m), " if "+showValue(e.Key, move.To)
			if inDoubt(diff) {
				step.Label += "?"
			}
			step.Label, step.Detail = step.Label+to, step.Detail+to
			row.Moves = append(row.Moves, drawing.Move{Datum: step, Way: directionOf(e, move.To)})
		}
		if row.Moves != nil {
			p.Rows = append(p.Rows, row)
		} else if e.Unclear {
			unranked = append(unranked, label(e.Key))
		}
	}
	if unranked != nil {
		slices.Sort(unranked)
		p.Remark = "Lost in noise, and so unranked: " + strings.Join(unranked, "; ") + "."
	} else if p.Rows == nil {
		p.Remark = "no key changes it"
	}
	return p
}

func directionOf(e sensitivity.Effect, to keys.Value) drawing.Direction {
	isStep := func(by int) bool {
		next, ok := e.Key.Step(e.From, by)
		return ok && next.String() == to.String()
	}
	switch {
	case isStep(-1):
		return drawing.StepDown
	case isStep(1):
		return drawing.StepUp
	default:
		return drawing.Switched
	}
}
