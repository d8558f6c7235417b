package charts

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/internal/phrase"
	"deathsdoor/play/measure"
	"deathsdoor/reports/charts/drawing"
	"deathsdoor/scenarios"
)

// each returns the family that gives a measure for each member or each fight, or says which measures have one.
func (v view) each(group string, m *measure.Measure) (*measure.Measure, error) {
	familyOf := func(m *measure.Measure) *measure.Measure {
		singular := strings.TrimSuffix(strings.TrimPrefix(m.Name, "any_"), "s") // a fight's defeat
		return cmp.Or(v.kind.Measures.Each(group, m.Name), v.kind.Measures.Each(group, singular))
	}
	if family := familyOf(m); family != nil && v.partsOf(family) != nil {
		return family, nil
	}
	counted := slices.DeleteFunc(slices.Clone(v.kind.Measures), func(m *measure.Measure) bool {
		return familyOf(m) == nil || v.partsOf(familyOf(m)) == nil
	})
	if len(counted) == 0 {
		return nil, fmt.Errorf("these results count nothing for each %s: run the scenario again", group)
	}
	return nil, fmt.Errorf("%ss are counted by %s, and not by %s", group, phrase.Or(counted.Names()), m.Name)
}

// members charts a measure with a column for each place in the party.
func (v view) members(measures measure.Table, _, _ scenarios.Axis) (*Chart, error) {
	family, err := v.each(measure.OfMember, measures[0])
	if err != nil {
		return nil, err
	}
	d := v.draft(measures[0], "whiskers")
	d.title, d.shows = "Who in the party pays?", d.shows+" in each place in the party"
	var columns []column
	for _, m := range v.groups[0].cells[0].Parts(family) {
		columns = append(columns, column{heading: phrase.Capital(m.Part), measure: m})
	}
	return d.chart(d.tabulate(&drawing.Bars{OneScale: true}, d.rulesetRows(), d.withBesides(columns))), nil
}

// fights charts a measure with a row for each fight, and a column for each of the first few rulesets.
func (v view) fights(measures measure.Table, _, _ scenarios.Axis) (*Chart, error) {
	const mostRulesets = 4
	family, err := v.each(measure.OfFight, measures[0])
	if err != nil {
		return nil, err
	}
	planned, err := v.groups[0].cells[0].Plan()
	if err != nil {
		return nil, err
	}
	d := v.draft(measures[0], "whiskers")
	d.besides = true
	d.shows = strings.Replace(family.Quantity, "fight *", "each fight", 1)
	if v.yardstick == nil {
		d.title = phrase.Capital(strings.Replace(family.Label, "fight *", "each fight", 1))
	}
	if v.yardstick == nil && family == measure.FightAnyDeath {
		d.title = "Which fight kills?"
	}
	if n := len(d.groups); n > mostRulesets {
		d.groups = d.groups[:mostRulesets]
		d.note(fmt.Sprintf("These are the first %d of %d rulesets.", mostRulesets, n))
	}
	b := &drawing.Bars{OneScale: true, Plural: "fights"}
	for _, g := range d.groups {
		b.Columns = append(b.Columns, drawing.BarColumn{Heading: d.name(g.ruleset), Axis: d.axisOf(family)})
	}
	if len(d.groups) == 1 {
		d.shows += ", under " + d.name(d.groups[0].ruleset)
	}
	for i, e := range planned.Fights() {
		drawn := drawing.Row{Name: fmt.Sprintf("%d: %s", i+1, cmp.Or(e.Name, e.Text)), Look: drawing.Plain}
		var numbers []string
		for _, g := range d.groups {
			c := column{heading: d.name(g.ruleset), measure: family.Of(strconv.Itoa(i + 1)), cell: firstOfRow}
			s := d.stack(row{group: g}, c)
			drawn.Stacks, numbers = append(drawn.Stacks, s), append(numbers, d.finding(s.Total, c, len(d.groups)))
		}
		b.Rows, d.findings = append(b.Rows, drawn), append(d.findings, drawn.Name+" "+strings.Join(numbers, ", "))
	}
	if d.yardstick != nil {
		b.Parts = d.verdicts()
	}
	return d.chart(b), nil
}
