package arrowfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"

	"github.com/apache/arrow/go/v15/arrow"
	"github.com/apache/arrow/go/v15/arrow/ipc"
	"github.com/apache/arrow/go/v15/arrow/memory"
	flatbuffers "github.com/google/flatbuffers/go"
)

// Arrow's reader believes every length in a file, and sets aside that much memory. A panic can be
// recovered from, but running out of memory cannot. So the lengths of a file that may be damaged are
// held to what results can need.
const (
	mostEntries = 10_000 // columns, or entries of metadata
	// mostExpansion is how many times its own size one buffer of a compressed file may unpack to.
	mostExpansion = 256
)

// The numbers of the fields that we look at, from Arrow's File.fbs and Schema.fbs.
const (
	footerSchema   = 1
	schemaColumns  = 1
	schemaMetadata = 2
	columnChildren = 5
	columnMetadata = 6
)

var errNotResults = errors.New("its columns are not those of results")

// openUntrusted opens a file that may be damaged. It, and the reader that it returns, may panic.
func openUntrusted(data []byte) (*ipc.FileReader, error) {
	end := len(data) - len(ipc.Magic) - 4
	footer := data[end-int(binary.LittleEndian.Uint32(data[end:])) : end]
	root := table{flatbuffers.Table{Bytes: footer, Pos: flatbuffers.GetUOffsetT(footer)}}
	schema := root.at(root.Pos + root.offset(footerSchema))
	if schema.length(schemaColumns) > mostEntries || schema.length(schemaMetadata) > mostEntries {
		return nil, errNotResults
	}
	for i := range schema.length(schemaColumns) {
		column := schema.at(schema.Vector(schema.offset(schemaColumns)) + flatbuffers.UOffsetT(4*i))
		if column.length(columnChildren) > 0 || column.length(columnMetadata) > mostEntries {
			return nil, errNotResults
		}
	}
	limit := boundedAllocator{memory.DefaultAllocator, min(mostExpansion*len(data), maxFileBytes)}
	reader, err := ipc.NewFileReader(bytes.NewReader(data), ipc.WithAllocator(limit))
	if err != nil {
		return nil, err
	}
	ours := []arrow.Type{arrow.STRING, arrow.INT64, arrow.FLOAT64, arrow.BOOL}
	for _, f := range reader.Schema().Fields() {
		if !slices.Contains(ours, f.Type.ID()) {
			return nil, errNotResults
		}
	}
	return reader, nil
}

// table is a record of the footer, whose fields go by number.
type table struct{ flatbuffers.Table }

// offset returns where a field is within the table, or 0 if it is absent.
func (t table) offset(field int) flatbuffers.UOffsetT {
	return flatbuffers.UOffsetT(t.Offset(flatbuffers.VOffsetT(4 + 2*field)))
}

// at returns the table that the pointer at this position leads to.
func (t table) at(position flatbuffers.UOffsetT) table {
	return table{flatbuffers.Table{Bytes: t.Bytes, Pos: t.Indirect(position)}}
}

// length returns the length of a field that is a list.
func (t table) length(field int) int {
	if t.offset(field) == 0 {
		return 0
	}
	return t.VectorLen(t.offset(field))
}

// boundedAllocator panics when it is asked for too much at once, since it has no other way to refuse.
type boundedAllocator struct {
	memory.Allocator
	most int
}

func (a boundedAllocator) Allocate(size int) []byte {
	if size > a.most {
		panic(errChecksum)
	}
	return a.Allocator.Allocate(size)
}
