package safefile

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"os"
	"path/filepath"
)

const manifestFile = ".simulate-files"

// manifest lists the files of the last set written to a folder, so that the next set can remove those that
// it lacks. It holds a fingerprint of each, by its name with forward slashes.
type manifest map[string]string

// readManifest returns nil if there is none to read. Then nothing is removed.
func readManifest(dir string) manifest {
	var m manifest
	data, err := os.ReadFile(filepath.Join(dir, manifestFile))
	if err != nil || json.Unmarshal(data, &m) != nil {
		return nil
	}
	maps.DeleteFunc(m, func(name, _ string) bool { return !filepath.IsLocal(name) })
	return m
}

func fingerprint(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = f.Close() }()
	sum := crc32.NewIEEE()
	size, err := io.Copy(sum, f)
	return fmt.Sprintf("%d bytes, CRC-32 %08x", size, sum.Sum32()), err
}

// matches reports whether a file of the folder is listed, and has not changed since.
func (m manifest) matches(dir, name string) bool {
	if m[name] == "" {
		return false
	}
	now, err := fingerprint(filepath.Join(dir, name))
	return err == nil && now == m[name]
}

func (m manifest) write(dir string) error {
	data, _ := json.Marshal(m) // strings always can be
	return Write(filepath.Join(dir, manifestFile), data)
}
