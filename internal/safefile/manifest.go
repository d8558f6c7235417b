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

// manifest holds a fingerprint of each file that we wrote, by its name with forward slashes.
type manifest map[string]string

// readManifest returns nil if there is none to read. Then nothing is known to be ours, or is removed.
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

// Vacant refuses names that stand for anything in a folder but files of the last set committed there.
func Vacant(dir string, names ...string) error {
	ours := readManifest(dir)
	for _, name := range names {
		path := filepath.Join(dir, name)
		info, err := os.Lstat(path)
		if err == nil && (ours[name] == "" || !info.Mode().IsRegular()) {
			return fmt.Errorf("%s is not from a run, and would be replaced: move it, or choose another folder", path)
		}
	}
	return nil
}

// Adopt is for a folder that has lost its list of files, as a copy often does. It takes those of the
// names that exist to be the last set committed there, and calls names only if it must.
func Adopt(dir string, names func() []string) error {
	if readManifest(dir) != nil {
		return nil
	}
	files := manifest{}
	for _, name := range names() {
		if mark, err := fingerprint(filepath.Join(dir, name)); err == nil {
			files[name] = mark
		}
	}
	if len(files) == 0 {
		return nil
	}
	data, _ := json.Marshal(files) // strings always can be
	return Write(filepath.Join(dir, manifestFile), data)
}
