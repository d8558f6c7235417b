package charts

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/analysis/design"
	"deathsdoor/internal/keys"
	"deathsdoor/reports/charts/internal/drawing"
	"deathsdoor/reports/internal/words"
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
	m := s.Kind().Measure(list[0].Measure)
	body := &drawing.Tornado{}
	var cells []scenarios.Cell
	names := displayNames(s)
	var findings []string
	for _, one := range list {
		panel := swingsOf(s, m, one)
		panel.Name = names[one.Cell.Ruleset] + panel.Name
		finding := panel.Name + ", " + panel.Remark
		if len(panel.Rows) > 0 {
			top := panel.Rows[0]
			finding = fmt.Sprintf("%s, moved most by %s, by %s", panel.Name, top.Name, top.Words())
		}
		body.Panels, findings, cells = append(body.Panels, panel), append(findings, finding), append(cells, one.Cell)
	}
	foot := newFooter(s, names, m, cells)
	foot.precision = "Exact values."
	if m.Unit == analysis.Share {
		foot.precision += " Changes are in percentage points (pp)."
	}
	foot.precision += " Keys that change nothing are left out."
	shows := m.Quantity + ", and its change as one key moves from the value in brackets"
	return foot.finish(&Chart{
		Name: "sensitivity", Title: "What moves " + noun(m) + " most?",
		Alt:    drawing.Sentences(shows+":", strings.Join(findings, "; ")+".", foot.standIn),
		figure: drawing.Figure{Topic: s.Title, Subtitle: shows + ".", Body: body},
	}), nil
}

func swingsOf(s *scenarios.Scenario, m *analysis.Definition, one design.Sensitivity) drawing.TornadoPanel {
	p := drawing.TornadoPanel{Look: lookOf(one.Cell.Ruleset, s)}
	for _, a := range s.Axes() {
		if value, ok := one.Cell.At(a.Key.Name); ok && len(a.Values) > 1 {
			p.Name += ", " + setting(a.Key, value)
		}
	}
	if lack := m.Lack(one.Cell.Cell); lack != "" {
		p.Remark = lack
		return p
	}
	p.Name += " at " + show(one.Base, m.Unit)
	for _, e := range one.Effects {
		row := drawing.Swing{Name: label(e.Key) + " (" + showValue(e.Key, e.From) + ")"}
		for _, move := range e.Moves {
			change := certain(move.Exact.Value-one.Base.Value, m.Unit)
			change.Label = words.ShowChange(change.Value, m.Unit, 1) + " if " + showValue(e.Key, move.To)
			if e.Size > 0 && move.Exact.Known && math.Abs(change.Value) >= 1e-9*e.Size {
				row.Moves = append(row.Moves, drawing.Move{Datum: change, Way: directionOf(e, move.To)})
			}
		}
		if row.Moves != nil {
			p.Rows = append(p.Rows, row)
		}
	}
	if p.Rows == nil {
		p.Remark = "no key changes it"
	}
	return p
}

func directionOf(e design.Effect, to keys.Value) drawing.Direction {
	for way, by := range map[drawing.Direction]int{drawing.StepDown: -1, drawing.StepUp: 1} {
		if next, ok := e.Key.Step(e.From, by); ok && next.String() == to.String() {
			return way
		}
	}
	return drawing.Switched
}
