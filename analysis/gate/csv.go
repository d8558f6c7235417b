package gate

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"deathsdoor/analysis"
	"deathsdoor/internal/keys"
	"deathsdoor/internal/problem"
	"deathsdoor/internal/spreadsheet"
	"deathsdoor/internal/yamlfile"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/rules"
	"deathsdoor/scenarios"
)

const (
	maxBaselineBytes = 256 << 20
	rewrite          = "restore it, or write it again with --update"
)

// valueColumns returns the columns that hold an entry.
func (b *baseline) valueColumns() []string {
	if b.sampled {
		return []string{"estimate", "error", "n"}
	}
	return []string{"exact"}
}

func (b *baseline) csv() []byte {
	records := [][]string{slices.Concat([]string{"ruleset"}, b.axes, []string{"measure", "unit"}, b.valueColumns())}
	var format []string
	if b.sampled {
		records[0], format = append(records[0], "format"), []string{strconv.Itoa(realFights)}
	}
	for _, name := range b.names() {
		cell := b.cells[name]
		for _, measure := range slices.Sorted(maps.Keys(cell.entries)) {
			record := append(slices.Clone(cell.fields), measure, string(analysis.UnitOf(measure)))
			for i := range record {
				record[i] = spreadsheet.Guard(record[i])
			}
			records = append(records, slices.Concat(record, cell.entries[measure].texts()[:len(b.valueColumns())], format))
		}
	}
	var out bytes.Buffer
	_ = csv.NewWriter(&out).WriteAll(records) // a buffer takes everything
	return out.Bytes()
}

// texts spells an entry's value, its standard error and its n.
func (e entry) texts() []string {
	if !e.Known {
		return make([]string, 3)
	}
	return []string{
		strconv.FormatFloat(e.Value, 'f', -1, 64), strconv.FormatFloat(e.standardError, 'f', -1, 64),
		strconv.FormatInt(e.n, 10),
	}
}

// baselineHead finds the row that names a baseline's columns, however a spreadsheet has parted them.
var baselineHead = regexp.MustCompile(`(?im)^\W*ruleset\b.*\bmeasure\b.*\b(exact|estimate)\b`)

// isBaseline reports whether a file that does not read is still a baseline, such as one with a merge conflict.
func isBaseline(path string) bool {
	text, err := yamlfile.ReadText(path, maxBaselineBytes)
	return err == nil && (strings.TrimSpace(text) == "" || baselineHead.MatchString(text))
}

func readBaseline(path string, s *scenarios.Scenario) (*baseline, error) {
	text, err := yamlfile.ReadText(path, maxBaselineBytes)
	if err != nil {
		return nil, err
	}
	return parseBaseline(path, text, s)
}

// baselineReader reads a baseline in the spelling of a scenario's own names and values.
type baselineReader struct {
	*baseline
	scenario *scenarios.Scenario
	head     []string
	declared map[*rules.Ruleset][]*keys.Key
	measures map[string]string // by their one spelling, since a member's name keeps its case
}

func parseBaseline(path, text string, s *scenarios.Scenario) (*baseline, error) {
	b := baselineReader{
		baseline: &baseline{cells: map[string]*baselineCell{}}, scenario: s,
		declared: map[*rules.Ruleset][]*keys.Key{}, measures: map[string]string{},
	}
	for _, r := range s.Rulesets() {
		b.declared[r] = s.HeldCell(r).Keys()
	}
	for _, name := range analysis.MeasureNames(s) {
		b.measures[yamlfile.Name(name)] = name
	}
	in := csv.NewReader(strings.NewReader(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)))
	in.FieldsPerRecord = -1
	for {
		record, err := in.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if e, ok := errors.AsType[*csv.ParseError](err); ok {
			at := problem.Place{Source: path, Line: e.Line, Column: e.Column}
			return nil, at.Errorf("this is not comma-separated text (%v): %s", e.Err, rewrite)
		}
		if err := b.read(record); err != nil {
			line, _ := in.FieldPos(0)
			return nil, problem.Place{Source: path, Line: line, Column: 1}.Errorf("%v: %s", err, rewrite)
		}
	}
	if len(b.cells) == 0 {
		return nil, problem.Place{Source: path}.Errorf("the baseline has no rows: %s", rewrite)
	}
	return b.baseline, nil
}

func (b *baselineReader) read(record []string) error {
	for i := range record {
		record[i] = spreadsheet.Unguard(strings.TrimSpace(record[i]))
	}
	switch {
	case strings.Join(record, "") == "":
		return nil
	case strings.HasPrefix(record[0], "<<<<<<<"):
		return errors.New("a merge conflict is still marked here")
	case b.head == nil:
		return b.readHead(record)
	case len(record) != len(b.head):
		return errors.New("this row does not have one value for each column")
	default:
		return b.readRow(func(column string) string { return record[slices.Index(b.head, column)] })
	}
}

func (b *baselineReader) readHead(record []string) error {
	for _, typed := range record {
		name := yamlfile.Name(typed)
		if k := keys.Find(b.declared[b.scenario.Rulesets()[0]], name); k != nil {
			name = k.Name
		}
		// Any column that is no key, such as someone's remarks, is passed over.
		ofCampaign := plan.Claims(name) && strings.Contains(name, ".")
		if strings.HasPrefix(name, "rules.") || ofCampaign || keys.Find(rules.ScenarioKeys(), name) != nil {
			b.axes = append(b.axes, name)
		}
		b.head = append(b.head, name)
	}
	slices.Sort(b.axes)
	b.sampled = slices.Contains(b.head, "estimate") && !slices.Contains(b.head, "exact")
	for _, column := range append([]string{"ruleset", "measure"}, b.valueColumns()...) {
		if !slices.Contains(b.head, column) {
			return fmt.Errorf("the first row should name the columns, %s among them, "+
				"parted by commas and not by semicolons or tabs", column)
		}
	}
	return nil
}

func (b *baselineReader) readRow(get func(column string) string) error {
	fields, ruleset := []string{get("ruleset")}, b.scenario.Rulesets()[0]
	if r, err := analysis.FindRuleset(b.scenario, fields[0]); err == nil {
		fields[0], ruleset = r.Name, r
	}
	for _, axis := range b.axes {
		fields = append(fields, respelt(keys.Find(b.declared[ruleset], axis), get(axis)))
	}
	e, err := b.readEntry(get)
	if err != nil {
		return err
	}
	if slices.Contains(b.head, "format") {
		b.format, _ = strconv.ParseInt(get("format"), 10, 64) // it only decides a note, so any other text is 0
	}
	entries, measure := b.cell(fields).entries, yamlfile.Name(get("measure"))
	if name, ok := b.measures[measure]; ok {
		measure = name
	}
	if _, twice := entries[measure]; twice {
		return errors.New("this cell's " + problem.Quote(measure) + " is given twice")
	}
	entries[measure] = e
	return nil
}

// respelt undoes what a spreadsheet does, which writes TRUE for true and 25.00% for 25%.
func respelt(k *keys.Key, text string) string {
	if k == nil {
		return text
	}
	v, err := k.Parse(text)
	if err != nil {
		return text
	}
	return v.String()
}

func (b *baselineReader) readEntry(get func(column string) string) (e entry, err error) {
	text := get(b.valueColumns()[0])
	if text == "" {
		return e, nil
	}
	value, err := keys.ParseAmount(text)
	e.Number = analysis.Number{Value: value.Number, Known: true}
	if err != nil || !b.sampled {
		return e, err
	}
	standardError, err := keys.ParseAmount(get("error"))
	if err != nil || standardError.Number < 0 {
		return e, errors.New("an estimate needs its error, a number of 0 or more")
	}
	e.standardError = standardError.Number
	e.n, err = keys.ParseCount(get("n"), fewestRuns, math.MaxInt64)
	if err != nil {
		return e, fmt.Errorf("n: %w", err)
	}
	return e, nil
}
