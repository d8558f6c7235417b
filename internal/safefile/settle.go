package safefile

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// rename is a variable so that tests can fail it, as Windows does for a file that a program has open.
var rename = os.Rename

// Settle finishes a commit that was cut short, if there was one. It is safe to cut short in turn.
func Settle(dir string) error {
	if !exists(dir, readyFolder) {
		return nil
	}
	// A run that holds the lock has only to move its files, so the wait is short.
	unlock, err := lock(context.Background(), dir, nil)
	if err != nil {
		return err
	}
	defer unlock()
	return finish(dir)
}

func exists(dir, name string) bool {
	_, err := os.Stat(filepath.Join(dir, name))
	return err == nil
}

func finish(dir string) error {
	if !exists(dir, readyFolder) {
		return nil
	}
	aside, err := moveAside(dir)
	if err != nil {
		return err
	}
	return moveIn(dir, aside)
}

// outgoing returns the files of a folder that the ready set replaces or drops.
func outgoing(dir string) []string {
	ready := filepath.Join(dir, readyFolder)
	incoming := readManifest(ready)
	var names []string
	for name := range incoming {
		if exists(ready, name) && exists(dir, name) {
			names = append(names, name)
		}
	}
	for name, mark := range readManifest(dir) {
		if incoming == nil || incoming[name] != "" {
			continue
		}
		now, err := fingerprint(filepath.Join(dir, name))
		if err == nil && now == mark {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

// moveAside moves all of the outgoing files into a new folder, which it returns, or none of them.
func moveAside(dir string) (string, error) {
	aside, names := draftIn(dir), outgoing(dir)
	for i, name := range names {
		err := move(name, dir, aside)
		if err == nil {
			continue
		}
		for _, moved := range names[:i] {
			_ = move(moved, aside, dir)
		}
		removeEmpty(aside, names)
		_ = os.Remove(aside)
		return "", inUse(filepath.Join(dir, name), err)
	}
	removeEmpty(dir, names)
	return aside, nil
}

// removeEmpty removes the folders below dir that held these files, if they hold nothing now.
func removeEmpty(dir string, names []string) {
	for _, name := range names {
		folder := filepath.Dir(filepath.Join(dir, name))
		info, err := os.Lstat(folder)
		if strings.Contains(name, "/") && err == nil && info.IsDir() { // and not a link to one
			_ = os.Remove(folder)
		}
	}
}

func moveIn(dir, aside string) error {
	ready := filepath.Join(dir, readyFolder)
	for _, name := range append(slices.Sorted(maps.Keys(readManifest(ready))), manifestFile) {
		if !exists(ready, name) {
			continue // kept from before, or moved already
		}
		if err := move(name, ready, dir); err != nil {
			return fmt.Errorf("cannot put %s in place: %w", filepath.Join(dir, name), cause(err))
		}
	}
	_ = os.RemoveAll(aside) // or else the next run does
	return os.RemoveAll(ready)
}

func move(name, fromDir, toDir string) error {
	to := filepath.Join(toDir, name)
	return cmp.Or(os.MkdirAll(filepath.Dir(to), 0o777), rename(filepath.Join(fromDir, name), to))
}

func inUse(path string, err error) error {
	return fmt.Errorf("cannot replace %s (%w): close the program that has it open, such as R, Python or a viewer, "+
		"and run this again", path, cause(err))
}
