package gate

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"maps"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/spreadsheet"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

const (
	decimals         = 8
	maxBaselineBytes = 256 << 20
)

// baseline is a scenario's rounded numbers.
type baseline struct {
	axes  []string // sorted by name, so that reordering a scenario changes nothing
	cells map[string]*baselineCell
}

type baselineCell struct {
	fields   []string // the ruleset, then each axis; "" where the ruleset lacks it
	measures map[string]analysis.Number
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
		b.cells[name] = &baselineCell{fields, map[string]analysis.Number{}}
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
	if x, err := strconv.ParseFloat(strings.TrimSuffix(text, "%"), 64); err == nil {
		return x
	}
	return math.Inf(-1)
}

// rounded drops the last few bits first. They differ between processors, and odds of dice so often end
// in an exact 5 that they would decide the rounding.
func rounded(n analysis.Number) analysis.Number {
	r, _ := new(big.Rat).SetString(strconv.FormatFloat(n.Value, 'e', 11, 64))
	n.Value, _ = strconv.ParseFloat(r.FloatString(decimals), 64)
	return n
}

func baselineOf(r *analysis.Results) *baseline {
	b := &baseline{cells: map[string]*baselineCell{}}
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
			cell.measures[m.Name] = rounded(m.Exact)
		}
	}
	return b
}

func (b *baseline) csv() []byte {
	records := [][]string{slices.Concat([]string{"ruleset"}, b.axes, []string{"measure", "unit", "exact"})}
	for _, name := range b.names() {
		cell := b.cells[name]
		for _, measure := range slices.Sorted(maps.Keys(cell.measures)) {
			record := append(slices.Clone(cell.fields), measure, string(analysis.UnitOf(measure)), "")
			for i := range record {
				record[i] = spreadsheet.Guard(record[i])
			}
			if n := cell.measures[measure]; n.Known {
				record[len(record)-1] = strconv.FormatFloat(n.Value, 'f', -1, 64)
			}
			records = append(records, record)
		}
	}
	var out bytes.Buffer
	_ = csv.NewWriter(&out).WriteAll(records) // a buffer takes everything
	return out.Bytes()
}

func readBaseline(path string, s *scenarios.Scenario) (*baseline, error) {
	text, err := yamlfile.ReadText(path, maxBaselineBytes)
	if err != nil {
		return nil, err
	}
	return parseBaseline(path, text, s)
}

const rewrite = "restore it, or write it again with --update"

func parseBaseline(path, text string, s *scenarios.Scenario) (*baseline, error) {
	in := csv.NewReader(strings.NewReader(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)))
	in.FieldsPerRecord = -1
	b := &baseline{cells: map[string]*baselineCell{}}
	var head []string
	for {
		record, err := in.Read()
		if e, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, problem.Place{Source: path, Line: e.Line, Column: e.Column}.Errorf("this is not comma-separated text (%v): %s", e.Err, rewrite)
		} else if errors.Is(err, io.EOF) {
			break
		}
		line, _ := in.FieldPos(0)
		for i := range record {
			record[i] = spreadsheet.Unguard(strings.TrimSpace(record[i]))
		}
		switch {
		case strings.Join(record, "") == "":
		case strings.HasPrefix(record[0], "<<<<<<<"):
			err = errors.New("a merge conflict is still marked here")
		case head == nil:
			head, err = b.readHead(record)
		case len(record) != len(head):
			err = errors.New("this row does not have one value for each column")
		default:
			err = b.readRow(func(column string) string { return record[slices.Index(head, column)] }, s)
		}
		if err != nil {
			return nil, problem.Place{Source: path, Line: line, Column: 1}.Errorf("%v: %s", err, rewrite)
		}
	}
	if len(b.cells) == 0 {
		return nil, problem.Place{Source: path}.Errorf("the baseline has no rows: %s", rewrite)
	}
	return b, nil
}

func (b *baseline) readHead(record []string) ([]string, error) {
	for i := range record {
		// Any column that is no key, such as someone's remarks, is passed over.
		if record[i] = yamlfile.Name(record[i]); strings.HasPrefix(record[i], "rules.") || keys.Find(rules.ScenarioKeys(), record[i]) != nil {
			b.axes = append(b.axes, record[i])
		}
	}
	slices.Sort(b.axes)
	for _, column := range []string{"ruleset", "measure", "exact"} {
		if !slices.Contains(record, column) {
			return nil, errors.New("the first row should name the columns, " + column + " among them, parted by commas and not by semicolons or tabs")
		}
	}
	return record, nil
}

func (b *baseline) readRow(get func(column string) string, s *scenarios.Scenario) error {
	fields, cell := []string{get("ruleset")}, rules.Cell{Ruleset: s.Rulesets()[0]}
	if r, err := analysis.FindRuleset(s, fields[0]); err == nil {
		fields[0], cell.Ruleset = r.Name, r
	}
	declared := cell.Keys()
	for _, axis := range b.axes {
		text := get(axis)
		if k := keys.Find(declared, axis); k != nil { // a spreadsheet writes TRUE for true, and 25.00% for 25%
			if v, err := k.Parse(text); err == nil {
				text = v.String()
			}
		}
		fields = append(fields, text)
	}
	var n analysis.Number
	if text := get("exact"); text != "" {
		amount, err := keys.ParseAmount(text)
		if n = (analysis.Number{Value: amount.Number, Known: true}); err != nil {
			return err
		}
	}
	measures, measure := b.cell(fields).measures, yamlfile.Name(get("measure"))
	if _, twice := measures[measure]; twice {
		return errors.New("this cell's " + problem.Quote(measure) + " is given twice")
	}
	measures[measure] = n
	return nil
}
