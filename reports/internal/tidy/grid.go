package tidy

import (
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/phrase"
	"deathsdoor/scenarios"
)

// Grid is a table for people. Its first Labels columns say what a row is, and the rest hold numbers.
type Grid struct {
	Title  string
	Head   []string
	Rows   [][]string
	Labels int
}

// Grids lays one measure out for people: a grid for each ruleset, with one axis across and the others
// down, or a single grid with the rulesets side by side where there is at most one axis. Against, if
// not "", must name one of the rulesets, and adds each other's difference from it.
func Grids(r *analysis.Results, measure, against string) []Grid {
	l := layout{r: r, measure: measure, counterparts: make([]*analysis.Cell, len(r.Cells))}
	if against != "" {
		l.counterparts, _ = r.Against(against)
	}
	title := phrase.Capital(Label(measure))
	var byRuleset [][]int
	for i, c := range r.Cells {
		if i == 0 || c.Ruleset != r.Cells[i-1].Ruleset {
			byRuleset = append(byRuleset, nil)
		}
		byRuleset[len(byRuleset)-1] = append(byRuleset[len(byRuleset)-1], i)
	}
	if axes := Varying(r.Scenario); len(axes) <= 1 && !slices.ContainsFunc(byRuleset, func(cells []int) bool { return len(l.axesOf(cells)) < len(axes) }) {
		ruled := slices.Concat(slices.DeleteFunc(slices.Clone(byRuleset), func(cells []int) bool { return l.lack(cells) != "" })...)
		if len(ruled) == 0 {
			return l.lacking(title, byRuleset)
		}
		return append([]Grid{l.grid(title, ruled, append([]*keys.Key{nil}, axes...))}, l.lacking(title, byRuleset)...)
	}
	var grids []Grid
	for _, cells := range byRuleset {
		name := title + ": " + r.Cells[cells[0]].Ruleset.Name
		axes := l.axesOf(cells)
		if len(axes) < 2 {
			axes = append([]*keys.Key{nil}, axes...)
		}
		if l.lack(cells) == "" {
			grids = append(grids, l.grid(name, cells, axes))
		}
	}
	return append(grids, l.lacking(title, byRuleset)...)
}

// lack says what rule all of some cells want for the measure, or returns "".
func (l layout) lack(cells []int) string {
	if slices.ContainsFunc(cells, func(i int) bool { return Lacks(l.r.Cells[i].Cell, l.measure) == "" }) {
		return ""
	}
	return Lacks(l.r.Cells[cells[0]].Cell, l.measure)
}

// lacking names the rulesets that have no rule for the measure, in a grid with a title and no table.
func (l layout) lacking(title string, byRuleset [][]int) []Grid {
	var names []string
	var rule string
	for _, cells := range byRuleset {
		if lack := l.lack(cells); lack != "" {
			names, rule = append(names, l.r.Cells[cells[0]].Ruleset.Name), lack
		}
	}
	if names == nil {
		return nil
	}
	return []Grid{{Title: title + ": " + phrase.And(names) + map[bool]string{true: " has ", false: " have "}[len(names) == 1] + rule}}
}

// Varying returns the axes that have more than one value.
func Varying(s *scenarios.Scenario) []*keys.Key {
	var axes []*keys.Key
	for _, axis := range s.Axes() {
		if len(axis.Values) > 1 {
			axes = append(axes, axis.Key)
		}
	}
	return axes
}

type layout struct {
	r            *analysis.Results
	measure      string
	counterparts []*analysis.Cell
}

func (l layout) axesOf(cells []int) []*keys.Key {
	return slices.DeleteFunc(Varying(l.r.Scenario), func(k *keys.Key) bool { _, ok := l.r.Cells[cells[0]].At(k.Name); return !ok })
}

// grid puts the last axis that is short enough across, and the others down. A nil axis is the ruleset.
func (l layout) grid(title string, cells []int, axes []*keys.Key) Grid {
	const mostAcross = 8
	show := func(k *keys.Key, i int) string {
		if k == nil {
			return l.r.Cells[i].Ruleset.Name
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
		g.Head = append(g.Head, axisName(k))
	}
	if heads == nil {
		g.Head = append(g.Head, Label(l.measure))
	} else if g.Head = append(g.Head, heads...); across != nil {
		g.Head[len(down)-1] += ` \ ` + axisName(across)
	}
	rowOf := map[string]int{}
	for _, i := range cells {
		row := make([]string, len(g.Head))
		for j, k := range down {
			row[j] = show(k, i)
		}
		key := strings.Join(row, "\n")
		if _, ok := rowOf[key]; !ok {
			rowOf[key] = len(g.Rows)
			g.Rows = append(g.Rows, row)
		}
		g.Rows[rowOf[key]][len(down)+max(0, slices.Index(heads, show(across, i)))] = Entry(&l.r.Cells[i], l.counterparts[i], l.measure, 1)
	}
	return g
}

func axisName(k *keys.Key) string {
	if k == nil {
		return "ruleset"
	}
	if short, ok := map[string]string{"character.con": "CON", "medic.bonus": "medic"}[k.Name]; ok {
		return short
	}
	return k.Label
}

// Entry words a cell's measure, with its difference from a counterpart of another ruleset if there is
// one. An estimate that stands in for an exact value is marked with ~.
func Entry(c, counterpart *analysis.Cell, measure string, decimals int) string {
	m, ok := c.Measure(measure)
	if Lacks(c.Cell, measure) != "" {
		return "no rule"
	} else if !ok {
		return "n/a"
	}
	text := Show(m.Best(), m.Unit, decimals)
	if !m.Exact.Known && m.Estimate.Known {
		text = "~" + text
	}
	if counterpart != nil && counterpart.Ruleset != c.Ruleset {
		if other, _ := counterpart.Measure(measure); other.Best().Known && m.Best().Known {
			text += " (" + ShowChange(m.Best().Value-other.Best().Value, m.Unit, decimals) + ")"
		}
	}
	return text
}
