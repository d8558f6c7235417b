package words

import (
	"maps"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/rules"
	"deathsdoor/rules/situation"
)

// Grid is a table for people. Its first Labels columns say what a row is, and the rest hold numbers.
type Grid struct {
	Title  string
	Head   []string
	Rows   [][]string
	Labels int
	// Figures, if not nil, holds the numbers that end each of the Rows.
	Figures [][]Figure
}

// Add adds a row that ends in some figures.
func (g *Grid) Add(texts []string, figures ...Figure) {
	g.Rows, g.Figures = append(g.Rows, texts), append(g.Figures, figures)
}

// HasWords reports whether a column holds words, which go to the left, and not numbers.
func (g Grid) HasWords(column int) bool {
	return column < g.Labels || len(g.Rows) > 0 && column < len(g.Row(0)) && g.Row(0)[column].Words
}

// Row returns all of a row's entries, with its texts as figures that have nothing more to them.
func (g Grid) Row(i int) []Figure {
	var row []Figure
	for _, text := range g.Rows[i] {
		row = append(row, Figure{Text: text})
	}
	if g.Figures != nil {
		row = append(row, g.Figures[i]...)
	}
	return row
}

// Grids lays one measure out for people: a grid for each ruleset, with one axis across and the others
// down, or a single grid with the rulesets side by side where there is at most one axis. Against, if
// not "", must name one of the rulesets, and adds each other's difference from it.
func Grids(r *analysis.Results, m *measure.Measure, against string) []Grid {
	return NamedGrids(r, m, against, func(ruleset *rules.Ruleset) string { return ruleset.Name })
}

// NamedGrids is [Grids], with other names for the rulesets than their plain ones.
func NamedGrids(r *analysis.Results, m *measure.Measure, against string, name func(*rules.Ruleset) string) []Grid {
	l := layout{r: r, name: name, measure: m, counterparts: make([]*analysis.Answers, len(r.Cells))}
	if against != "" {
		l.counterparts, _ = r.Against(against)
	}
	axes := r.Varying()
	oneGrid := len(axes) <= 1
	var ruled [][]int
	lacking := map[string][]string{}
	for _, cells := range byRuleset(r) {
		oneGrid = oneGrid && len(l.axesOf(cells)) == len(axes)
		if lack := l.lack(cells); lack == "" {
			ruled = append(ruled, cells)
		} else {
			lacking[lack] = append(lacking[lack], name(r.Cells[cells[0]].Ruleset))
		}
	}

	title := phrase.Capital(m.Label)
	var grids []Grid
	if oneGrid && ruled != nil {
		grids = []Grid{l.grid(title, slices.Concat(ruled...), append([]*keys.Key{nil}, axes...))}
	} else {
		for _, cells := range ruled {
			own := l.axesOf(cells)
			if len(own) < 2 {
				own = append([]*keys.Key{nil}, own...)
			}
			grids = append(grids, l.grid(title+": "+name(r.Cells[cells[0]].Ruleset), cells, own))
		}
	}
	for _, lack := range slices.Sorted(maps.Keys(lacking)) {
		grids = append(grids, Grid{Title: title + ": " + lackedBy(lacking[lack], lack)})
	}
	return grids
}

// lackedBy says that some rulesets have nothing to show, as in "5e and 4e have no wound rule".
func lackedBy(names []string, lack string) string {
	switch {
	case lack == measure.NotModelled:
		return lack + " for " + phrase.And(names)
	case len(names) == 1:
		return names[0] + " has " + lack
	default:
		return phrase.And(names) + " have " + lack
	}
}

// byRuleset returns the places of each ruleset's cells.
func byRuleset(r *analysis.Results) [][]int {
	var groups [][]int
	for i, c := range r.Cells {
		if i == 0 || c.Ruleset != r.Cells[i-1].Ruleset {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], i)
	}
	return groups
}

type layout struct {
	r            *analysis.Results
	name         func(*rules.Ruleset) string
	measure      *measure.Measure
	counterparts []*analysis.Answers
}

// lack says what rule all of some cells want for the measure, or returns "".
func (l layout) lack(cells []int) string {
	if slices.ContainsFunc(cells, func(i int) bool { return l.r.Cells[i].Lack(l.measure) == "" }) {
		return ""
	}
	return l.r.Cells[cells[0]].Lack(l.measure)
}

func (l layout) axesOf(cells []int) []*keys.Key {
	return slices.DeleteFunc(l.r.Varying(), func(k *keys.Key) bool {
		_, ok := l.r.Cells[cells[0]].At(k.Name)
		return !ok
	})
}

// grid puts the last axis that is short enough across, and the others down. A nil axis is the ruleset.
func (l layout) grid(title string, cells []int, axes []*keys.Key) Grid {
	const mostAcross = 8
	show := func(k *keys.Key, i int) string {
		if k == nil {
			return l.name(l.r.Cells[i].Ruleset)
		}
		return k.Show(l.r.Cells[i].Value(k.Name))
	}
	var across *keys.Key
	var heads []string
	down := axes
	for a := len(axes) - 1; a >= 0 && heads == nil && len(axes) > 1; a-- {
		for _, i := range cells {
			if text := show(axes[a], i); !slices.Contains(heads, text) && len(heads) <= mostAcross {
				heads = append(heads, text)
			}
		}
		if len(heads) > mostAcross {
			heads = nil
		} else {
			across, down = axes[a], slices.Delete(slices.Clone(axes), a, a+1)
		}
	}
	g := Grid{Title: title, Labels: len(down)}
	for _, k := range down {
		g.Head = append(g.Head, AxisName(k))
	}
	if heads == nil {
		g.Head = append(g.Head, l.measure.Label)
	}
	g.Head = append(g.Head, heads...)
	if across != nil {
		g.Head[len(down)-1] += ` \ ` + AxisName(across)
	}
	rowOf := map[string]int{}
	for _, i := range cells {
		row := make([]string, len(down))
		for j, k := range down {
			row[j] = show(k, i)
		}
		key := strings.Join(row, "\n")
		if _, ok := rowOf[key]; !ok {
			rowOf[key] = len(g.Rows)
			g.Add(row, make([]Figure, len(g.Head)-len(down))...)
		}
		column := max(0, slices.Index(heads, show(across, i)))
		g.Figures[rowOf[key]][column] = Measured(&l.r.Cells[i], l.counterparts[i], l.measure, 1)
	}
	return g
}

// AxisName heads an axis's column, or the rulesets' for nil.
func AxisName(k *keys.Key) string {
	switch k {
	case nil:
		return "ruleset"
	case situation.CON:
		return "CON"
	case situation.MedicBonus:
		return "medic"
	default:
		return k.Label
	}
}
