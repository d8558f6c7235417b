package scenarios

import (
	"slices"
	"strings"

	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/play"
	"deathsdoor/rules"
)

// Axis is a key that results have a column for.
type Axis struct {
	Key    *keys.Key
	Values []keys.Value // all that any ruleset has, each once
}

// Cell is one ruleset with one value from each of its axes.
type Cell struct {
	play.Cell
	axes []*keys.Key
}

// Axes returns CON, the medic's bonus, and every other key with several values. A campaign has the first two
// only if it sets them.
func (s *Scenario) Axes() []Axis { return s.axes }

// Cells returns the cells, ruleset by ruleset, with the last axis changing fastest.
func (s *Scenario) Cells() []Cell { return s.cells }

// At returns the cell's value on an axis, and whether its ruleset has that axis.
func (c Cell) At(axis string) (keys.Value, bool) {
	if keys.Find(c.axes, axis) == nil {
		return keys.Value{}, false
	}
	return c.Value(axis), true
}

// String names the cell, as in "vf5e, character.con=2, medic.bonus=none".
func (c Cell) String() string {
	parts := []string{c.Ruleset.Name}
	for _, k := range c.axes {
		parts = append(parts, k.Name+"="+c.Value(k.Name).String())
	}
	return strings.Join(parts, ", ")
}

// axes returns the entry's axes, the standing ones first.
func (e *entry) axes(standing []*keys.Key) []keys.Setting {
	var axes []keys.Setting
	for _, k := range standing {
		axes = append(axes, keys.Setting{Key: k, Values: []keys.Value{rules.Cell{Ruleset: e.ruleset}.Value(k.Name)}})
	}
	for _, setting := range e.settings {
		several := len(setting.Values) > 1
		setting.Values = keys.Distinct(setting.Values)
		if i := slices.Index(standing, setting.Key); i >= 0 {
			axes[i] = setting
		} else if several {
			axes = append(axes, setting)
		}
	}
	return axes
}

// expand makes the cells, once it knows that they are within the limit.
func (s *Scenario) expand(mistakes *problem.List) {
	s.axes, s.cells = nil, nil
	total := 0.0
	var longest keys.Setting
	for i := range s.entries {
		n := 1.0
		for _, axis := range s.entries[i].axes(s.standing()) {
			n *= float64(len(axis.Values))
			if len(axis.Values) > len(longest.Values) {
				longest = axis
			}
			s.addAxis(axis)
		}
		total += n
	}
	if total > keys.MaxCells {
		mistakes.Add(longest.Place.Errorf(
			"the scenario has %.0f cells, and the limit is 10,000: use fewer values, starting with the %d of %s",
			total, len(longest.Values), longest.Key.Name))
		return
	}
	for i := range s.entries {
		s.cells = append(s.cells, s.entries[i].cells(s.kind, s.standing(), mistakes)...)
	}
}

func (s *Scenario) addAxis(setting keys.Setting) {
	k := setting.Key
	i := slices.IndexFunc(s.axes, func(a Axis) bool { return a.Key.Name == k.Name })
	if i < 0 {
		s.axes = append(s.axes, Axis{k, setting.Values})
		return
	}
	axis := &s.axes[i]
	axis.Values = keys.Distinct(slices.Concat(axis.Values, setting.Values))
	if axis.Key.Kind != k.Kind { // two scripts disagree on its type, and only text holds both
		axis.Key = &keys.Key{Name: k.Name, Label: k.Label, Kind: keys.Word}
	}
}

func (e *entry) cells(kind *play.Kind, standing []*keys.Key, mistakes *problem.List) []Cell {
	first := Cell{Cell: kind.Cell(e.ruleset, map[string]keys.Value{})}
	places := map[string]problem.Place{}
	for _, setting := range e.settings {
		first.Set[setting.Key.Name], places[setting.Key.Name] = setting.Values[0], setting.Place
	}
	axes := e.axes(standing)
	for _, axis := range axes {
		first.axes = append(first.axes, axis.Key)
	}
	cells := []Cell{first}
	for _, axis := range axes {
		var more []Cell
		for _, c := range cells {
			for _, v := range axis.Values {
				more = append(more, Cell{c.With(axis.Key.Name, v), c.axes})
			}
		}
		cells = more
	}
	for _, c := range cells {
		if key, err := c.Conflict(); err != nil {
			mistakes.Add(places[key].Errorf("%v", err))
		}
	}
	return cells
}

// Where words the cell's place on all its axes but those left out, as in "CON +2, no medic".
func (c Cell) Where(leaveOut ...string) string {
	var parts []string
	for _, k := range c.axes {
		if !slices.Contains(leaveOut, k.Name) {
			parts = append(parts, k.Say(c.Value(k.Name)))
		}
	}
	return strings.Join(parts, ", ")
}
