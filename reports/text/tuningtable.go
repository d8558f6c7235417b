package text

import (
	"slices"

	"deathsdoor/analysis"
	"deathsdoor/analysis/tune"
	"deathsdoor/reports/tidy"
)

// estimateColumns are those that a campaign's rows gain.
var estimateColumns = []tidy.Column{
	{Name: "estimate", Type: tidy.Float}, {Name: "low", Type: tidy.Float}, {Name: "high", Type: tidy.Float},
	{Name: "n", Type: tidy.Int},
}

func appendEstimate(row []tidy.Field, v analysis.Value) []tidy.Field {
	return append(row, tidy.Number(v.Estimate), tidy.Number(v.Low), tidy.Number(v.High), tidy.Whole(v.N))
}

func tuningTable(t *tune.Tuning) tidy.Table {
	cell, sampled := tidy.CellColumns(t.Scenario), !t.Scenario.Kind().Exact
	columns := slices.Concat(cell, []tidy.Column{
		{Name: "rank", Type: tidy.Int}, {Name: "measure"}, {Name: "unit"},
		{Name: "target", Type: tidy.Float}, {Name: "exact", Type: tidy.Float},
	})
	if sampled {
		columns = append(columns, estimateColumns...)
	}
	if hasLimits(t) {
		columns = append(columns, tidy.Column{Name: "min", Type: tidy.Float}, tidy.Column{Name: "max", Type: tidy.Float},
			tidy.Column{Name: "met", Type: tidy.Bool}, tidy.Column{Name: "close", Type: tidy.Bool})
	}
	var rows [][]tidy.Field
	for _, r := range t.Rankings {
		for i, c := range r.Candidates {
			for j, m := range aimedAt(t) {
				wanted := analysis.Number{Value: c.Wanted[j], Known: t.Targets[j].Limit == tune.NoLimit}
				row := append(tidy.AveragedFields(cell, c.Cell, t.Averaged), tidy.Whole(i+1),
					tidy.Text(m.Name), tidy.Text(string(m.Unit)), tidy.Number(wanted), tidy.Number(c.Answers.Exact(m.Name)))
				if sampled {
					row = appendEstimate(row, c.Answers.Amount(m.Name))
				}
				if hasLimits(t) {
					row = append(row, limitFields(t.Targets[j], c.Wanted[j], c.Standings[j])...)
				}
				rows = append(rows, row)
			}
		}
	}
	return tidy.Table{Columns: columns, Rows: slices.Values(rows)}
}

// limitFields returns a limit's min, max, met and close. All are null for a target that is no limit.
func limitFields(target tune.Target, bound float64, s tune.Standing) []tidy.Field {
	var low, high tidy.Field
	switch target.Limit {
	case tune.NoLimit:
		return make([]tidy.Field, 4)
	case tune.AtMost:
		high = tidy.Real(bound)
	case tune.AtLeast:
		low = tidy.Real(bound)
	case tune.Between:
		low, high = tidy.Real(bound), tidy.Real(target.Upper)
	}
	return []tidy.Field{low, high, tidy.Flag(!s.Missed), tidy.Flag(s.Close)}
}
