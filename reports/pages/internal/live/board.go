package live

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/reports/charts"
	"deathsdoor/rules"
)

// mostOnAxis is as many of a scenario's CON modifiers or medics as the map takes in place of its own.
const mostOnAxis = 16

// compareGrid is the map's axes where the scenario has none.
var compareGrid = map[string]string{conKey: "-1..5", medicKey: "none,0,2,4,6,8"}

// board is the results behind one view.
type board struct {
	now, start      *analysis.Results // each picked ruleset in the one situation
	grid, startGrid *analysis.Results // the edited ruleset by CON and medic
	byCon           *analysis.Results // each picked ruleset that has wounds, or nil
}

// axis returns one of the map's axes, as a setting gives it. It always has the situation's own value.
func (st *state) axis(key string) string {
	k := keys.Find(rules.ScenarioKeys(), key)
	values := slices.Clone(st.tried(k))
	if len(values) == 1 || len(values) > mostOnAxis {
		values, _ = k.ParseList(compareGrid[key])
	}
	values = append(values, st.cells[0].Value(key))
	slices.SortFunc(values, func(a, b keys.Value) int { return cmp.Or(cmp.Compare(b.Word(), a.Word()), a.Int()-b.Int()) })
	var texts []string
	for _, v := range slices.CompactFunc(values, same) {
		texts = append(texts, v.String())
	}
	return strings.Join(texts, ",")
}

func (st *state) grid() map[string]string {
	return map[string]string{conKey: st.axis(conKey), medicKey: st.axis(medicKey)}
}

func (s *Site) solve(ctx context.Context, st *state) (*board, error) {
	err := st.conflict
	odds := func(cells []rules.Cell, changes map[string]keys.Value, axes map[string]string) (r *analysis.Results) {
		if err != nil || len(cells) == 0 {
			return nil
		}
		scenario, bad := st.scenario(cells, changes, axes)
		if err = bad; err == nil {
			r, err = s.solver.odds(ctx, scenario, axes == nil)
		}
		return r
	}
	wounding := slices.DeleteFunc(slices.Clone(st.cells), func(c rules.Cell) bool { return c.Wounds() == nil })
	grid := st.grid()
	b := &board{
		now: odds(st.cells, st.changes, nil), start: odds(st.cells, nil, nil),
		grid: odds(st.alone(), st.changes, grid), startGrid: odds(st.alone(), nil, grid),
		byCon: odds(wounding, st.changes, map[string]string{conKey: grid[conKey]}),
	}
	return b, err
}

// chartNames are the page's charts, in order.
var chartNames = []string{"survival-curves", "survival-map", "wounds"}

// chart returns one of the page's charts, or nil if there is no such chart to draw.
func (b *board) chart(name string) *charts.Chart {
	from := map[string]*analysis.Results{"survival-curves": b.now, "survival-map": b.grid, "wounds": b.byCon}[name]
	if from == nil {
		return nil
	}
	for _, c := range charts.Standard(from) {
		if c.Name == name {
			return c
		}
	}
	return nil
}
