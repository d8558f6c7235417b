package charts

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/play"
	"deathsdoor/play/measure"
	"deathsdoor/reports/words"
	"deathsdoor/rules/situation"
)

// Standard returns the charts that have something to show of the results, each with a name of its own.
// It draws nothing. For a day of several falls, it solves the shorter days too.
func Standard(r *analysis.Results) []*Chart {
	if len(r.Cells) == 0 {
		return nil
	}
	v := viewOf(r)
	var list []*Chart
	for _, rec := range v.recipes() {
		if !rec.standard {
			continue
		}
		c, err := rec.draw(v)
		if err == nil { // an error says only why there is nothing to draw
			list = append(list, c)
		}
	}
	return list
}

// costs are what a table feels of a rule.
var costs = measure.Table{measure.Deaths, measure.RepeatFalls, measure.TurnsLost}

// recipes returns one for each of the kind's charts, whether or not it suits these results.
func (v view) recipes() (list []recipe) {
	var names []string
	for _, id := range v.kind.Charts {
		for _, rec := range v.recipesOf(id) {
			rec.kind, rec.name = id, unused(rec.name, names)
			list, names = append(list, rec), append(names, rec.name)
		}
	}
	return list
}

// unused numbers a name if it is taken.
func unused(name string, taken []string) string {
	free := name
	for n := 2; slices.Contains(taken, free); n++ {
		free = fmt.Sprintf("%s-%d", name, n)
	}
	return free
}

func (v view) recipesOf(id play.Chart) []recipe {
	lead, axes := v.kind.Lead, v.varying()
	_, conVaries := findAxis(axes, conKey)
	_, medicVaries := findAxis(axes, medicKey)
	_, fallsVary := findAxis(axes, situation.Falls.Name)
	alongCON := rulesetAxis
	if conVaries {
		alongCON = conKey
	}
	rec := recipe{name: string(id), measures: measure.Table{lead}, standard: true}
	switch id {
	case play.Curves:
		rec.name, rec.form, rec.measures, rec.x = "survival-curves", curvesForm, v.kind.Curves[:1], v.kind.CurveAxis
		rec.standard = !words.IsAdventure(v.results.Scenario) // its fights say more than its days
	case play.FallByFall:
		rec.name, rec.form = "survival-by-fall", fallsForm
		rec.standard = !fallsVary && fallsOf(v.groups[0].cells[0]) > 1 && v.hold(usual).solved()
	case play.Ranking:
		rec.name, rec.form = lead.Name, barsForm
		rec.standard = len(axes) == 0 || !v.solved() || len(v.groups) > mostTogether
	case play.Changes:
		rec.form, rec.standard = barsForm, v.results.Yardstick != ""
		rec.against = cmp.Or(v.results.Yardstick, v.groups[0].ruleset.Name)
		if slices.Contains(v.kind.Charts, play.Costs) {
			rec.measures = costs
		} else if len(axes) == 1 {
			rec.form, rec.x = sweepForm, axes[0].Key.Name
		}
	case play.Costs:
		rec.form, rec.title = barsForm, "What does each rule cost the table?"
		rec.measures = costs
	case play.Sweeps:
		var list []recipe
		for _, a := range axes {
			rec.name, rec.form, rec.x = lead.Name+"-by-"+keyStem(a.Key), sweepForm, a.Key.Name
			list = append(list, rec)
		}
		return list
	case play.Map:
		rec.name, rec.form, rec.standard = lead.Name+"-map", mapForm, conVaries && medicVaries
		if rec.standard {
			rec.x, rec.by = medicKey, conKey
		}
	case play.Wounds:
		rec.form, rec.measures, rec.x = woundsForm, measure.Table{measure.Wounds}, alongCON
		if slices.Contains(v.kind.Measures, measure.WoundRate) {
			rec.measures = measure.Table{measure.WoundRate}
		}
	case play.WoundRates:
		rec.form, rec.measures, rec.x = woundsForm, measure.Table{measure.PartyWounded}, alongCON
	case play.Fights:
		rec.name, rec.form, rec.measures = "risk-by-fight", fightsForm, measure.Table{measure.AnyDeath}
		rec.standard = words.IsAdventure(v.results.Scenario) && len(v.partsOf(measure.FightAnyDeath)) > 1
	case play.Fates:
		rec.form = fatesForm
	case play.Causes:
		rec.form = causesForm
	case play.Members:
		rec.form = membersForm
	case play.Downtime:
		rec.form, rec.measures, rec.x = sweepForm, measure.Table{measure.Downtime}, alongCON
		rec.title, rec.standard = measure.Downtime.Question, v.holdFor(rec).tells(measure.Downtime)
	case play.TurnsActed:
		rec.form, rec.measures, rec.x = sweepForm, measure.Table{measure.TurnsActed}, alongCON
		rec.title, rec.standard = measure.TurnsActed.Question, v.holdFor(rec).tells(measure.TurnsActed)
	}
	return []recipe{rec}
}

// tells reports whether a chart of a measure would say anything: its numbers are not all 0, nor do
// several rulesets all share one.
func (v view) tells(m *measure.Measure) bool {
	zero := show(number(0), m.Unit)
	v = v.keep(func(c *analysis.Answers) bool { return lackOf(c, m) == "" })
	shown := map[string]bool{}
	for _, c := range v.cells() {
		shown[show(c.Get(m).Best(), m.Unit)] = true
	}
	return len(shown) > 1 || (len(v.groups) == 1 && !shown[zero])
}

// holdFor holds the keys that a recipe does not show, at their usual values unless those hide its point.
func (v view) holdFor(rec recipe) view {
	m := rec.measures[0]
	held := v.hold(usual, rec.x, rec.by)
	switch {
	case rec.form == woundsForm && !held.has(m):
		// The scenario may sweep the wound rule itself, and its usual value rolls none.
		return v.keep(func(c *analysis.Answers) bool { return c.Lack(m) == "" }).hold(usual, rec.x)
	case rec.kind == play.Sweeps && rec.standard && !held.moves(m):
		// The kind of hit, say, cannot matter while the chance of one is 0%.
		other := v.hold(middle, rec.x, rec.by)
		if other.moves(m) {
			return other
		}
	}
	return held
}

// has reports whether any cell has a rule for a measure.
func (v view) has(m *measure.Measure) bool {
	return slices.ContainsFunc(v.cells(), func(c *analysis.Answers) bool { return c.Lack(m) == "" })
}

// moves reports whether a measure differs among any ruleset's cells.
func (v view) moves(m *measure.Measure) bool {
	for _, g := range v.groups {
		for _, c := range g.cells {
			if math.Abs(best(c, m)-best(g.cells[0], m)) > 1e-9 {
				return true
			}
		}
	}
	return false
}
