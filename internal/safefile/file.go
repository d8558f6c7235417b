// Package safefile writes files without losing anyone's work. An interrupt, a kill or a full disk never
// leaves half of a file under its final name, and a file is replaced only if this program wrote it and
// nobody has edited it since. That is known by a checksum which the file carries: see [Sign].
package safefile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// A file is written under a hidden name that begins like this, and renamed once it is whole.
const draftPrefix = ".simulate-draft-"

// Save signs data and writes it to path, unless [Check] refuses.
func Save(path string, data []byte, force bool) error {
	if err := Check(path, force); err != nil {
		return err
	}
	return Write(path, Sign(path, data))
}

// Write replaces the file at path with data, all at once, whoever wrote it. Most callers want [Save].
func Write(path string, data []byte) error {
	if err := replace(resolve(path), data); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cause(err))
	}
	return nil
}

// resolve follows links, so that the file is replaced and not the link to it.
func resolve(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

func replace(path string, data []byte) error {
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return errors.New("it is not an ordinary file")
	}
	dir := filepath.Dir(path)
	prefix := fmt.Sprintf("%s%08x-", draftPrefix, crc32.ChecksumIEEE([]byte(filepath.Base(path))))
	removeDrafts(dir, prefix)
	draft := filepath.Join(dir, prefix+rand.Text())
	defer func() { _ = os.Remove(draft) }()
	err = create(draft, func(f *os.File) error {
		if old != nil {
			_ = f.Chmod(old.Mode().Perm()) // not every file system has modes
		}
		_, err := f.Write(data)
		return err
	})
	if err != nil {
		return err
	}
	return os.Rename(draft, path)
}

// removeDrafts removes what killed commands left in a folder: the drafts of one file, which begin with
// own, and those of other files that are too old for a command to be still writing them.
func removeDrafts(dir, own string) {
	entries, _ := os.ReadDir(dir)
	for _, e := range entries {
		if e.IsDir() || !strings.HasPrefix(e.Name(), draftPrefix) {
			continue
		}
		info, err := e.Info()
		if strings.HasPrefix(e.Name(), own) || (err == nil && time.Since(info.ModTime()) > time.Minute) {
			_ = os.Remove(filepath.Join(dir, e.Name()))
		}
	}
}

// create makes a new file, and sees its contents onto the disk.
func create(path string, fill func(f *os.File) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if err = fill(f); err == nil {
		err = f.Sync()
	}
	return cmp.Or(err, f.Close())
}

// cause strips the name of a draft from an error, since the user never asked for that file.
func cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}
