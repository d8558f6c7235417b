package safefile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Kind is a kind of file that a flag asks for.
type Kind struct {
	name string
	// An existing file is of the kind if it begins like one or, for YAML, is named like one.
	begins     *regexp.Regexp
	extensions []string
}

// prologue is what may come before the first element of XML.
const prologue = `(?s)^\x{feff}?\s*((<\?.*?\?>|<!--.*?-->|<!DOCTYPE [^>]*>)\s*)*`

// The kinds of file.
var (
	Picture = Kind{name: "a chart", begins: regexp.MustCompile(`^.PNG\r\n|` + prologue + `<svg\b`)}
	JUnit   = Kind{name: "a JUnit report", begins: regexp.MustCompile(prologue + `<testsuites?\b`)}
	YAML    = Kind{name: "a YAML file", extensions: []string{".yaml", ".yml"}}
	// A page or a text of someone's own, such as a README, is not a handout.
	Handout = Kind{name: "a handout", begins: regexp.MustCompile(
		`^\x{feff}?(### )?Dying rules: |<meta name="generator" content="simulate handout">`)}
)

// inputEndings are the names of the files that the program reads.
var inputEndings = []string{".yaml", ".yml", ".star", ".baseline.csv", ".arrow"}

func ending(path string, endings []string) string {
	for _, e := range endings {
		if strings.HasSuffix(strings.ToLower(path), e) {
			return e
		}
	}
	return ""
}

// Check refuses a path to write a file of this kind to, if that would fail, or would destroy or pass for
// a file of another kind. It is for calling before the work that the file is to hold.
func (k Kind) Check(path string) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	old, err := os.Stat(target)
	switch {
	case err == nil && !old.Mode().IsRegular():
		return fmt.Errorf("cannot write %s: it is not an ordinary file", path)
	case err == nil && old.Size() > 0 && !k.holds(target):
		return fmt.Errorf("%s is there already, and is not %s: choose another name", path, k.name)
	case ending(target, inputEndings) != "" && ending(target, k.extensions) == "":
		return fmt.Errorf("a name that ends in %s is not for %s: choose another", ending(target, inputEndings), k.name)
	}
	return writable(filepath.Dir(target))
}

func (k Kind) holds(path string) bool {
	if k.begins == nil {
		return ending(path, k.extensions) != ""
	}
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = f.Close() }()
	start, _ := io.ReadAll(io.LimitReader(f, 4096))
	return k.begins.Match(start)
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

// CheckFolder refuses a folder that a set of files could not be committed to just now.
func CheckFolder(dir string) error {
	if err := writable(dir); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(readManifest(dir))) {
		path := filepath.Join(dir, name)
		// Renaming a file to itself changes nothing, and Windows refuses it while the file is open.
		err := rename(path, path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrExist) {
			return inUse(path, err)
		}
		if err := writable(filepath.Dir(path)); err != nil {
			return err
		}
	}
	return nil
}
