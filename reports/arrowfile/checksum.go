package arrowfile

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"regexp"
	"slices"

	"github.com/apache/arrow/go/v15/arrow"
	"github.com/apache/arrow/go/v15/arrow/ipc"

	"deathsdoor/reports/tidy"
)

// Arrow has no checksum, and its reader can misread a damaged file. So each file's metadata holds the
// CRC-32 of the whole file as we lay it out, with that number blank. Another program may lay the same
// content out in other bytes: such a file is checked by laying it out our way again.
const (
	checksumKey    = "checksum"
	checksumPrefix = "deathsdoor-crc32:"
	blankChecksum  = checksumPrefix + "00000000"
)

var checksumText = regexp.MustCompile(checksumPrefix + `[0-9a-f]{8}`)

func checksumOf(sum uint32) string { return fmt.Sprintf("%s%08x", checksumPrefix, sum) }

// sealer sums what passes through it, and notes where the blank checksum lands. Arrow writes each of
// its two copies of the schema in one piece.
type sealer struct {
	out    io.Writer
	size   int64
	sum    uint32
	blanks []int64
}

func (s *sealer) Write(p []byte) (int, error) {
	for rest := p; bytes.Contains(rest, []byte(blankChecksum)); {
		_, rest, _ = bytes.Cut(rest, []byte(blankChecksum))
		s.blanks = append(s.blanks, s.size+int64(len(p)-len(rest)-len(blankChecksum)))
	}
	s.sum, s.size = crc32.Update(s.sum, crc32.IEEETable, p), s.size+int64(len(p))
	return s.out.Write(p)
}

// Seek tells Arrow where it is, which is all that it asks.
func (s *sealer) Seek(offset int64, whence int) (int64, error) {
	if offset != 0 || whence != io.SeekCurrent {
		return 0, errors.ErrUnsupported
	}
	return s.size, nil
}

// seal fills in the checksum, once all else is in the file.
func (s *sealer) seal(f io.WriterAt) error {
	for _, at := range s.blanks {
		if _, err := f.WriteAt([]byte(checksumOf(s.sum)), at); err != nil {
			return err
		}
	}
	return nil
}

var errChecksum = errors.New("is damaged, or was changed after it was written: its checksum does not match")

// verified returns a reader of a file's bytes, or says why they do not hold what we wrote.
func verified(data []byte) (reader *ipc.FileReader, err error) {
	claimed := checksumText.Find(data)
	switch {
	case !bytes.HasPrefix(data, ipc.Magic):
		return nil, errors.New("is not an Arrow file, or is damaged")
	case !bytes.HasSuffix(data, ipc.Magic):
		return nil, errors.New("is damaged: it is cut short")
	case claimed == nil:
		return nil, errors.New("is an Arrow file, but not one that `simulate run` wrote, or it has lost its metadata")
	}
	blank := bytes.ReplaceAll(data, claimed, []byte(blankChecksum))
	if string(claimed) == checksumOf(crc32.ChecksumIEEE(blank)) {
		return ipc.NewFileReader(bytes.NewReader(data))
	}

	defer func() {
		if recover() != nil { // Arrow's reader panics on what it does not expect
			reader, err = nil, errChecksum
		}
	}()
	reader, err = openUntrusted(data)
	if err != nil || !holdsWhatWeWrote(reader) {
		return nil, errChecksum
	}
	return reader, nil
}

// holdsWhatWeWrote lays a file's content out as we would have, and compares the checksum.
func holdsWhatWeWrote(reader *ipc.FileReader) bool {
	metadata := reader.Schema().Metadata().ToMap()
	claimed := metadata[checksumKey]
	metadata[checksumKey] = blankChecksum
	var fields []arrow.Field
	for _, f := range reader.Schema().Fields() {
		fields = append(fields, arrow.Field{Name: f.Name, Type: f.Type, Nullable: true})
	}
	schema := arrow.NewSchema(fields, new(arrow.MetadataFrom(metadata)))

	// The first release wrote no end marker.
	return slices.ContainsFunc([][]byte{endOfStream, nil}, func(marker []byte) bool {
		var unread error
		rows := func(yield func([]tidy.Field) bool) { unread = eachRow(reader, yield) }
		sum := &sealer{out: io.Discard}
		err := layOut(context.Background(), sum, schema, rows, marker)
		return err == nil && unread == nil && checksumOf(sum.sum) == claimed
	})
}
