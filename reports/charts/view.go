package charts

import (
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/internal/situation"
	"deathsdoor/reports/charts/internal/drawing"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

var conKey, medicKey = situation.CON.Name, situation.MedicBonus.Name

// view is the part of some results that one chart shows.
type view struct {
	results *analysis.Results
	groups  []group
	held    []string // the values held fixed, in words
	notes   []string
}

// group is one ruleset's cells.
type group struct {
	ruleset *rules.Ruleset
	look    drawing.Look
	cells   []*analysis.Cell
}

// family has the first looks, so that these rulesets look the same in every scenario.
var family = rules.Family()

// otherLook returns the ith look that the family does not have.
func otherLook(i int) drawing.Look { return drawing.Look(len(family) + i) }

func lookOf(r *rules.Ruleset, s *scenarios.Scenario) drawing.Look {
	if slices.Contains(family, r.Name) {
		return drawing.Look(slices.Index(family, r.Name))
	}
	others := slices.DeleteFunc(s.Lineup(), func(name string) bool { return slices.Contains(family, name) })
	return otherLook(max(0, slices.Index(others, r.Name)))
}

func viewOf(r *analysis.Results) view {
	v := view{results: r}
	for i := range r.Cells {
		c := &r.Cells[i]
		if n := len(v.groups); n == 0 || v.groups[n-1].ruleset != c.Ruleset {
			v.groups = append(v.groups, group{ruleset: c.Ruleset, look: lookOf(c.Ruleset, r.Scenario)})
		}
		g := &v.groups[len(v.groups)-1]
		g.cells = append(g.cells, c)
	}
	return v
}

func (v view) cells() []*analysis.Cell {
	var cells []*analysis.Cell
	for _, g := range v.groups {
		cells = append(cells, g.cells...)
	}
	return cells
}

// valuesOf returns the values that cells have on an axis, each once.
func valuesOf(cells []*analysis.Cell, key string) []keys.Value {
	var values []keys.Value
	seen := map[string]bool{}
	for _, c := range cells {
		if value, ok := c.At(key); ok && !seen[value.String()] {
			seen[value.String()], values = true, append(values, value)
		}
	}
	return values
}

// varying returns the axes that have several values in the view, each sorted.
func (v view) varying() []scenarios.Axis {
	var axes []scenarios.Axis
	cells := v.cells()
	for _, a := range v.results.Scenario.Axes() {
		if a.Values = valuesOf(cells, a.Key.Name); len(a.Values) > 1 {
			axes = append(axes, sorted(a))
		}
	}
	return axes
}

func findAxis(axes []scenarios.Axis, key string) (scenarios.Axis, bool) {
	if i := slices.IndexFunc(axes, func(a scenarios.Axis) bool { return a.Key.Name == key }); i >= 0 {
		return axes[i], true
	}
	return scenarios.Axis{}, false
}

func indexOf(values []keys.Value, value keys.Value) int {
	return slices.IndexFunc(values, func(other keys.Value) bool { return other.String() == value.String() })
}

// keep narrows the view to some cells, and drops any ruleset left with none.
func (v view) keep(test func(c *analysis.Cell) bool) view {
	before := v.groups
	v.groups = nil
	for _, g := range before {
		if g.cells = slices.DeleteFunc(slices.Clone(g.cells), func(c *analysis.Cell) bool { return !test(c) }); len(g.cells) > 0 {
			v.groups = append(v.groups, g)
		}
	}
	return v
}

func (v view) noting(note string) view {
	v.notes = append(slices.Clip(v.notes), note)
	return v
}

// chooser picks the value at which to hold a ruleset's key.
type chooser func(s *scenarios.Scenario, r *rules.Ruleset, key string) keys.Value

var usual chooser = (*scenarios.Scenario).Held

func middle(s *scenarios.Scenario, r *rules.Ruleset, key string) keys.Value {
	values := s.Values(r, key)
	return values[len(values)/2]
}

// hold fixes every axis but the free ones at one value for each ruleset, and words those values.
func (v view) hold(choose chooser, free ...string) view {
	v.held = nil
	for _, a := range v.results.Scenario.Axes() {
		name := a.Key.Name
		if slices.Contains(free, name) || len(a.Values) == 1 {
			continue
		}
		chosen := map[*rules.Ruleset]string{}
		var phrases []string
		holders := map[string][]string{}
		for _, g := range v.groups {
			if values := valuesOf(g.cells, name); values != nil {
				value := values[0]
				if len(values) > 1 {
					value = choose(v.results.Scenario, g.ruleset, name)
				}
				said := setting(a.Key, value)
				if holders[said] == nil {
					phrases = append(phrases, said)
				}
				chosen[g.ruleset], holders[said] = value.String(), append(holders[said], g.ruleset.Name)
			}
		}
		for _, said := range phrases {
			if len(holders[said]) < len(v.groups) {
				said += " (" + phrase.And(holders[said]) + ")"
			}
			v.held = append(v.held, said)
		}
		v = v.keep(func(c *analysis.Cell) bool {
			value, ok := c.At(name)
			return !ok || value.String() == chosen[c.Ruleset]
		})
	}
	return v
}

// along lays cells out on an axis, with nil where there is none. A cell without the axis fills it.
func along(cells []*analysis.Cell, a scenarios.Axis) []*analysis.Cell {
	byValue := map[string]*analysis.Cell{}
	for _, c := range cells {
		value, ok := c.At(a.Key.Name)
		if !ok {
			return slices.Repeat([]*analysis.Cell{c}, len(a.Values))
		}
		byValue[value.String()] = c
	}
	row := make([]*analysis.Cell, len(a.Values))
	for i, value := range a.Values {
		row[i] = byValue[value.String()]
	}
	return row
}

// at returns the cells with a value on an axis.
func at(cells []*analysis.Cell, key string, value keys.Value) []*analysis.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c *analysis.Cell) bool {
		own, ok := c.At(key)
		return !ok || own.String() != value.String()
	})
}
