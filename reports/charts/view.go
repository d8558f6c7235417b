package charts

import (
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play"
	"deathsdoor/reports/words"
	"deathsdoor/rules"
	"deathsdoor/rules/situation"
	"deathsdoor/scenarios"
)

var conKey, medicKey = situation.CON.Name, situation.MedicBonus.Name

// view is the part of some results that one chart shows, and how they are to be shown.
type view struct {
	results *analysis.Results
	kind    *play.Kind
	groups  []group
	given   []scenarios.Axis // the keys that --where gave several values, in its order
	held    []scenarios.Axis
	notes   []string

	names     map[*rules.Ruleset]string
	lit       []*rules.Ruleset // highlighted; nil if none is
	litValues []keys.Value     // the same, among the values that part the lines
	apart     bool             // each ruleset's line has a panel of its own
	// These are words that the settings take, or "" for the default.
	sort, intervals, notesWanted string

	yardstick    *rules.Ruleset // the one that differences are from, or nil
	counterparts map[*analysis.Answers]*analysis.Answers
}

// group is one ruleset's cells.
type group struct {
	ruleset *rules.Ruleset
	cells   []*analysis.Answers
}

func viewOf(r *analysis.Results) view {
	v := view{results: r, kind: r.Cells[0].Kind, names: words.DisplayNames(r.Scenario)}
	for i := range r.Cells {
		c := &r.Cells[i]
		if i == 0 || r.Cells[i-1].Ruleset != c.Ruleset {
			v.groups = append(v.groups, group{ruleset: c.Ruleset})
		}
		g := &v.groups[len(v.groups)-1]
		g.cells = append(g.cells, c)
	}
	return v
}

func (v view) name(r *rules.Ruleset) string { return v.names[r] }

func (v view) cells() []*analysis.Answers {
	var cells []*analysis.Answers
	for _, g := range v.groups {
		cells = append(cells, g.cells...)
	}
	return cells
}

// valuesOf returns the values that cells have on an axis, each once.
func valuesOf(cells []*analysis.Answers, key string) []keys.Value {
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
		a.Values = valuesOf(cells, a.Key.Name)
		if len(a.Values) > 1 {
			axes = append(axes, sorted(a))
		}
	}
	return axes
}

func findAxis(axes []scenarios.Axis, key string) (scenarios.Axis, bool) {
	i := slices.IndexFunc(axes, func(a scenarios.Axis) bool { return a.Key.Name == key })
	if i >= 0 {
		return axes[i], true
	}
	return scenarios.Axis{}, false
}

func indexOf(values []keys.Value, value keys.Value) int {
	return slices.IndexFunc(values, func(other keys.Value) bool { return other.String() == value.String() })
}

// keep narrows the view to some cells, and drops any ruleset left with none.
func (v view) keep(test func(c *analysis.Answers) bool) view {
	before := v.groups
	v.groups = nil
	for _, g := range before {
		g.cells = slices.DeleteFunc(slices.Clone(g.cells), func(c *analysis.Answers) bool { return !test(c) })
		if len(g.cells) > 0 {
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

// hold fixes every axis but the free ones at one value for each ruleset.
func (v view) hold(choose chooser, free ...string) view {
	s := v.results.Scenario
	v.held = nil
	for _, a := range s.Axes() {
		name := a.Key.Name
		if slices.Contains(free, name) || len(a.Values) == 1 {
			continue
		}
		chosen := map[*rules.Ruleset]string{}
		for _, g := range v.groups {
			values := valuesOf(g.cells, name)
			if values != nil { // the view may have lost the value that would be chosen
				chosen[g.ruleset] = values[max(0, indexOf(values, choose(s, g.ruleset, name)))].String()
			}
		}
		v.held = append(v.held, a)
		v = v.keep(func(c *analysis.Answers) bool {
			value, ok := c.At(name)
			return !ok || value.String() == chosen[c.Ruleset]
		})
	}
	return v
}

// heldWords says the values that are held, and for which rulesets if not for all.
func (v view) heldWords() (list []string) {
	for _, a := range v.held {
		var phrases []string
		holders := map[string][]string{}
		for _, g := range v.groups {
			if value, ok := g.cells[0].At(a.Key.Name); ok {
				said := words.Setting(a.Key, value)
				if holders[said] == nil {
					phrases = append(phrases, said)
				}
				holders[said] = append(holders[said], v.name(g.ruleset))
			}
		}
		for _, said := range phrases {
			if len(holders[said]) < len(v.groups) {
				said += " (" + phrase.And(holders[said]) + ")"
			}
			list = append(list, said)
		}
	}
	return list
}

// axis returns a key's values in the view, sorted unless --where ordered them. It has no key if no cell has one.
func (v view) axis(key string) scenarios.Axis {
	a, _ := findAxis(v.results.Scenario.Axes(), key)
	a.Values = valuesOf(v.cells(), key)
	if a.Values == nil {
		return scenarios.Axis{}
	}
	if given, ok := findAxis(v.given, key); ok {
		slices.SortFunc(a.Values, func(x, y keys.Value) int { return indexOf(given.Values, x) - indexOf(given.Values, y) })
		return a
	}
	return sorted(a)
}

// several returns the keys that --where gave several values.
func (v view) several() (names []string) {
	for _, a := range v.given {
		names = append(names, a.Key.Name)
	}
	return names
}

// along lays cells out on an axis, with nil where there is none. A cell without the axis fills it.
func along(cells []*analysis.Answers, a scenarios.Axis) []*analysis.Answers {
	byValue := map[string]*analysis.Answers{}
	for _, c := range cells {
		value, ok := c.At(a.Key.Name)
		if !ok {
			return slices.Repeat([]*analysis.Answers{c}, len(a.Values))
		}
		byValue[value.String()] = c
	}
	row := make([]*analysis.Answers, len(a.Values))
	for i, value := range a.Values {
		row[i] = byValue[value.String()]
	}
	return row
}

// at returns the cells with a value on an axis.
func at(cells []*analysis.Answers, key string, value keys.Value) []*analysis.Answers {
	return slices.DeleteFunc(slices.Clone(cells), func(c *analysis.Answers) bool {
		own, ok := c.At(key)
		return !ok || own.String() != value.String()
	})
}
