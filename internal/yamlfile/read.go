// Package yamlfile reads users' files, and keeps each value as typed, with its line and column. What
// a value means is for its key to say: YAML would read 010 as eight.
package yamlfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size of the largest scenario, ruleset or script.
const MaxBytes = 1 << 20

// ReadText returns the text of a file of at most limit bytes, in UTF-8 or, with a byte-order mark, UTF-16.
func ReadText(path string, limit int64) (string, error) {
	data, err := readAtMost(path, limit+1)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return "", fmt.Errorf("cannot read %s: %w", path, err)
	}
	return Text(path, data, limit)
}

// Text is [ReadText] for the bytes of a file that has been read already.
func Text(name string, data []byte, limit int64) (string, error) {
	if int64(len(data)) > limit {
		return "", fmt.Errorf("%s is larger than the limit of %d MiB", name, limit>>20)
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(data), err
}

func readAtMost(path string, n int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	return io.ReadAll(io.LimitReader(f, n))
}
