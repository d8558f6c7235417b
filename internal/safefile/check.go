package safefile

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
)

// Check refuses a path that cannot be written or, unless force is set, that holds anything but a file
// which this program signed and nobody has edited since. Call it before the work that the file is to hold.
func Check(path string, force bool) error {
	if err := mayReplace(path, func() bool { return force || isSigned(path) }); err != nil {
		return err
	}
	return writable(filepath.Dir(resolve(path)))
}

// mayReplace refuses a path that holds something, unless it is an ordinary file that is empty or allowed.
func mayReplace(path string, allowed func() bool) error {
	old, err := os.Stat(path)
	switch {
	case err != nil:
		return nil
	case !old.Mode().IsRegular():
		return fmt.Errorf("cannot write %s: it is not an ordinary file", path)
	case old.Size() > 0 && !allowed():
		return fmt.Errorf("%s would be lost, since simulate did not write it or it has been edited: "+
			"move it, write somewhere else, or replace it with --force", path)
	}
	return nil
}

// writable tries to make a file in a folder or, if that is still to be made, in its nearest parent.
func writable(dir string) error {
	nearest := dir
	info, err := os.Stat(nearest)
	for err != nil && nearest != filepath.Dir(nearest) {
		if _, err := os.Readlink(nearest); err == nil {
			return fmt.Errorf("cannot write to %s: %s is a link to nothing", dir, nearest)
		}
		nearest = filepath.Dir(nearest)
		info, err = os.Stat(nearest)
	}
	if err == nil && !info.IsDir() {
		return fmt.Errorf("cannot write to %s: %s is a file, not a folder", dir, nearest)
	}
	trial, err := os.CreateTemp(nearest, draftPrefix)
	if err != nil {
		return unwritable(dir, err)
	}
	return unwritable(dir, cmp.Or(trial.Close(), os.Remove(trial.Name())))
}

func unwritable(dir string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write to %s: %w", dir, cause(err))
}
