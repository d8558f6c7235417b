package safefile

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

type files map[string]string

func contents(t *testing.T, dir string) files {
	t.Helper()
	found := files{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && name != manifestFile {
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

func draft(t *testing.T, dir string, set files) *Draft {
	t.Helper()
	d, err := NewDraft(t.Context(), dir, nil)
	must(t, err)
	t.Cleanup(d.Discard)
	for name, text := range set {
		must(t, d.Add(name, func(f *os.File) error { _, err := f.WriteString(text); return err }))
	}
	return d
}

func commit(t *testing.T, dir string, set files) {
	t.Helper()
	d := draft(t, dir, set)
	must(t, d.Commit(none))
	d.Discard()
}

func none(string) bool { return false }

var first = files{"summary": "1", "charts/a": "1", "charts/b": "1"}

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

func TestAFullDiskLeavesTheOldSet(t *testing.T) {
	dir := t.TempDir()
	commit(t, dir, first)
	d := draft(t, dir, files{"summary": "2"})
	err := d.Add("charts/a", func(*os.File) error { return syscall.ENOSPC })
	d.Discard()
	if !errors.Is(err, syscall.ENOSPC) || !maps.Equal(contents(t, dir), first) {
		t.Error(err, contents(t, dir))
	}
}

func TestAKillLeavesOneWholeSet(t *testing.T) {
	dir := t.TempDir()
	second := files{"summary": "2", "charts/a": "2"}
	commit(t, dir, first)
	killed := draft(t, dir, second) // before its commit
	killed.unlock()
	draft(t, dir, nil).Discard()
	if got := contents(t, dir); !maps.Equal(got, first) {
		t.Errorf("before the commit: %v", got)
	}

	// Killed after the commit, with one file moved.
	other := t.TempDir()
	commit(t, other, second)
	must(t, os.Rename(other, filepath.Join(dir, readyFolder)))
	must(t, os.Rename(filepath.Join(dir, readyFolder, "summary"), filepath.Join(dir, "summary")))
	must(t, Settle(dir))
	if got := contents(t, dir); !maps.Equal(got, second) {
		t.Errorf("after the commit: %v", got)
	}
}

func TestAManifestCannotReachOutOfItsFolder(t *testing.T) {
	parent := t.TempDir()
	dir, outside := filepath.Join(parent, "results"), filepath.Join(parent, "notes")
	must(t, Write(outside, []byte("notes")))
	mark, err := fingerprint(outside)
	must(t, err)
	must(t, Write(filepath.Join(dir, manifestFile), []byte(`{"../notes": "`+mark+`"}`)))
	commit(t, dir, first)
	if _, err := os.Stat(outside); err != nil {
		t.Error(err)
	}
}

func TestAFolderThatCannotBeWrittenLeavesTheOldSet(t *testing.T) {
	dir := t.TempDir()
	old := files{"summary": "1", "sequences": "1"}
	commit(t, dir, old)
	must(t, Write(filepath.Join(dir, "charts"), []byte("a file")))
	d := draft(t, dir, first)
	err := d.Commit(none)
	old["charts"] = "a file"
	d.Discard()
	if err == nil || !maps.Equal(contents(t, dir), old) {
		t.Error(err, contents(t, dir))
	}
}

func TestAFileThatIsOpenElsewhereLeavesTheOldSet(t *testing.T) {
	t.Cleanup(func() { rename = os.Rename })
	for held := range first {
		dir := t.TempDir()
		rename = os.Rename
		commit(t, dir, first)
		path := filepath.Join(dir, held)
		rename = func(from, to string) error {
			if from == path || to == path {
				return &os.LinkError{Op: "rename", Old: from, New: to, Err: fs.ErrPermission}
			}
			return os.Rename(from, to)
		}
		d := draft(t, dir, files{"summary": "2", "charts/a": "2"})
		err := d.Commit(none)
		d.Discard()
		if err == nil || !strings.Contains(err.Error(), path+" (permission denied): close the program") {
			t.Errorf("%s: %v", held, err)
		}
		if err := CheckFolder(dir); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("%s, early: %v", held, err)
		}
		if got := contents(t, dir); !maps.Equal(got, first) {
			t.Errorf("%s: %v", held, got)
		}
	}
}

func TestASecondRunSaysSoAndWaitsForTheFirst(t *testing.T) {
	dir := t.TempDir()
	d := draft(t, dir, first)

	ctx, cancel := context.WithCancel(t.Context())
	if _, err := NewDraft(ctx, dir, func(string) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupted wait: %v", err)
	}

	var told string
	second, err := NewDraft(t.Context(), dir, func(message string) {
		told = message
		must(t, d.Commit(none))
		d.Discard()
	})
	must(t, err)
	second.Discard()
	if !strings.Contains(told, "Another run is writing to "+dir) || !maps.Equal(contents(t, dir), first) {
		t.Error(told, contents(t, dir))
	}
}
