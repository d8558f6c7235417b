package live

import (
	"cmp"
	"context"
	"slices"

	"deathsdoor/internal/keys"
	"deathsdoor/play/measure"
	"deathsdoor/rules/situation"
	"deathsdoor/scenarios"
)

// difference is survival under the edited ruleset against another, with a row for each CON and a column
// for each medic.
type difference struct {
	Name, Against string
	Moved         bool
	scores
}

// grid returns the axes of the map: CON, and the medic's bonus.
func (s *Site) grid(u *setup) []scenarios.Change {
	return []scenarios.Change{s.axis(u, situation.CON, "-1..5"), s.axis(u, situation.MedicBonus, "none,0,2,4,6,8")}
}

// axis takes the values of the scenario that the page started from if it has a few, and otherwise the usual
// ones. It always has the situation's own value.
func (s *Site) axis(u *setup, k *keys.Key, usual string) scenarios.Change {
	const most = 16
	values := slices.Clone(s.scenario.Values(s.scenario.Rulesets()[0], k.Name))
	if len(values) == 1 || len(values) > most {
		values, _ = k.ParseList(usual)
	}
	here := s.scenario.Kind().Cell(s.scenario.Rulesets()[0], u.values())
	values = append(values, here.Value(k.Name))
	slices.SortStableFunc(values, func(a, b keys.Value) int {
		return cmp.Or(cmp.Compare(b.Word(), a.Word()), cmp.Compare(a.Magnitude(), b.Magnitude()),
			cmp.Compare(a.String(), b.String()))
	})
	return scenarios.Change{Key: k, Values: slices.CompactFunc(values, same)}
}

// difference compares the edited ruleset with another.
func (s *Site) difference(ctx context.Context, u *setup, against *contender) (*difference, error) {
	axes := s.grid(u)
	now, err := s.solver.odds(ctx, u, []*contender{u.edited()}, axes...)
	if err != nil {
		return nil, err
	}
	before, err := s.solver.odds(ctx, u, []*contender{against}, axes...)
	if err != nil {
		return nil, err
	}
	con, medic, here := axes[0], axes[1], u.cell(u.edited())
	d := &difference{Name: u.edited().label, Against: against.label, scores: scores{Head: []string{"Medic →"}}}
	for _, v := range medic.Values {
		d.Head = append(d.Head, medic.Key.Show(v))
	}
	for i, c := range con.Values {
		row := scoreRow{Name: con.Key.Say(c)}
		for j, m := range medic.Values {
			at := i*len(medic.Values) + j
			value := scoreOf(&now.Cells[at], &before.Cells[at], measure.Survival)
			value.Here = same(c, here.Value(con.Key.Name)) && same(m, here.Value(medic.Key.Name))
			row.Values, d.Moved = append(row.Values, value), d.Moved || value.Shift != 0
		}
		d.Rows = append(d.Rows, row)
	}
	slices.Reverse(d.Rows) // CON rises up the page, as on the map
	d.mergeRows()
	return d, nil
}

// mergeRows leaves one row where CON changes nothing.
func (d *difference) mergeRows() {
	alike := func(a, b score) bool { return a.Text == b.Text && a.Change == b.Change }
	merged := scoreRow{Name: "Any CON"}
	for _, row := range d.Rows {
		if !slices.EqualFunc(row.Values, d.Rows[0].Values, alike) {
			return
		}
		if slices.ContainsFunc(row.Values, func(s score) bool { return s.Here }) {
			merged.Values = row.Values
		}
	}
	d.Rows = []scoreRow{merged}
}
