package arrowfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/apache/arrow/go/v15/arrow"
	"github.com/apache/arrow/go/v15/arrow/array"
	"github.com/apache/arrow/go/v15/arrow/ipc"

	"deathsdoor/analysis"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/play/measure"
	"deathsdoor/reports/tidy"
	"deathsdoor/scenarios"
)

const maxFileBytes = 1 << 30

// file is an Arrow file whose checksum holds.
type file struct {
	path   string
	reader *ipc.FileReader
}

func (f file) metadata(key string) string {
	value, _ := f.reader.Schema().Metadata().GetValue(key)
	return value
}

// Read returns the results saved in a folder, from summary.arrow and curves.arrow alone.
func Read(dir string) (r *analysis.Results, err error) {
	defer func() {
		if recover() != nil { // Arrow's reader panics on what it does not expect
			r, err = nil, fmt.Errorf("the Arrow files in %s are damaged: run the scenario again", dir)
		}
	}()
	summary, err := open(dir, Summary)
	if err != nil {
		return nil, err
	}
	curves, err := open(dir, Curves)
	if err != nil {
		return nil, err
	}
	if summary.metadata("run") != curves.metadata("run") {
		return nil, fmt.Errorf("%s and %s are from different runs: run the scenario again", summary.path, curves.path)
	}
	s, err := summary.scenario()
	if err != nil {
		return nil, err
	}
	r = analysis.Blank(s)
	r.Yardstick = summary.metadata("against")
	if !s.Kind().Exact {
		if err := r.RestoreTallies(summary.metadata("tallies")); err != nil {
			return nil, fmt.Errorf("%s is damaged: %w", summary.path, err)
		}
	}
	for _, f := range []file{summary, curves} {
		if err := f.fill(r); err != nil {
			return nil, fmt.Errorf("%s does not fit the scenario that it holds: %w", f.path, err)
		}
	}
	return r, nil
}

// scenario returns the scenario that a summary holds.
func (f file) scenario() (*scenarios.Scenario, error) {
	revision := f.metadata(revisionKey)
	saved := scenarios.Saved{Text: inTodaysTerms(f.metadata("scenario"), revision)}
	if err := json.Unmarshal([]byte(f.metadata("arguments")), &saved.Arguments); err != nil {
		return nil, fmt.Errorf("%s is damaged: its arguments do not read: %w", f.path, err)
	}
	var err error
	if f.metadata("format_version") == campaignFormat {
		saved.Plans, err = plan.Decode(f.metadata("plans"))
	}
	if err == nil && f.metadata("format_version") != dayFormat {
		saved.Measures, err = f.measures()
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", f.path, err)
	}
	s, err := scenarios.Restore("the scenario in "+f.path, saved)
	if err != nil {
		return nil, err
	}
	return asPlayed(s, revision)
}

// measures returns the name of each measure that has a row.
func (f file) measures() ([]string, error) {
	column := f.reader.Schema().FieldIndices("measure")[0]
	names := map[string]bool{}
	err := eachRow(f.reader, func(row []tidy.Field) bool {
		names[row[column].Text] = true
		return true
	})
	return slices.Collect(maps.Keys(names)), err
}

func open(dir, name string) (file, error) {
	f := file{path: filepath.Join(dir, name)}
	data, err := readVerified(f.path)
	if err != nil {
		return f, err
	}
	f.reader, err = ipc.NewFileReader(bytes.NewReader(data))
	if err != nil {
		return f, fmt.Errorf("%s is damaged: %w", f.path, err)
	}
	if version := f.metadata("format_version"); !slices.Contains(formats, version) {
		return f, fmt.Errorf("%s has format version %s, and this program reads up to version %s: get a newer simulate",
			f.path, version, campaignFormat)
	}
	if table := f.metadata("table"); table != name {
		return f, fmt.Errorf("%s was written as %s: give it its own name back", f.path, table)
	}
	return f, nil
}

// fill adds the file's rows to their cells. It goes by the columns' names, never by their order.
func (f file) fill(r *analysis.Results) error {
	columns := tidy.CellColumns(r.Scenario)
	cells := map[string]*analysis.Answers{}
	for i, c := range r.Cells {
		cells[fmt.Sprint(tidy.CellFields(columns, c.Cell))] = &r.Cells[i]
	}
	var cell *analysis.Answers
	var last []tidy.Field
	place := make([]tidy.Field, len(columns))
	positions := map[string]int{}
	for i, field := range f.reader.Schema().Fields() {
		positions[field.Name] = i
	}
	var misfit error
	err := eachRow(f.reader, func(row []tidy.Field) bool {
		get := func(column string) tidy.Field {
			if i, ok := positions[column]; ok {
				return row[i]
			}
			return tidy.Field{}
		}
		for i, column := range columns {
			place[i] = get(column.Name)
		}
		if !slices.Equal(place, last) {
			cell, last = cells[fmt.Sprint(place)], slices.Clone(place)
		}
		if cell == nil {
			misfit = errors.New("a row is of no cell")
			return false
		}
		r.Sampled = r.Sampled || get("n").Known
		misfit = addRow(cell, r.Scenario.Kind().CurveAxis, get)
		return misfit == nil
	})
	if err := cmp.Or(err, misfit); err != nil {
		return err
	}
	if slices.ContainsFunc(r.Cells, func(c analysis.Answers) bool { return c.Measures == nil }) {
		return errors.New("a cell has no rows")
	}
	return nil
}

func addRow(cell *analysis.Answers, curveAxis string, get func(column string) tidy.Field) error {
	number := func(column string) analysis.Number {
		f := get(column)
		return analysis.Number{Value: f.Float, Known: f.Known}
	}
	name, round := get("measure").Text, get(curveAxis)
	v := analysis.Value{
		Exact: number("exact"), Estimate: number("estimate"), Low: number("low"), High: number("high"), N: get("n").Int,
	}
	if !round.Known {
		unit := measure.Unit(get("unit").Text)
		cell.Measures = append(cell.Measures, analysis.Measure{Name: name, Unit: unit, Value: v})
		return nil
	}
	i := slices.IndexFunc(cell.Curves, func(c analysis.Curve) bool { return c.Name == name })
	if i < 0 {
		i, cell.Curves = len(cell.Curves), append(cell.Curves, analysis.Curve{Name: name})
	}
	if curve := &cell.Curves[i]; int64(len(curve.Rounds)) == round.Int {
		curve.Rounds = append(curve.Rounds, v)
		return nil
	}
	return errors.New("its rounds are out of order")
}

// eachRow yields a file's rows, until yield returns false. A row is valid until the next.
func eachRow(reader *ipc.FileReader, yield func(row []tidy.Field) bool) error {
	row := make([]tidy.Field, reader.Schema().NumFields())
	for i := range reader.NumRecords() {
		batch, err := reader.Record(i)
		if err != nil {
			return err
		}
		for n := range int(batch.NumRows()) {
			for j, column := range batch.Columns() {
				row[j] = fieldAt(column, n)
			}
			if !yield(row) {
				return nil
			}
		}
	}
	return nil
}

func fieldAt(column arrow.Array, row int) tidy.Field {
	if column.IsNull(row) {
		return tidy.Field{}
	}
	switch a := column.(type) {
	case *array.String:
		return tidy.Text(a.Value(row))
	case *array.Int64:
		return tidy.Whole(a.Value(row))
	case *array.Float64:
		return tidy.Real(a.Value(row))
	case *array.Boolean:
		return tidy.Flag(a.Value(row))
	default:
		return tidy.Field{}
	}
}
