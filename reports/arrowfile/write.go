// Package arrowfile writes results as uncompressed Arrow IPC files, and reads them back.
package arrowfile

import (
	"bufio"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"os"
	"slices"
	"strconv"

	"github.com/apache/arrow/go/v15/arrow"
	"github.com/apache/arrow/go/v15/arrow/array"
	"github.com/apache/arrow/go/v15/arrow/ipc"
	"github.com/apache/arrow/go/v15/arrow/memory"

	"deathsdoor/analysis"
	"deathsdoor/internal/version"
	"deathsdoor/play/campaign/plan"
	"deathsdoor/reports/tidy"
	"deathsdoor/scenarios"
)

// The files of a run.
const (
	Summary   = "summary.arrow"
	Curves    = "curves.arrow"
	Sequences = "sequences.arrow"
)

// The formats. A change of layout or meaning gets a new number.
const (
	dayFormat      = "1"
	standInsFormat = "2" // a campaign without its party and foes, which is only read
	campaignFormat = "3"
)

var formats = []string{dayFormat, standInsFormat, campaignFormat}

const batchRows = 8192

var arrowTypes = map[tidy.Type]arrow.DataType{
	tidy.String: arrow.BinaryTypes.String, tidy.Int: arrow.PrimitiveTypes.Int64,
	tidy.Float: arrow.PrimitiveTypes.Float64, tidy.Bool: arrow.FixedWidthTypes.Boolean,
}

// WriteSummary writes summary.arrow to an empty file.
func WriteSummary(ctx context.Context, f *os.File, r *analysis.Results) error {
	more := map[string]string{}
	if r.Yardstick != "" {
		more["against"] = r.Yardstick
	}
	if !r.Scenario.Kind().Exact {
		plans, err := r.Scenario.Plans()
		if err != nil {
			return err
		}
		if more["plans"], err = plan.Encode(plans); err != nil {
			return err
		}
		more["tallies"] = r.Tallies()
	}
	table := tidy.Summary(r, nil)
	return write(ctx, f, schemaOf(r.Scenario, Summary, table.Columns, more), table)
}

// WriteCurves writes curves.arrow to an empty file.
func WriteCurves(ctx context.Context, f *os.File, r *analysis.Results) error {
	table := tidy.Curves(r, nil)
	return write(ctx, f, schemaOf(r.Scenario, Curves, table.Columns, nil), table)
}

// WriteSequences plays n sequences of each cell, and streams them to an empty file as sequences.arrow.
func WriteSequences(ctx context.Context, f *os.File, s *scenarios.Scenario, n int64, o analysis.Options) error {
	var failure error
	cell := tidy.CellColumns(s)
	table := tidy.Table{Columns: slices.Concat(cell, []tidy.Column{
		{Name: "seed", Type: tidy.Int}, {Name: "alive", Type: tidy.Bool}, {Name: "fate"},
		{Name: "rounds", Type: tidy.Int}, {Name: "wound"}, {Name: "relapse", Type: tidy.Bool},
		{Name: "death_saves", Type: tidy.Int}, {Name: "turns_acted", Type: tidy.Int},
		{Name: "exhaustion", Type: tidy.Int}, {Name: "downtime_hours", Type: tidy.Int},
	})}
	table.Rows = func(yield func([]tidy.Field) bool) {
		for _, c := range s.Cells() {
			fields := tidy.CellFields(cell, c)
			for batch, err := range analysis.Play(ctx, s, c, n, o) {
				if err != nil {
					failure = err
					return
				}
				for _, q := range batch {
					row := append(fields,
						tidy.Whole(q.Seed), tidy.Flag(q.Alive), tidy.Text(q.Fate), tidy.Whole(q.Rounds),
						tidy.Field{Known: q.Wound != "", Text: q.Wound}, tidy.Flag(q.Relapsed),
						tidy.Whole(q.DeathSaves), tidy.Whole(q.TurnsActed),
						tidy.Field{Known: q.Alive, Int: q.Exhaustion}, tidy.Whole(q.Hours))
					if !yield(row) {
						return
					}
				}
			}
		}
	}
	err := write(ctx, f, schemaOf(s, Sequences, table.Columns, nil), table)
	return cmp.Or(failure, err)
}

func schemaOf(s *scenarios.Scenario, name string, columns []tidy.Column, more map[string]string) *arrow.Schema {
	text := s.Text()
	arguments, _ := json.Marshal(append([]string{}, s.Arguments()...)) // strings always can be
	// The same scenario always gives the same results, so it can stand for the run.
	run := sha256.Sum256([]byte(version.Number + "\n" + text))
	entries := map[string]string{
		"format_version": dayFormat, "program_version": version.Number, "table": name,
		"seed": strconv.FormatInt(s.Seed, 10), "scenario": text, "arguments": string(arguments),
		"run": fmt.Sprintf("%x", run[:12]), revisionKey: rulesRevision, checksumKey: blankChecksum,
	}
	if !s.Kind().Exact {
		entries["format_version"] = campaignFormat
	}
	maps.Copy(entries, more)
	metadata := arrow.MetadataFrom(entries)
	fields := make([]arrow.Field, len(columns))
	for i, c := range columns {
		fields[i] = arrow.Field{Name: c.Name, Type: arrowTypes[c.Type], Nullable: true}
	}
	return arrow.NewSchema(fields, &metadata)
}

func write(ctx context.Context, f *os.File, schema *arrow.Schema, t tidy.Table) error {
	buffer := bufio.NewWriterSize(f, 1<<16)
	out := &sealer{out: buffer}
	err := layOut(ctx, out, schema, t.Rows)
	if err := cmp.Or(err, buffer.Flush()); err != nil {
		return err
	}
	return out.seal(f)
}

// endOfStream ends the batches, for programs that read a file as a stream. Arrow v15 leaves it out.
var endOfStream = []byte{0xff, 0xff, 0xff, 0xff, 0, 0, 0, 0}

// layOut writes rows as an Arrow file, with the end marker after the last batch.
func layOut(ctx context.Context, out *sealer, schema *arrow.Schema, rows iter.Seq[[]tidy.Field]) error {
	w, err := ipc.NewFileWriter(out, ipc.WithSchema(schema))
	if err != nil {
		return err
	}
	builder := array.NewRecordBuilder(memory.DefaultAllocator, schema)
	defer builder.Release()
	flush := func() error {
		batch := builder.NewRecord()
		defer batch.Release()
		return cmp.Or(w.Write(batch), ctx.Err())
	}
	for row := range rows {
		for i, field := range row {
			appendField(builder.Field(i), field)
		}
		if builder.Field(0).Len() == batchRows {
			if err := flush(); err != nil {
				return err
			}
		}
	}
	// Arrow writes the schema with the first batch, and the marker must come after it.
	if builder.Field(0).Len() > 0 || out.size == 0 {
		if err := flush(); err != nil {
			return err
		}
	}
	if _, err := out.Write(endOfStream); err != nil {
		return err
	}
	return w.Close()
}

func appendField(column array.Builder, f tidy.Field) {
	if !f.Known {
		column.AppendNull()
		return
	}
	switch b := column.(type) {
	case *array.StringBuilder:
		b.Append(f.Text)
	case *array.Int64Builder:
		b.Append(f.Int)
	case *array.Float64Builder:
		b.Append(f.Float)
	case *array.BooleanBuilder:
		b.Append(f.Int != 0)
	}
}
