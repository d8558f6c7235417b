// Package safefile writes files so that an interrupt, a kill or a full disk never leaves half of one
// under its final name, and never destroys the one before.
package safefile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path with data, all at once.
func Write(path string, data []byte) error {
	if err := replace(path, data); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cause(err))
	}
	return nil
}

func replace(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return errors.New("it is not an ordinary file")
	}
	draft := draftIn(filepath.Dir(path))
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
