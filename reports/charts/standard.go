package charts

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/measure"
	"deathsdoor/internal/phrase"
	"deathsdoor/scenarios"
)

// Standard returns the charts that fit the results' axes, each with a name of its own. It draws nothing.
func Standard(r *analysis.Results) []*Chart {
	all := viewOf(r)
	if len(all.groups) == 0 {
		return nil
	}
	var list []*Chart
	add := func(name, title string, c *Chart) {
		c.Name = name
		for n := 2; slices.ContainsFunc(list, func(other *Chart) bool { return other.Name == c.Name }); n++ {
			c.Name = fmt.Sprintf("%s-%d", name, n)
		}
		if list = append(list, c); title != "" {
			c.Title = title
		}
	}
	var none scenarios.Axis
	axes, fixed := all.varying(), all.hold(usual)
	if fixed.hasCurves() {
		add("survival-curves", "Who is still alive, round by round?", fixed.curves(measure.Alive, none))
	}
	if len(axes) == 0 {
		add("survival", "Who survives?", fixed.ranking(measure.Survival))
	}
	titles := map[string]string{conKey: "How much does Constitution matter?", medicKey: "How much does a medic help?"}
	for _, a := range axes {
		add("survival-by-"+keyStem(a.Key), titles[a.Key.Name], all.telling(a).sweep(measure.Survival, a, none))
	}
	con, conVaries := findAxis(axes, conKey)
	if medic, ok := findAxis(axes, medicKey); ok && conVaries {
		add("survival-map", "", all.hold(usual, conKey, medicKey).survivalMap(con, medic))
	}
	byCON := fixed
	if conVaries {
		byCON = all.hold(usual, conKey)
	}
	if byCON.has(measure.WoundRate) {
		add("wounds", "", byCON.wounds(con))
	} else if v := all.woundRolling(con); v.has(measure.WoundRate) {
		add("wounds", "", v.wounds(con))
	}
	add("fates", "", fixed.fates())
	if byCON.has(measure.Downtime) {
		add("downtime", "How long until a survivor is back?", byCON.sweep(measure.Downtime, con, none))
	}
	add("turns-acted", "Who gets to act while down?", byCON.sweep(measure.TurnsActed, con, none))
	return list
}

// has reports whether any cell has a rule for a measure.
func (v view) has(m *measure.Measure) bool {
	return slices.ContainsFunc(v.cells(), func(c *analysis.Cell) bool { return c.Lack(m) == "" })
}

// woundRolling holds a scenario that sweeps the wound rule itself at a value that rolls wounds.
func (v view) woundRolling(con scenarios.Axis) view {
	v = v.keep(func(c *analysis.Cell) bool {
		_, swept := c.At("rules.wounds.at_failures")
		return !swept || c.Wounds() != nil
	})
	if con.Key == nil {
		return v.hold(usual)
	}
	return v.hold(usual, conKey)
}

// telling holds the other axes at their usual values, unless x changes nothing there and does at
// their middle ones: the kind of hit cannot matter while the chance of one is 0%.
func (v view) telling(x scenarios.Axis) view {
	moves := func(v view) bool {
		return slices.ContainsFunc(v.groups, func(g group) bool {
			return slices.ContainsFunc(g.cells, func(c *analysis.Cell) bool {
				return math.Abs(best(c, measure.Survival)-best(g.cells[0], measure.Survival)) > 1e-9
			})
		})
	}
	first := v.hold(usual, x.Key.Name)
	if !moves(first) {
		if second := v.hold(middle, x.Key.Name); moves(second) {
			return second
		}
	}
	return first
}

func keyStem(k *keys.Key) string {
	switch k.Name {
	case conKey:
		return "con"
	case medicKey:
		return "medic"
	default:
		return stem(k.Short())
	}
}

// stem makes a name safe for a file on any system.
func stem(name string) string { return cmp.Or(phrase.Slug(name, 80), "key") }
