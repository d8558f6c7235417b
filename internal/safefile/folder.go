package safefile

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// A set of files is written into a draft folder, which is renamed to the ready folder once it is whole.
// Then the old files are moved aside, and the new ones in. If a run is killed part of the way, whoever
// next finds the ready folder finishes the moves.
const (
	draftPrefix = ".simulate-draft-"
	readyFolder = ".simulate-ready"
)

// Draft is a set of files on its way into a folder.
type Draft struct {
	dir, path string
	made      []string // the folders that had to be made for it, deepest first
	unlock    func()
	mu        sync.Mutex
	files     manifest
}

// NewDraft begins a set of files for a folder, once no other run is writing there. Warn, if set, is told
// of a wait. The caller must end it with [Draft.Discard].
func NewDraft(ctx context.Context, dir string, warn func(message string)) (*Draft, error) {
	d := &Draft{dir: dir, path: draftIn(dir), made: missing(dir), unlock: func() {}, files: manifest{}}
	if err := d.begin(ctx, warn); err != nil {
		d.Discard()
		return nil, err
	}
	return d, nil
}

func draftIn(dir string) string { return filepath.Join(dir, draftPrefix+rand.Text()) }

// missing returns a folder and its parents, as far as they do not exist.
func missing(dir string) []string {
	_, err := os.Stat(dir)
	if !errors.Is(err, fs.ErrNotExist) || filepath.Dir(dir) == dir {
		return nil
	}
	return append([]string{dir}, missing(filepath.Dir(dir))...)
}

func (d *Draft) begin(ctx context.Context, warn func(message string)) error {
	if err := os.MkdirAll(d.dir, 0o777); err != nil {
		return unwritable(d.dir, err)
	}
	unlock, err := lock(ctx, d.dir, warn)
	if err != nil {
		return err
	}
	d.unlock = unlock
	if err := finish(d.dir); err != nil {
		return err
	}
	entries, _ := os.ReadDir(d.dir)
	for _, e := range entries {
		if e.IsDir() && strings.HasPrefix(e.Name(), draftPrefix) { // left by a run that was killed
			_ = os.RemoveAll(filepath.Join(d.dir, e.Name()))
		}
	}
	return unwritable(d.dir, os.MkdirAll(d.path, 0o777))
}

func unwritable(dir string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write to %s: %w", dir, cause(err))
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

// Commit puts the set in place of the one before, or else leaves all of that. Files of that set are
// removed unless keep wants them or someone has changed them. No other file is removed.
func (d *Draft) Commit(keep func(name string) bool) error {
	for name := range d.files {
		if !exists(d.path, name) { // by a run that could not see our lock
			return fmt.Errorf("another run is writing to %s: give each its own --out", d.dir)
		}
	}
	if err := Vacant(d.dir, slices.Sorted(maps.Keys(d.files))...); err != nil {
		return err
	}
	// Once a new file is in place there is no way back, so first see that one can be moved to each folder.
	for name := range d.files {
		folder := filepath.Dir(filepath.Join(d.dir, name))
		from, to := filepath.Join(d.path, name), filepath.Join(folder, draftPrefix+"trial")
		if err := cmp.Or(os.MkdirAll(folder, 0o777), os.Rename(from, to), os.Rename(to, from)); err != nil {
			return unwritable(folder, err)
		}
	}
	files := maps.Clone(d.files)
	for name, mark := range readManifest(d.dir) {
		if files[name] == "" && keep(name) {
			files[name] = mark
		}
	}
	ready := filepath.Join(d.dir, readyFolder)
	err := create(filepath.Join(d.path, manifestFile), func(f *os.File) error { return json.NewEncoder(f).Encode(files) })
	if err == nil {
		err = os.Rename(d.path, ready)
	}
	if err != nil {
		return unwritable(d.dir, err)
	}
	aside, err := moveAside(d.dir)
	if err != nil {
		_ = os.Rename(ready, d.path) // to be discarded
		return fmt.Errorf("%w. The results there are still the old ones", err)
	}
	return moveIn(d.dir, aside)
}

// Discard removes whatever was not committed, and lets the next run write.
func (d *Draft) Discard() {
	_ = os.RemoveAll(d.path)
	d.unlock()
	d.unlock = func() {}
	for _, dir := range d.made {
		_ = os.Remove(dir) // only if it is empty
	}
}
