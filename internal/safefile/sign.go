package safefile

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// maxSignedBytes is far more than any chart, page or report, and keeps a film from being read into memory.
const maxSignedBytes = 256 << 20

var pngStart = []byte("\x89PNG\r\n\x1a\n")

// pngEndLength is the length of the chunk that must come last in a PNG.
const pngEndLength = 12

// Sign returns the contents of a file with their checksum added, where the file's readers pass over it.
func Sign(name string, data []byte) []byte {
	stamp, tail := stampFor(name, data)
	at := len(data) - tail
	return slices.Concat(data[:at], stamp, data[at:])
}

// stampFor returns the checksum as a PNG chunk or a comment, and how many of the file's bytes must follow it.
func stampFor(name string, data []byte) (stamp []byte, tail int) {
	text := fmt.Sprintf("Written by simulate (%08x)", crc32.ChecksumIEEE(data))
	extension := strings.ToLower(filepath.Ext(name))
	switch {
	case bytes.HasPrefix(data, pngStart):
		chunk := []byte("tEXtComment\x00" + text)
		stamp = append(binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-len("tEXt"))), chunk...)
		return binary.BigEndian.AppendUint32(stamp, crc32.ChecksumIEEE(chunk)), pngEndLength
	case bytes.HasPrefix(data, []byte("<")), extension == ".md", extension == ".markdown":
		return []byte("\n<!-- " + text + " -->\n"), 0
	default:
		return []byte("\n# " + text + "\n"), 0
	}
}

// isSigned reports whether a file is just as [Sign] made it.
func isSigned(path string) bool {
	if info, err := os.Stat(path); err != nil || info.Size() > maxSignedBytes {
		return false
	}
	data, err := os.ReadFile(path)
	if !bytes.HasPrefix(data, pngStart) {
		data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")) // as Git does on Windows, which is no edit
	}
	stamp, tail := stampFor(path, data) // only its length matters here
	at := len(data) - tail - len(stamp)
	if err != nil || at < 0 {
		return false
	}
	unsigned := slices.Concat(data[:at], data[at+len(stamp):])
	return bytes.Equal(Sign(path, unsigned), data)
}
