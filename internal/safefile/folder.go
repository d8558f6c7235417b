package safefile

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"deathsdoor/internal/pool"
)

const lockFile = ".simulate-lock"

// rename is a variable so that tests can fail it, as Windows does for a file that a program has open.
var rename = os.Rename

// Folder is where a set of files replaces the set before it.
type Folder struct {
	Dir   string
	Force bool // replace files that are someone else's, or edited
	// Intact, if set, knows unedited files of ours that carry a checksum of their own, in place of [Sign]'s.
	Intact func(path string) bool
	// Keep, if set, names files of the set before that stay, though the new set lacks them.
	Keep func(name string) bool
	// Warn, if set, is told of a wait for another run.
	Warn func(message string)
}

// File is one of a set. Its name has forward slashes.
type File struct {
	Name string
	Fill func(f *os.File) error
}

// Names returns the files of the last set written to the folder.
func (f Folder) Names() []string { return slices.Sorted(maps.Keys(readManifest(f.Dir))) }

// Check refuses a folder in which files of these names could not be written just now, or would replace
// someone's work.
func (f Folder) Check(names ...string) error {
	listed := readManifest(f.Dir)
	folders := map[string]bool{f.Dir: true}
	for _, name := range names {
		path := filepath.Join(f.Dir, name)
		err := mayReplace(path, func() bool {
			return f.Force || listed.matches(f.Dir, name) || isSigned(path) || (f.Intact != nil && f.Intact(path))
		})
		if err != nil {
			return err
		}
		folders[filepath.Dir(path)] = true
	}
	for _, dir := range slices.Sorted(maps.Keys(folders)) {
		if err := writable(dir); err != nil {
			return err
		}
	}
	for _, name := range names {
		// Renaming a file to itself changes nothing, and Windows refuses it while the file is open.
		path := filepath.Join(f.Dir, name)
		if err := rename(path, path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("cannot replace %s (%w): close the program that has it open, such as R, Python or "+
				"a viewer, and run this again", path, cause(err))
		}
	}
	return nil
}

// Write fills the files in a hidden folder, some at once. Only when all are whole does it move them into
// place, in order. It then removes what is left of the set before, but no file that has been edited.
func (f Folder) Write(ctx context.Context, files []File, workers int) error {
	unlock, err := f.lock(ctx)
	if err != nil {
		return err
	}
	defer unlock()
	var names []string
	for _, file := range files {
		names = append(names, file.Name)
	}
	draft := filepath.Join(f.Dir, draftPrefix+rand.Text())
	f.removeDraftFolders()
	defer func() { _ = os.RemoveAll(draft) }()

	fingerprints := make([]string, len(files))
	err = pool.Each(ctx, workers, len(files), func(_ context.Context, _, i int) error {
		path := filepath.Join(draft, names[i])
		err := create(path, files[i].Fill)
		if err == nil {
			fingerprints[i], err = fingerprint(path)
		}
		return f.unwritten(names[i], err)
	})
	if err := cmp.Or(err, f.Check(names...)); err != nil {
		return err
	}
	written := manifest{}
	for i, name := range names {
		path := filepath.Join(f.Dir, name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o777), rename(filepath.Join(draft, name), path)); err != nil {
			return f.unwritten(name, err)
		}
		written[name] = fingerprints[i]
	}
	f.removeRest(written)
	return written.write(f.Dir)
}

func (f Folder) unwritten(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", filepath.Join(f.Dir, name), cause(err))
}

// removeRest removes the unedited files of the set before that were not written again. Those to keep join
// the new set instead.
func (f Folder) removeRest(written manifest) {
	before := readManifest(f.Dir)
	for name := range before {
		path := filepath.Join(f.Dir, name)
		switch {
		case written[name] != "":
		case f.Keep != nil && f.Keep(name):
			written[name] = before[name]
		case before.matches(f.Dir, name):
			_ = os.Remove(path)
			if info, err := os.Lstat(filepath.Dir(path)); err == nil && info.IsDir() && strings.Contains(name, "/") {
				_ = os.Remove(filepath.Dir(path)) // only if it is empty, and not a link
			}
		}
	}
}

// removeDraftFolders removes what killed runs left. Only a run that holds the lock may call it.
func (f Folder) removeDraftFolders() {
	entries, _ := os.ReadDir(f.Dir)
	for _, e := range entries {
		if e.IsDir() && strings.HasPrefix(e.Name(), draftPrefix) {
			_ = os.RemoveAll(filepath.Join(f.Dir, e.Name()))
		}
	}
}

// lock makes the folder, waits until no other run is writing to it, and keeps the others waiting until
// unlock is called. The system lets go of the lock of a run that is killed.
func (f Folder) lock(ctx context.Context) (unlock func(), err error) {
	if err := os.MkdirAll(f.Dir, 0o777); err != nil {
		return nil, unwritable(f.Dir, err)
	}
	file := flock.New(filepath.Join(f.Dir, lockFile), flock.SetPermissions(0o666))
	unlock = func() { _ = file.Unlock() }
	// An error is passed over: some network drives have no locks, and any other fault shows on writing.
	if locked, err := file.TryLock(); locked || err != nil {
		return unlock, nil
	}
	if f.Warn != nil {
		f.Warn(fmt.Sprintf("Another run is writing to %s. This one waits, and then replaces what that wrote: "+
			"to keep both, give each its own --out.", f.Dir))
	}
	_, err = file.TryLockContext(ctx, 50*time.Millisecond)
	return unlock, err
}
