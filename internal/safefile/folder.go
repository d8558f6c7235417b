package safefile

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// A set of files is written into a draft folder. Renaming that to the ready folder is the one step
// that replaces the old set with the new; whoever finds a ready folder finishes moving it into place.
const (
	draftPrefix  = ".simulate-draft-"
	readyFolder  = ".simulate-ready"
	manifestFile = ".simulate-files"
)

// manifest holds a fingerprint of each file that we wrote, by its name with forward slashes.
type manifest map[string]string

func readManifest(dir string) manifest {
	var m manifest
	if data, err := os.ReadFile(filepath.Join(dir, manifestFile)); err != nil || json.Unmarshal(data, &m) != nil {
		return nil // then nothing is known to be ours, and nothing is removed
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

// Draft is a set of files on its way into a folder.
type Draft struct {
	dir, path string
	madeDir   bool
	mu        sync.Mutex
	files     manifest
}

// NewDraft begins a set of files for a folder. The caller must end it with [Draft.Discard].
func NewDraft(dir string) (*Draft, error) {
	if err := Settle(dir); err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(dir)
	for _, e := range entries {
		if strings.HasPrefix(e.Name(), draftPrefix) { // left by a run that was killed
			_ = os.RemoveAll(filepath.Join(dir, e.Name()))
		}
	}
	d := &Draft{dir: dir, path: filepath.Join(dir, draftPrefix+rand.Text()), madeDir: errors.Is(err, fs.ErrNotExist), files: manifest{}}
	if err := os.MkdirAll(d.path, 0o777); err != nil {
		return nil, fmt.Errorf("cannot write to %s: %w", dir, cause(err))
	}
	return d, nil
}

// Add writes one file of the set. Several goroutines may call it at once.
func (d *Draft) Add(name string, fill func(f *os.File) error) error {
	path, mark := filepath.Join(d.path, name), ""
	err := create(path, fill)
	if err == nil {
		mark, err = fingerprint(path)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", filepath.Join(d.dir, name), cause(err))
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.files[name] = mark
	return nil
}

// Commit puts the set in place of the one before. Files of that set are removed unless keep wants them
// or someone has changed them. No other file is removed.
func (d *Draft) Commit(keep func(name string) bool) error {
	for name := range d.files {
		if _, err := os.Stat(filepath.Join(d.path, name)); err != nil {
			return fmt.Errorf("another run is writing to %s: give each its own --out", d.dir)
		}
	}
	if err := Vacant(d.dir, slices.Sorted(maps.Keys(d.files))...); err != nil {
		return err
	}
	// After the commit there is no way back, so first see that a file can be moved to each folder.
	for name := range d.files {
		folder := filepath.Dir(filepath.Join(d.dir, name))
		from, to := filepath.Join(d.path, name), filepath.Join(folder, draftPrefix+"trial")
		if err := cmp.Or(os.MkdirAll(folder, 0o777), os.Rename(from, to), os.Rename(to, from)); err != nil {
			return fmt.Errorf("cannot write to %s: %w", folder, cause(err))
		}
	}
	files := maps.Clone(d.files)
	for name, mark := range readManifest(d.dir) {
		if files[name] == "" && keep(name) {
			files[name] = mark
		}
	}
	err := create(filepath.Join(d.path, manifestFile), func(f *os.File) error { return json.NewEncoder(f).Encode(files) })
	if err == nil {
		err = os.Rename(d.path, filepath.Join(d.dir, readyFolder))
	}
	if err != nil {
		return fmt.Errorf("cannot write to %s: %w", d.dir, cause(err))
	}
	return Settle(d.dir)
}

// Discard removes whatever was not committed.
func (d *Draft) Discard() {
	_ = os.RemoveAll(d.path)
	if d.madeDir {
		_ = os.Remove(d.dir) // only if it is empty
	}
}

// Settle finishes a commit that was cut short, if there was one. It is safe to cut short in turn.
func Settle(dir string) error {
	ready := filepath.Join(dir, readyFolder)
	if _, err := os.Stat(ready); err != nil {
		return nil
	}
	if files := readManifest(ready); files != nil {
		for name, mark := range readManifest(dir) {
			path := filepath.Join(dir, name)
			if files[name] != "" {
				continue
			}
			if now, err := fingerprint(path); err == nil && now == mark && os.Remove(path) == nil && strings.Contains(name, "/") {
				_ = os.Remove(filepath.Dir(path)) // only if it is empty
			}
		}
		for _, name := range append(slices.Sorted(maps.Keys(files)), manifestFile) {
			path := filepath.Join(dir, name)
			if _, err := os.Stat(filepath.Join(ready, name)); err != nil {
				continue // kept from before, or moved already
			}
			if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.Rename(filepath.Join(ready, name), path)); err != nil {
				return fmt.Errorf("cannot put %s in place: %w", path, err)
			}
		}
	}
	return os.RemoveAll(ready)
}

// Vacant refuses names that stand for anything in a folder but files of the last set committed there.
func Vacant(dir string, names ...string) error {
	ours := readManifest(dir)
	for _, name := range names {
		path := filepath.Join(dir, name)
		if info, err := os.Lstat(path); err == nil && (ours[name] == "" || !info.Mode().IsRegular()) {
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
