package gate

import (
	"cmp"
	"maps"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/scenarios"
)

const decimals = 8

// realFights is the format of a campaign's baseline, from fights with real classes and monsters. Earlier ones have
// no format column.
const realFights = 3

// baseline is a scenario's rounded numbers.
type baseline struct {
	axes    []string // sorted by name, so that reordering a scenario changes nothing
	sampled bool
	format  int64 // of a campaign's; 0 if it has no such column
	cells   map[string]*baselineCell
}

type baselineCell struct {
	fields  []string         // the ruleset, then each axis; "" where the ruleset lacks it
	entries map[string]entry // by measure
}

// entry is an exact value or, if n is above 0, an estimate from n campaigns.
type entry struct {
	analysis.Number
	standardError float64
	n             int64
	unmodelled    bool // it is null because the ruleset leaves the matter out
}

// value returns the entry as results would hold it.
func (e entry) value(name string) analysis.Value {
	if e.n == 0 {
		return analysis.Value{Exact: e.Number}
	}
	return analysis.Estimate(e.Value, e.standardError, e.n, analysis.UnitOf(name))
}

// cell returns the cell with these fields, adding it if it is new.
func (b *baseline) cell(fields []string) *baselineCell {
	name := fields[0]
	for i, value := range fields[1:] {
		if value != "" {
			name += ", " + b.axes[i] + "=" + value
		}
	}
	if b.cells[name] == nil {
		b.cells[name] = &baselineCell{fields, map[string]entry{}}
	}
	return b.cells[name]
}

// names returns the cells' names, sorted by ruleset and then by each axis, with numbers in order of size.
func (b *baseline) names() []string {
	return slices.SortedFunc(maps.Keys(b.cells), func(x, y string) int {
		return slices.CompareFunc(b.cells[x].fields, b.cells[y].fields, func(p, q string) int {
			return cmp.Or(cmp.Compare(magnitude(p), magnitude(q)), cmp.Compare(p, q))
		})
	})
}

func magnitude(text string) float64 {
	x, err := strconv.ParseFloat(strings.TrimSuffix(text, "%"), 64)
	if err != nil {
		return math.Inf(-1)
	}
	return x
}

// rounded drops the last few bits first. They differ between processors, and odds of dice so often end
// in an exact 5 that they would decide the rounding.
func rounded(n analysis.Number) analysis.Number {
	r, _ := new(big.Rat).SetString(strconv.FormatFloat(n.Value, 'e', 11, 64))
	n.Value, _ = strconv.ParseFloat(r.FloatString(decimals), 64)
	return n
}

// size returns the number of entries.
func (b *baseline) size() (n int) {
	for _, cell := range b.cells {
		n += len(cell.entries)
	}
	return n
}

// measures returns the set of measures that any cell has.
func (b *baseline) measures() map[string]bool {
	all := map[string]bool{}
	for _, cell := range b.cells {
		for measure := range cell.entries {
			all[measure] = true
		}
	}
	return all
}

// keep drops all but some measures, and any cell that is then empty.
func (b *baseline) keep(measures map[string]bool) {
	for name, cell := range b.cells {
		maps.DeleteFunc(cell.entries, func(measure string, _ entry) bool { return !measures[measure] })
		if len(cell.entries) == 0 {
			delete(b.cells, name)
		}
	}
}

func baselineOf(r *analysis.Results, measures map[string]bool) *baseline {
	k := r.Scenario.Kind()
	b := &baseline{sampled: !k.Exact, cells: map[string]*baselineCell{}}
	for _, axis := range r.Scenario.Axes() {
		b.axes = append(b.axes, axis.Key.Name)
	}
	slices.Sort(b.axes)
	for _, c := range r.Cells {
		fields := []string{c.Ruleset.Name}
		for _, axis := range b.axes {
			v, _ := c.At(axis)
			fields = append(fields, v.String())
		}
		cell := b.cell(fields)
		for _, m := range c.Measures {
			e := entry{Number: rounded(m.Best())}
			if b.sampled && e.Known {
				e.n = m.N
				e.standardError, _ = strconv.ParseFloat(figures(c.StandardError(m.Name).Value, 4), 64)
			}
			e.unmodelled = !e.Known && k.Measure(m.Name).Unmodelled(c)
			cell.entries[m.Name] = e
		}
	}
	b.keep(measures)
	return b
}

// chosenMeasures returns the set of measures that a scenario's baseline holds.
func chosenMeasures(s *scenarios.Scenario) (map[string]bool, error) {
	check, names := checkOf(s), analysis.MeasureNames(s)
	chosen := map[string]bool{}
	var mistakes problem.List
	for _, typed := range check.Measures {
		family := s.Kind().Measures.Index(yamlfile.Name(typed))
		found := false
		for _, name := range names {
			if family >= 0 && s.Kind().Measures[family].Match(name) != nil {
				chosen[name], found = true, true
			}
		}
		if !found {
			name, err := analysis.FindMeasure(s, typed)
			chosen[name] = true
			mistakes.Add(problem.At(err, check.MeasuresPlace))
		}
	}
	if len(check.Measures) == 0 {
		for _, name := range names {
			chosen[name] = true
		}
	}
	return chosen, mistakes.Err()
}
