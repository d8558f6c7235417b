package arrowfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"regexp"
)

// Arrow has no checksum, and its reader can misread a damaged file or run out of memory on one. So
// each file's metadata holds the CRC-32 of the whole file as it is with that number blank.
const (
	checksumPrefix = "deathsdoor-crc32:"
	blankChecksum  = checksumPrefix + "00000000"
)

var checksumText = regexp.MustCompile(checksumPrefix + `[0-9a-f]{8}`)

// sealer sums what passes through it, and notes where the blank checksum lands. Arrow writes each of
// its two copies of the schema in one piece.
type sealer struct {
	out    *bufio.Writer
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

func (s *sealer) seal(f io.WriterAt) error {
	if err := s.out.Flush(); err != nil {
		return err
	}
	for _, at := range s.blanks {
		if _, err := f.WriteAt(fmt.Appendf(nil, "%s%08x", checksumPrefix, s.sum), at); err != nil {
			return err
		}
	}
	return nil
}

// verify returns a file's bytes with the checksum blank, or says why they are not as we wrote them.
func verify(data []byte) ([]byte, error) {
	claimed := checksumText.Find(data)
	switch {
	case !bytes.HasPrefix(data, []byte("ARROW1")):
		return nil, errors.New("is not an Arrow file, or is damaged")
	case claimed == nil && bytes.HasSuffix(data, []byte("ARROW1")):
		return nil, errors.New("is an Arrow file, but not one that `simulate run` wrote")
	case claimed == nil:
		return nil, errors.New("is damaged: it is cut short")
	}
	blank := bytes.ReplaceAll(data, claimed, []byte(blankChecksum))
	if string(claimed) != fmt.Sprintf("%s%08x", checksumPrefix, crc32.ChecksumIEEE(blank)) {
		return nil, errors.New("is damaged, or was changed after it was written: its checksum does not match")
	}
	return blank, nil
}
