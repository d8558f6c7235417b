package arrowfile

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"regexp"

	"github.com/apache/arrow/go/v15/arrow/ipc"
)

// Arrow has no checksum, and its reader can misread a damaged file. So each file's metadata holds the
// CRC-32 of the whole file, with that number blank. It is checked before Arrow's reader sees a byte.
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

// verify says why a file's bytes are not those that we wrote, or returns nil.
func verify(data []byte) error {
	claimed := checksumText.Find(data)
	switch {
	case !bytes.HasPrefix(data, ipc.Magic):
		return errors.New("is not an Arrow file, or is damaged")
	case !bytes.HasSuffix(data, ipc.Magic):
		return errors.New("is damaged: it is cut short")
	case claimed == nil:
		return errors.New("is an Arrow file, but not one that `simulate run` wrote, or it has lost its metadata")
	case string(claimed) != checksumOf(crc32.ChecksumIEEE(bytes.ReplaceAll(data, claimed, []byte(blankChecksum)))):
		return errors.New("is damaged, or another program has saved it again: its checksum does not match")
	}
	return nil
}

// Intact reports whether a path holds an Arrow file just as this program wrote it.
func Intact(path string) bool {
	_, err := readVerified(path)
	return err == nil
}

func readVerified(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no %s: give the folder that `simulate run` wrote", path)
	} else if err == nil && (info.Size() > maxFileBytes || !info.Mode().IsRegular()) {
		return nil, fmt.Errorf("%s is not a file of at most 1 GiB, as results are", path)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if err := verify(data); err != nil {
		return nil, fmt.Errorf("%s %w", path, err)
	}
	return data, nil
}
