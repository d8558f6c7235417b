package charts

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/analysis/design"
	"deathsdoor/internal/keys"
	"deathsdoor/reports/internal/tidy"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

const mostTornadoes = 4

// Tornado charts what a step in each key does to a measure, in a panel for each of up to four cells.
func Tornado(s *scenarios.Scenario, list []design.Sensitivity) (*Chart, error) {
	if len(list) == 0 {
		return nil, errors.New("there are no cells to chart")
	} else if len(list) > mostTornadoes {
		return nil, fmt.Errorf("a tornado chart shows at most %d cells, and this has %d: use fewer rulesets, or give each axis one value", mostTornadoes, len(list))
	}
	measure := list[0].Measure
	body := &swings{unit: analysis.UnitOf(measure)}
	var cells []scenarios.Cell
	var rulesets []*rules.Ruleset
	var findings []string
	for _, one := range list {
		panel := swingsOf(s, one)
		finding := panel.name + ", " + panel.remark
		if len(panel.rows) > 0 {
			top := panel.rows[0]
			finding = fmt.Sprintf("%s, moved most by %s, by %s", panel.name, top.name, body.words(top.moves))
		}
		body.panels, findings = append(body.panels, panel), append(findings, finding)
		cells, rulesets = append(cells, one.Cell), append(rulesets, one.Cell.Ruleset)
	}
	standIn := standInNote(measure, cells)
	shows := quantity(measure) + ", and its change as one key moves from the value in brackets"
	units := ""
	if body.unit == analysis.Share {
		units = "Changes are in percentage points (pp)."
	}
	return &Chart{
		Name: "sensitivity", Title: "What moves " + tidy.Label(measure) + " most?", topic: s.Title, body: body,
		Alt:      sentences(shows+":", strings.Join(findings, "; ")+".", standIn),
		subtitle: shows + ".",
		notes: footer(standIn, sentences(s.Assumptions(), "Exact values.", units, "Keys that change nothing are left out."),
			sentences(s.Ignored()...), credit(rulesets)),
	}, nil
}

func swingsOf(s *scenarios.Scenario, one design.Sensitivity) swingPanel {
	p := swingPanel{name: one.Cell.Ruleset.Name, look: lookOf(one.Cell.Ruleset, s), remark: "no key changes it"}
	for _, a := range s.Axes() {
		if value, ok := one.Cell.At(a.Key.Name); ok && len(a.Values) > 1 {
			p.name += ", " + setting(a.Key, value)
		}
	}
	if lack := tidy.Lacks(one.Cell, one.Measure); lack != "" {
		p.remark = lack
		return p
	}
	p.name += " at " + show(one.Base, analysis.UnitOf(one.Measure))
	for _, e := range one.Effects {
		row := swing{name: label(e.Key) + " (" + showValue(e.Key, e.From) + ")"}
		for _, m := range e.Moves {
			if e.Size > 0 && m.Exact.Known {
				row.moves = append(row.moves, move{showValue(e.Key, m.To), m.Exact.Value - one.Base.Value, directionOf(e, m.To)})
			}
		}
		if row.moves = slices.DeleteFunc(row.moves, func(m move) bool { return max(m.change, -m.change) < 1e-9*e.Size }); len(row.moves) > 0 {
			p.rows = append(p.rows, row)
		}
	}
	return p
}

func directionOf(e design.Effect, to keys.Value) direction {
	for way, by := range map[direction]int{stepDown: -1, stepUp: 1} {
		if next, ok := e.Key.Step(e.From, by); ok && next.String() == to.String() {
			return way
		}
	}
	return flipped
}
