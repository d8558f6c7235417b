package safefile

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

type files map[string]string

func contents(t *testing.T, dir string) files {
	t.Helper()
	found := files{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && name != manifestFile && name != lockFile {
			var data []byte
			data, err = os.ReadFile(filepath.Join(dir, name))
			found[name] = string(data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func setOf(set files) []File {
	var list []File
	for _, name := range slices.Sorted(maps.Keys(set)) {
		list = append(list, File{name, func(f *os.File) error { _, err := f.WriteString(set[name]); return err }})
	}
	return list
}

func commit(t *testing.T, dir string, set files) {
	t.Helper()
	must(t, Folder{Dir: dir}.Write(t.Context(), setOf(set), 1))
}

var first = files{"summary": "1", "charts/a": "1", "charts/b": "1"}

func TestOnlyOurOwnUneditedFileIsReplaced(t *testing.T) {
	var picture bytes.Buffer
	must(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2))))
	for name, text := range map[string]string{
		"a.png": picture.String(), "a.svg": "<svg/>", "a.md": "### Rules\n", "a.yaml": "base: 5e\n", "a.txt": "Rules\n",
	} {
		path, data := filepath.Join(t.TempDir(), name), []byte(text)
		must(t, Save(path, data, false))
		must(t, Save(path, data, false))
		signed := Sign(name, data)
		changed := bytes.Clone(signed)
		changed[len(data)/2]++
		for _, theirs := range [][]byte{data, changed, append(signed, "more"...), signed[:9]} {
			must(t, os.WriteFile(path, theirs, 0o666))
			err := Save(path, data, false)
			if left, _ := os.ReadFile(path); err == nil || !bytes.Equal(left, theirs) {
				t.Errorf("%s holding %q was replaced", name, theirs)
			}
			must(t, Save(path, data, true))
		}
	}
	_, err := png.Decode(bytes.NewReader(Sign("a.png", picture.Bytes())))
	must(t, err)
}

func TestWindowsLineEndsAreNoEdit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.yaml")
	must(t, Write(path, bytes.ReplaceAll(Sign(path, []byte("base: 5e\n")), []byte("\n"), []byte("\r\n"))))
	must(t, Check(path, false))
}

func TestDraftsOfKilledCommandsAreRemoved(t *testing.T) {
	dir := t.TempDir()
	own := fmt.Sprintf("%s%08x-KILLED", draftPrefix, crc32.ChecksumIEEE([]byte("a.csv")))
	for _, name := range []string{own, draftPrefix + "OLD", draftPrefix + "BUSY"} {
		must(t, os.WriteFile(filepath.Join(dir, name), nil, 0o666))
	}
	must(t, os.Chtimes(filepath.Join(dir, draftPrefix+"OLD"), time.Time{}, time.Now().Add(-time.Hour)))
	must(t, Write(filepath.Join(dir, "a.csv"), []byte("new")))
	if got := contents(t, dir); !maps.Equal(got, files{"a.csv": "new", draftPrefix + "BUSY": ""}) {
		t.Error(got)
	}

	dir = t.TempDir()
	must(t, Write(filepath.Join(dir, draftPrefix+"KILLED", "summary"), []byte("half")))
	commit(t, dir, first)
	if got := contents(t, dir); !maps.Equal(got, first) {
		t.Error(got)
	}
}

func TestANewSetRemovesOnlyWhatTheOldOneWrote(t *testing.T) {
	dir := t.TempDir()
	commit(t, dir, first)
	must(t, Write(filepath.Join(dir, "charts/mine"), []byte("mine")))
	must(t, Write(filepath.Join(dir, "charts/b"), []byte("edited")))
	commit(t, dir, files{"summary": "2"})
	if got := contents(t, dir); !maps.Equal(got, files{"summary": "2", "charts/mine": "mine", "charts/b": "edited"}) {
		t.Error(got)
	}
}

func TestASetThatCannotBeWrittenLeavesTheOldOne(t *testing.T) {
	t.Cleanup(func() { rename = os.Rename })
	for want, spoil := range map[string]func(dir string, set []File){
		"no space": func(_ string, set []File) {
			set[1].Fill = func(*os.File) error { return errors.New("no space") }
		},
		"--force": func(dir string, _ []File) {
			must(t, Write(filepath.Join(dir, "summary"), []byte("edited")))
		},
		"is a file, not a folder": func(_ string, set []File) { set[0].Name = "charts/b/c" },
		"close the program": func(dir string, _ []File) {
			rename = func(from, to string) error {
				if to == filepath.Join(dir, "summary") {
					return fs.ErrPermission
				}
				return os.Rename(from, to)
			}
		},
	} {
		dir, set := t.TempDir(), setOf(files{"charts/a": "2", "summary": "2"})
		commit(t, dir, first)
		spoil(dir, set)
		before := contents(t, dir)
		err := Folder{Dir: dir}.Write(t.Context(), set, 1)
		if err == nil || !strings.Contains(err.Error(), want) || !maps.Equal(contents(t, dir), before) {
			t.Error(want, err, contents(t, dir))
		}
	}
}

func TestAManifestCannotReachOutOfItsFolder(t *testing.T) {
	parent := t.TempDir()
	dir, outside := filepath.Join(parent, "results"), filepath.Join(parent, "notes")
	must(t, Write(outside, []byte("notes")))
	mark, err := fingerprint(outside)
	must(t, err)
	must(t, manifest{"../notes": mark}.write(dir))
	commit(t, dir, first)
	if _, err := os.Stat(outside); err != nil {
		t.Error(err)
	}
}

func TestASecondRunSaysSoAndWaitsForTheFirst(t *testing.T) {
	dir := t.TempDir()
	unlock, err := Folder{Dir: dir}.lock(t.Context())
	must(t, err)

	ctx, cancel := context.WithCancel(t.Context())
	err = Folder{Dir: dir, Warn: func(string) { cancel() }}.Write(ctx, setOf(first), 1)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupted wait: %v", err)
	}

	var told string
	second := Folder{Dir: dir, Warn: func(message string) { told = message; unlock() }}
	must(t, second.Write(t.Context(), setOf(first), 1))
	if !strings.Contains(told, "Another run is writing to "+dir) || !maps.Equal(contents(t, dir), first) {
		t.Error(told, contents(t, dir))
	}
}
